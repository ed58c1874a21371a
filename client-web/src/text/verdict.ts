export { verdictText } from "./rest";
