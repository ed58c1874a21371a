// What the welcome and a game say. In the page these are in its language, and not always English.
export { aidsText, narration, quizText, refusalText, text, youngestText } from "./languages/en";
