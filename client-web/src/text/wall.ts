export { wallText } from "./rest";
