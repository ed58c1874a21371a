// Everything that the board editor says. A sentence with a value in it is a function.
const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

const marks = { extra: "extra turn", missed: "missed turn" };

export const editorText = {
  title: "Make a board",
  back: "Back",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",

  tools: { jump: "Draw", extra: "Extra turn", missed: "Miss a turn", erase: "Erase" },
  hints: {
    jump: "Drag up for a ladder, or down for a snake.",
    extra: "Pick the squares that give another roll.",
    missed: "Pick the squares that cost a turn.",
    erase: "Pick a snake, ladder or sign to rub it out.",
  },
  keys: "The arrow keys move, Enter picks a square, Escape cancels and Delete erases.",
  squares: "Squares",
  square: (square: number): string => `Square ${square}`,
  jump: ({ from, to }: { from: number; to: number }): string =>
    `${from > to ? "snake" : "ladder"} from ${from} to ${to}`,
  marks,
  mark: (kind: keyof typeof marks, square: number): string => `${marks[kind]} on ${square}`,
  atFault: "makes the board unplayable",
  started: (square: number): string => `From ${square}. Now pick where it ends.`,
  cancelled: "Nothing was drawn.",
  added: (thing: string): string => `Added the ${thing}.`,
  erased: (thing: string): string => `Erased the ${thing}.`,
  nothingToErase: (square: number): string => `Nothing is on square ${square}.`,

  verdict: "Length of a game",
  judging: "Working out how long a game takes…",
  unjudged: "Not checked yet",
  unplayable: "This board cannot be played",
  meanRolls: (rolls: number): string => `About ${count(rolls, "roll")} to finish`,
  spread: (median: number, least: number): string =>
    `Half the time ${median} or fewer, and ${least} at best.`,
  minutes: (minutes: number): string => `Allow ${count(minutes, "minute")} for two players.`,

  actions: "Use this board",
  play: "Start a room",
  open: "Open",
  save: "Save",
  share: "Share",
  print: "Print",
  fileStem: "board",
  opened: (file: string): string => `Opened ${file}.`,
  saved: (file: string): string => `Saved as ${file}.`,
  problem: (message: string, line: number): string => (line ? `Line ${line}: ${message}` : message),
  shareTitle: "Share this board",
  shareHint:
    "The link holds the whole board and its rules. Whoever opens it gets a copy of their own.",
  link: "Link to this board",
  copyLink: "Copy link",
  openedLink: "Opened a shared board. Undo brings back what was here.",
  brokenLink: "This link holds no board. It may have been cut short, so ask for it again.",

  ideas: "Start from",
  aim: "Rolls to aim for",
  anyLength: "Any",
  generate: "Generate",
  clear: "Empty",
  replaced: "Undo brings back the board before this one.",

  board: (squares: number): string => `Board of ${squares} squares`,
  name: "Name",
  description: "Description",
  columns: "Columns",
  rows: "Rows",
  firstSquare: "Square 1 is on the",
  left: "Left",
  right: "Right",
  trimmed: (lost: number): string =>
    `${count(lost, "thing")} no longer fitted. Undo brings ${lost === 1 ? "it" : "them"} back.`,
  rules: "Rules",

  untitled: "Snakes and Ladders",
};
