export { editorText } from "./rest";
