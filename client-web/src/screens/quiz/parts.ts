export { QuestionLayer } from "./layer";
export { AnswerSummary } from "./summary";
