export { boardsText, choicesText, looksText, roomListText } from "./rest";
