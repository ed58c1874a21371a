// What a room with questions says before any is asked, and in its log.
import { count } from "./grammar";

export const quizText = {
  summary: (questions: number, atJumps: boolean) =>
    `${count(questions, "question")}, asked ${atJumps ? "at snakes and ladders" : "on every roll"}`,
  add: "Add questions",
  change: "Change questions",
  answerTime: "Time for an answer",
  yourQuestion: "Your question!",
  questionFor: (name: string) => `A question for ${name}`,
  right: "Right!",
  wrong: "Not quite.",
  stays: (on: number) => `Staying on ${on}.`,
  answerWas: (answer: string) => `The answer was ${answer}.`,
  changed: "The host changed the questions.",
  limit: (seconds: number) =>
    seconds ? `An answer is now limited to ${seconds} s.` : "An answer now has no limit.",
};
