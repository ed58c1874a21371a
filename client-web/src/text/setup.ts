// The words for what is chosen before a game.
import { count } from "./grammar";

// These follow the order of their enums in proto/, from 1.
const COLOURS = ["", "Red", "Blue", "Yellow", "Green", "Purple", "Orange"];
const PIECES = ["", "pawn", "knight", "rook", "bishop", "queen", "king"];

export const looksText = {
  ofSeat: (seat: number) => `Name ${seat}`,
  change: (whose: string) => `Choose a piece (${whose})`,
  piece: "Piece",
  outfit: (colour: number, piece: number) => `${COLOURS[colour]} ${PIECES[piece]}`,
  nameless: "Here, everyone is given a name.",
  tooLong: (fitted: string) => `Too long. It will be “${fitted}”.`,
};

export const choicesText = {
  choices: "Choices",
  against: "Against",
  bots: (n: number) => count(n, "bot"),
  justWatch: "Watch",
  how: "Who with",
  ways: {
    device: "This device",
    room: "New room",
    class: "Whole class",
    join: "Join a room",
    quick: "Quick match",
  },
  howMany: "How many",
  people: (n: number) => `${n} people`,
  quick: "Meet whoever else is looking for a game. After ten seconds, bots take the empty seats.",
  class: "Up to 200 people join by one link, and are seated at tables. This screen shows them all.",
  tableSize: "Seats at each table",
  listed: "List it for anyone to join",
  tv: "This screen is just the TV",
};

export const roomListText = {
  listed: "Open rooms",
  none: "No rooms are listed just now.",
  free: (seats: number, closed: boolean, begun: boolean) =>
    `${closed ? "Closed" : seats ? `${count(seats, "seat")} free` : "Full"}${begun ? ", under way" : ""}`,
};

export const boardsText = {
  presets: {
    arcade: { name: "Arcade", blurb: "A six rolls again. Mind the last snake!" },
    classic: { name: "Classic", blurb: "One die, and no surprises." },
    party: { name: "Party", blurb: "Two dice, bumps and special squares." },
    tactics: { name: "Tactics", blurb: "Two dice, and you pick the move." },
  },
  own: { name: "As it is", blurb: "This room’s board and rules." },
  custom: "Your own mix.",
  more: "More",
  preview: "The chosen board",
  size: "Squares",
  shuffle: "Shuffle",
  length: (rolls: number) => `About ${count(rolls, "roll")} to the top.`,
  editor: "Make your own board",
  editThis: "Open it in the editor",
};
