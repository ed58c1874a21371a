export { replayText } from "./rest";
