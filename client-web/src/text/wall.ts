// What the wall says: the screen that shows a whole group, to its host or to a watcher.
import { ErrorCode } from "@ladders/client/proto";
import { count, ordinal } from "./grammar";

/** Why someone who wanted a seat is watching. */
const noSeat: Partial<Record<ErrorCode, string>> = {
  [ErrorCode.ROOM_FULL]: "This class is full, so you are watching.",
  [ErrorCode.ROOM_CLOSED]: "This class is closed to newcomers, so you are watching.",
  [ErrorCode.REMOVED]: "The host has removed you from this class. You can only watch.",
};

export const wallText = {
  title: "The whole class",
  ended: "This class has ended. Its names and results are deleted.",
  notHost: "That host’s link is not right, so you are only watching.",
  noSeat,
  tables: "Tables",
  allTables: "All tables",
  nobodyYet: "Names will appear here as people join.",
  here: (people: number) => count(people, "player"),
  roundOver: (number: number) => `Round ${number} is over`,
  invite: {
    title: "How to join",
    closed: "Closed to newcomers",
  },
  status: {
    empty: "Empty",
    starting: "Starting…",
    timeUp: "Time’s up",
    finished: "Finished",
    asleep: "All away",
    waited: (seconds: number) =>
      `Waiting ${seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`}`,
  },
  controls: {
    label: "Controls",
    start: "Start",
    endRound: "End round",
    nextRound: "Next round",
    people: "People",
    results: "Results",
    options: "Options",
  },
  endRound: {
    title: "End the round?",
    sentence: (games: number) =>
      `${count(games, "game")} will end now, with places by the squares reached.`,
  },
  nextRound: {
    title: "Go on to the next round?",
    sentence: (games: number) =>
      `${count(games, "game is", "games are")} still under way. Places can be given by the squares reached.`,
    rank: "Give places",
    drop: "Do not count",
  },
  people: {
    none: "Nobody has joined yet.",
    rename: (name: string) => `Rename ${name}`,
    newName: "New name",
    save: "Rename",
    reset: "Give an animal’s name",
    remove: (name: string) => `Remove ${name}`,
    forget: (name: string) => `Delete the results of ${name}`,
    forgetTitle: "Delete these results?",
    forgetSentence: (name: string) => `The games of ${name} will no longer be in the results.`,
    forgetVerb: "Delete",
  },
  options: {
    roundTime: "Minutes for a round",
    minutes: (seconds: number) => (seconds ? `${Math.round(seconds / 6) / 10}` : "No limit"),
    fromNow: "A new limit counts from now.",
    tableSize: "Seats at each table",
    watchLink: "Copy a link for watching",
    hostLink: "Host on another device",
    endGroup: "End the class",
  },
  hostLink: {
    warning:
      "Whoever opens this link can do all that you can. Do not show it while others can see this screen.",
    show: "Show its QR code",
    copy: "Copy the host’s link",
    notCopied: "This browser would not copy the link.",
    qr: "QR code of the host’s link",
  },
  endGroup: {
    title: "End the class?",
    sentence:
      "Every game ends, and all names and results are deleted. Download the results first if you want them.",
  },
  results: {
    none: "There are no results until a game has ended.",
    download: "Download for a spreadsheet",
    file: (code: string) => `ladders-${code}.csv`,
    name: "Name",
    table: "Table",
    games: "Games",
    wins: "Wins",
    places: (places: number[]) => places.map(ordinal).join(", "),
  },
};
