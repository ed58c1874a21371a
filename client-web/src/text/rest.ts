// What the parts that are fetched on demand say, in the page's language. It comes with the first
// of them that needs it.
export {
  askingText,
  boardsText,
  choicesText,
  decksText,
  editorText,
  keptText,
  lessonText,
  liveText,
  looksText,
  pickerText,
  problemText,
  replayText,
  reportText,
  reviewText,
  roomListText,
  ruleText,
  tableText,
  triggerText,
  verdictText,
  wallText,
} from "./languages/en";
