// The words for choosing, making and answering questions, and for the results of that.
import { count } from "./grammar";

export const askingText = {
  yourAnswer: "Your answer",
  send: "Answer",
  minus: "Minus sign",
  pass: "I don’t know",
  isTyping: "The answer is being typed…",
  aloud: "Answer out loud. Someone else at the table will mark it.",
  judge: "Answer out loud. Was it right?",
  wasRight: "Right",
  wasWrong: "Not quite",
  rightAnswer: "Right answer",
  wrongAnswer: "Wrong answer",
};

export const pickerText = {
  questions: "Questions",
  sources: {
    none: "No questions",
    times: "Times tables",
    sums: "Add and subtract",
    own: "Your own",
  },
  whichTables: "Which tables",
  allTables: "All",
  howFar: "How far",
  within: (bound: number) => `Within ${bound}`,
  typed: "Type the answers",
  when: "When to ask",
  everyRoll: "Every roll",
  atJumps: "At snakes and ladders",
  everyRollMeans: "A right answer moves your piece.",
  atJumpsMeans: "A right answer climbs the ladder, or dodges the snake.",
};

export const decksText = {
  title: "Your questions",
  name: "Name of this deck",
  unnamed: "My questions",
  count: (questions: number) => count(questions, "question"),
  newDeck: "New deck",
  otherDecks: "Your other decks",
  deleting: {
    title: "Delete this deck?",
    sentence: "It will be gone from this device. A file that you saved of it stays.",
    verb: "Delete the deck",
  },
  paste: "Paste or type a line for each: the question, the right answer, and any wrong ones",
  example: "Which is a mammal?,Whale,Shark,Trout\n7 × 8,56",
  addPasted: "Add these",
  open: "Open a file",
  files:
    "A file can be a CSV or Excel table, or come from Quizlet, Gimkit, Blooket, Kahoot or Moodle (Aiken).",
  save: "Save as a file",
  print: "Print cards",
  answerSheet: "Answer sheet",
  addQuestion: "Add a question",
  mend: (number: number) => `Change question ${number}`,
  remove: (number: number) => `Remove question ${number}`,
  question: "Question",
  answer: (number: number) => `Answer ${number}`,
  isRight: (number: number) => `Answer ${number} is right`,
  addAnswer: "Add an answer",
  keep: "Keep",
  kinds: { picked: "Multiple choice", typed: "To be typed", spoken: "To be said aloud" },
  onLine: (line: number, remark: string) => `Line ${line}: ${remark}`,
  toMend: (questions: number) =>
    `${count(questions, "question")} could not be read. Mend or remove ${questions === 1 ? "it" : "them"} before you play.`,
  empty: "Your deck has no questions yet.",
  tooLarge: (questions: number, kib: number) =>
    `A deck can have at most ${questions} questions, in ${kib} KiB. Split it in two.`,
  badWorkbook: "This workbook cannot be read. Save it as “CSV UTF-8”, and open that.",
  unsaved: "This browser would not keep the deck. Save it as a file.",
};

export const reportText = {
  answers: "Answers",
  scores: "Right answers",
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  mostMissed: "Most missed",
  toPractise: "To practise",
  missed: (missed: number, asked: number) => `${missed} of ${asked} wrong`,
  misses: (missed: number) => `${missed} wrong`,
  times: (times: number) => `(${count(times, "time")})`,
  noneMissed: "No question was missed.",
  showAll: (questions: number) => `Show all ${questions}`,
  practise: "Practise these",
  onTheWall: "Show how the answers are going on this screen",
  dropped: (answers: number) => `Early answers that are no longer kept: ${answers}`,
  download: "Download the answers",
  file: (code: string) => `ladders-answers-${code}.csv`,
  columns: {
    name: "Name",
    table: "Table",
    round: "Round",
    question: "Question",
    given: "Answer given",
    result: "Result",
    rightAnswer: "Right answer",
  },
  results: { right: "Right", wrong: "Wrong", late: "Out of time" },
};
