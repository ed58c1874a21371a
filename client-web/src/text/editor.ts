// Everything that the board editor says. A sentence with a value in it is a function.
import type { Board } from "@ladders/client/proto";
import { count } from "./grammar";

const atLine = (message: string, line = 0): string => (line ? `Line ${line}: ${message}` : message);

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
  touchHint: "Tap both ends of a snake or ladder, or hold and drag.",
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
  opened: (file: string, notes: string[] = []): string => [`Opened ${file}.`, ...notes].join(" "),
  readAsSize: (line: number, { columns, rows }: Board): string =>
    `Line ${line} was read as the size, ${columns} × ${rows}.`,
  saved: (file: string): string => `Saved as ${file}.`,
  problem: atLine,
  tooSmall: (file: string, needed: number, squares: number, line?: number): string =>
    atLine(
      `${file} needs a board of at least ${needed} squares, and this one has ${squares}.`,
      line,
    ),
  enlarge: ({ columns, rows }: Board): string => `Enlarge to ${columns} × ${rows} and open it`,
  dismiss: "Dismiss",
  shareTitle: "Share this board",
  shareHint:
    "The link holds the whole board and its rules. Whoever opens it gets a copy of their own.",
  link: "Link to this board",
  copyLink: "Copy link",
  openedLink: "Opened a shared board. Undo brings back what was here.",
  brokenLink: "This link holds no board. It may have been cut short, so ask for it again.",

  ideas: "Start from",
  aim: "Minutes to aim for",
  anyLength: "Any",
  generate: "Generate",
  generated: (minutes: number): string => `This one takes about ${count(minutes, "minute")}.`,
  outOfReach: (wanted: number, usual: number): string =>
    `No board was found that takes about ${count(wanted, "minute")}. With this size and these rules, about ${count(usual, "minute")} is usual. Try ${wanted > usual ? "a bigger board or smaller dice" : "a smaller board or bigger dice"}.`,
  overtaken: "Nothing was generated, because the board or its rules changed in the meantime.",
  clear: "Empty",
  replaced: "Undo brings back the board before this one.",
  recent: "From other tabs and earlier visits",
  openRecent: ({ name, columns, rows, snakes, ladders }: Board): string =>
    `Go back to ${name || "a board"}: ${columns} by ${rows}, ${count(ladders.length, "ladder")}, ${count(snakes.length, "snake")}`,

  board: (squares: number): string => `Board of ${squares} squares`,
  name: "Name",
  description: "Description",
  presetDescription: "These are the preset’s words. They go if you change the game.",
  misdescribed: "These words are about a preset’s rules, not yours, so they are not printed.",
  columns: "Columns",
  rows: "Rows",
  firstSquare: "Square 1 is on the",
  left: "Left",
  right: "Right",
  overflow: (things: number): string =>
    `${count(things, "thing")} no longer fitted. A bigger board brings ${things === 1 ? "it" : "them"} back.`,
  rules: "Rules",

  untitled: "Snakes and Ladders",
  dice: (dice: number, sides: number): string =>
    `Play with ${count(dice, "die", "dice")} of ${sides} sides.${sides === 2 ? " A coin will do: heads is 1, tails is 2." : ""}`,
};
