export { tableText } from "./rest";
