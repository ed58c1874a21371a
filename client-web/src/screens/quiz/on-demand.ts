// What a room's screens have only with questions.
import { onDemand } from "../../ui/on-demand";

const parts = () => import("./parts");

export const QuestionLayer = onDemand(async () => (await parts()).QuestionLayer);
export const AnswerSummary = onDemand(async () => (await parts()).AnswerSummary);
export const QuizDialog = onDemand(async () => (await import("./dialog")).QuizDialog);
