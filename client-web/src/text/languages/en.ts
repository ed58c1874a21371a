// Everything that the page says, in English. Every other language is typed against this file.
// A sentence with a value in it is a function. A `name` is a player's, whose gender is not known.
import {
  type Board,
  ErrorCode,
  type Jump,
  type Mistake,
  type Prospect,
} from "@ladders/client/proto";
import { intl } from "../intl";
import type { Values } from "../reasons";

const { count, list, nth, number, percent, plural } = intl<"one" | "other">("en-GB");

/** Whole sentences, one after another. */
const sentences = (all: string[]): string => all.join(" ");

/** Short phrases in a row, with no "and" before the last. */
const phrases = (all: string[]): string => all.join(", ");

/** A place in a game, such as "1st". */
const ordinal = (place: number): string =>
  nth(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });

/** "a 6" or "an 8", for any face of a die. */
const withArticle = (face: number): string =>
  `${/^(8|11$|18$)/.test(`${face}`) ? "an" : "a"} ${face}`;

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `${from} to ${to}`)) || "none";

/** A game that can still be won or lost is never called 0% or 100%. */
const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

// These follow the order of their enums in proto/, from 1. Level 0 is the default, which is normal.
const GESTURES = ["", "Wave", "Clap", "Laugh", "Wow", "Cry", "Good luck"];
const LEVELS = ["Normal", "Easy", "Normal", "Hard"];

const PRESETS = {
  Arcade: "Arcade",
  Classic: "Classic",
  Little: "Little",
  Party: "Party",
  Tactics: "Tactics",
};

/** Such as "Move 5, to 17, then up to 36, and bump Bo". `from` is where the piece stands. */
function option(prospect: Prospect, from: number, bumped: string[]): string {
  const { distance, lands, ends, rollsAgain, owesTurn } = prospect;
  const parts = [
    `Move ${distance}`,
    lands === from && ends === from ? `stay on ${from}` : `to ${lands}`,
    ends !== lands && `then ${ends > lands ? "up" : "down"} to ${ends}`,
    bumped.length > 0 && `and bump ${list(bumped)}`,
    rollsAgain && "and roll again",
    owesTurn && "and miss a turn",
  ];
  return phrases(parts.filter((part) => part !== false));
}

/** For any other refusal, the page shows the sentence in `refusalText`. */
const refusals: Partial<Record<ErrorCode, string>> = {
  [ErrorCode.NO_SUCH_ROOM]:
    "No room has that code. It may be mistyped, or the room may have expired.",
  [ErrorCode.ROOM_FULL]: "This room is full, so you are watching.",
  [ErrorCode.ROOM_CLOSED]: "This room is closed to newcomers, so you are watching.",
  [ErrorCode.BAD_TOKEN]: "This room has expired.",
  [ErrorCode.NOT_HOST]: "Only the host can do that.",
  [ErrorCode.PAUSED]: "The game is paused.",
  [ErrorCode.RATE_LIMITED]: "That was a lot at once. Try again in a moment.",
  [ErrorCode.BUSY]: "The server is busy. Try again in a little while.",
  [ErrorCode.REPLACED]: "Your game has moved to another tab.",
  [ErrorCode.REMOVED]: "The host has removed you from this room. You can only watch.",
  [ErrorCode.ROOM_ENDED]: "This room has ended.",
};

/** What the welcome, the lobby and a game say, apart from the log. */
export const text = {
  /** The same as this file's name. */
  language: "en",
  /** The game's own name in this language: the tab's title, and the name on a home screen. */
  title: "Ladders",
  sentences,
  phrases,
  play: "Play",
  pause: "Pause",
  /** Ends a pause. */
  goOn: "Go on",
  leave: "Leave",
  /** To the welcome screen, and not to the start of the board. */
  home: "Back to the start",
  close: "Close",
  done: "Done",
  tryAgain: "Try again",
  copied: "Copied",
  /** The minus and plus buttons of a number. `what` is its label, such as "Dice". */
  fewer: (what: string) => `${what}: fewer`,
  more: (what: string) => `${what}: more`,
  connecting: "One moment…",
  unreachable: "The server cannot be reached. Check your connection and try again.",
  unreachableYet: "The server cannot be reached. Still trying…",
  interruption: {
    offline: "Reconnecting…",
    outage: "The server cannot save just now. The game will go on by itself.",
  },
  outdated: {
    client: "This room plays by rules that are newer than this page.",
    server: "This server is too old for those rules, and would play without them.",
  },
  refusals,
  /** Buttons, for when the game has moved to another tab. */
  notice: { useThisTab: "Bring it back here", someoneElse: "Join as someone else" },

  /** Offered to a new player. Short, friendly animals, which need not be the same ones. */
  offeredNames: [
    "Otter",
    "Panda",
    "Tiger",
    "Koala",
    "Robin",
    "Zebra",
    "Llama",
    "Gecko",
    "Bunny",
    "Puffin",
    "Badger",
    "Fox",
    "Owl",
    "Hippo",
    "Lemur",
    "Moose",
    "Seal",
    "Wombat",
    "Turtle",
    "Bee",
  ],
  looks: {
    yours: "Your name",
  },

  welcome: {
    solo: "Solo",
    multiplayer: "Multiplayer",
    continue: "Continue your game",
    continueGroup: "Continue your class",
  },
  join: {
    /** A room's code, in a narrow field. */
    placeholder: "Code",
    needCode: "Type the room's code first.",
    join: "Join",
    watch: "Watch",
  },
  boards: {
    board: "Board",
    /** Each preset's name, under the name that the server gives it. */
    presets: PRESETS,
  },
  /** Phrases that sum up a game, as in "100 squares, 2 dice, a choice of moves". */
  summary: {
    squares: (squares: number) => count(squares, { one: "# square", other: "# squares" }),
    dice: (dice: number, sides: number) =>
      `${count(dice, { one: "# die", other: "# dice" })}${sides === 6 ? "" : ` of ${sides} sides`}`,
    choice: "a choice of moves",
    /** A piece needs the top face to leave the start. */
    enter: (sides: number) => `${withArticle(sides)} to enter`,
    thirdIsLost: "the third in a row is lost",
    thirdGoesBack: "the third in a row goes back to the start",
    places: "playing on for places",
  },
  levels: {
    label: "How well the bots play",
    ofNewBots: "How well new bots play",
    names: LEVELS,
    is: (level: number) => `New bots: ${LEVELS[level]}`,
  },

  invite: {
    code: "Room code",
    copy: "Copy link",
    watchLink: "Copy a link for watching",
    watchLinkCopied: "Copied a link that only watches.",
    qr: "QR code of the invite link",
    /** `lanCommand` follows it, and is not translated. */
    loopback:
      "This link works only on this computer. To invite phones on your Wi-Fi, start the server with",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Lobby",
    changeBoard: "Change board",
    seats: "Seats",
    turnTime: "Time for a turn",
    /** One of five narrow buttons. 0 is no limit, here and below. */
    limit: (seconds: number) => (seconds ? `${seconds} s` : "No limit"),
    limitIs: (seconds: number) => `Time for a turn: ${seconds ? `${seconds} s` : "no limit"}`,
    givenNames: "Give everyone an animal’s name",
    botsFill: "Bots take any seats left empty.",
    waiting: "Waiting for the host to start",
    startsIn: (seconds: number) => (seconds ? `Starting in ${seconds}…` : "Starting…"),
    lastGame: "Last game",
  },
  seats: {
    list: "Seats",
    empty: "Empty seat",
    addBot: "Add a bot",
    addPerson: "Add someone on this device",
    /** The button and the dialog for changing both. */
    dress: "Name and piece",
    remove: (seat: number) => `Remove seat ${seat}`,
    admit: "Let newcomers sit down",
    takeSeat: "Take a seat",
    newRoom: "New room, same board",
    /** Under a seat. */
    shares: (names: string[]) => `Shares a device with ${list(names)}`,
    resetName: (seat: number) => `Reset the name of seat ${seat}`,
    removed: "Removed",
    readmit: "Allow back",
    /** A screen that hosts and has no seat is called the TV. */
    seatlessHost: (isThis: boolean, away: boolean) =>
      `Host: ${isThis ? "this screen" : "the TV"}${away ? ", which is away" : ""}`,
  },
  /** Questions before what cannot be undone. `verb` is the button that agrees. */
  confirm: {
    cancel: "Cancel",
    restart: {
      title: "Restart the game?",
      sentence: "This game will end with no winner.",
      verb: "Restart",
    },
    /** `alone` if nobody else plays. `seats` is how many this device has. */
    leave: (alone: boolean, seats: number) => ({
      title: "Leave the game?",
      sentence: alone
        ? "This game will be lost."
        : seats
          ? plural(seats, {
              one: "You will lose your seat in this game.",
              other: "You will lose your seats in this game.",
            })
          : "This screen will no longer be the host.",
      verb: "Leave",
    }),
    leaveClass: {
      title: "Leave the class?",
      sentence: "If you come back, your results will start again.",
    },
    /** `mine` if they are on the host's own device. */
    remove: (names: string[], underWay: boolean, mine: boolean) => ({
      title: names.length > 1 ? "Remove them all?" : "Remove this player?",
      sentence: [
        names.length > 1
          ? `${list(names)} share a device, so they go together.`
          : `${list(names)} will be out of this game.`,
        underWay && (names.length > 1 ? "Bots take their seats." : "A bot takes the seat."),
        !mine && "They can only watch until you allow them back.",
      ]
        .filter(Boolean)
        .join(" "),
      verb: "Remove",
    }),
  },
  /** Shown to everyone for a moment. Someone without a name is a host without a seat. */
  news: {
    joined: (names: string[]) => `${list(names)} joined the game.`,
    left: (names: string[]) => `${list(names)} left the room.`,
    /** They did not agree to a rematch. */
    satOut: (names: string[]) => `This game is without ${list(names)}.`,
    removed: (names: string[]) => `The host removed ${list(names)}.`,
    readmitted: (name: string) => `The host allowed ${name} back.`,
    called: (seat: number, name: string) => `Seat ${seat} is now called ${name}.`,
    renamed: (seat: number, name: string) => `The host renamed seat ${seat} to ${name}.`,
    givenNames: (given: boolean) =>
      given ? "The host had everyone given a name." : "The host lets everyone choose a name.",
    hosts: (name?: string) => `${name ?? "The TV"} is now the host.`,
    youHost: "You are now the host.",
    noHost: "The room has no host now.",
    hostAway: (away: boolean) => (away ? "The host is away." : "The host is back."),
    closed: (closed: boolean) => `The host ${closed ? "closed" : "opened"} the room to newcomers.`,
    limit: (seconds: number) =>
      seconds ? `A turn is now limited to ${seconds} s.` : "A turn now has no limit.",
    variant: (sameBoard: boolean) => `The host changed the ${sameBoard ? "rules" : "board"}.`,
    restarted: (name?: string) => `${name ?? "The host"} restarted the game.`,
    rematch: (name?: string) => `${name ?? "The host"} called a rematch.`,
    wantsRematch: (name: string) => `${name} wants a rematch.`,
    covered: "A bot rolled for you while you were away.",
    reopened: "The room has gone on to a new game.",
  },
  /** Tags on a player's card, where there is room for one short word. */
  players: {
    you: "You",
    host: "Host",
    away: "Away",
    bot: "Bot",
    /** A bot that someone else runs. */
    program: "Program",
    /** A bot rolls for someone who is away. */
    covered: "Bot covering",
    /** Has left the game. */
    left: "Left",
    owes: "Misses a turn",
    wins: (n: number) => count(n, { one: "# win", other: "# wins" }),
    place: ordinal,
    /** Read aloud between the name and the number, as in "Ada on square 5". Keep the space. */
    square: "on square ",
    watching: (n: number) => `${n} watching`,
    chance: (chance: number, exact: boolean) => `${exact ? "" : "~"}${odds(chance)}`,
    /** Follows the chance, as in "40% to win". Keep the space. */
    toWin: " to win",
    chanceTitle: (exact: boolean) => (exact ? "Chance to win" : "Estimated chance to win"),
    emote: (name: string, gesture: number) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    /** The big button: a verb. */
    roll: "Roll",
    log: "What has happened",
    /** For screen readers, as are `log`, `option` and `thrown`. */
    board: (squares: number, { ladders, snakes }: Board) =>
      `A board of ${squares} squares. Ladders: ${jumps(ladders)}. Snakes: ${jumps(snakes)}.`,
    ready: "Get ready…",
    whoStarts: "Who starts?",
    starts: (name: string) => `${name} starts!`,
    yourTurn: "Your turn!",
    titleOnTurn: "Your turn! · Ladders",
    turnOf: (name: string) => `${name}’s turn`,
    yourChoice: "Pick a move!",
    choiceOf: (name: string) => `${name} picks a move`,
    options: "Moves",
    option,
    /** Each of `options` is from `option`. */
    thrown: (name: string, dice: number[], options: string[]) =>
      `${name} has thrown ${list(dice)}. ${options.join(". Or: ")}.`,
    secondsLeft: (seconds: number) =>
      `${count(seconds, { one: "# second", other: "# seconds" })} left`,
    paused: "Paused",
    isPaused: "The game is paused.",
    asleep: "Everyone is away",
    over: "Game over",
    hostIs: (name: string) => `Host: ${name}`,
    /** Small faces that players send, which `gestures` names. */
    emotes: "Emotes",
    gestures: GESTURES,
  },
  settings: {
    title: "Settings",
    sound: "Sound",
    tutorial: "Tutorial",
    tutorialTitle: "How to play",
    restart: "Restart",
    hostRestarts: "Only the host can restart a game that is under way.",
    chances: "Show win chances",
    language: "Language",
    licences: "Licences",
  },

  result: {
    title: "Result",
    winner: (name: string) => `${name} wins!`,
    noWinner: "No winner this time",
    timeUp: "Time’s up!",
    /** Under "Ada wins!". */
    rolls: (n: number) => `after ${count(n, { one: "# roll", other: "# rolls" })}`,
    places: "Places",
    score: "Games won",
    seeBoard: "See the board",
    replay: "Watch again",
    rematch: "Rematch",
    playAgain: "Play again",
    roundOver: "This round is over. The host starts the next.",
    /** `asked` if the reader has yet to answer. */
    agreed: (names: string[], asked: boolean) =>
      `${list(names)} ${plural(names.length, { one: "wants", other: "want" })} to play again. ${asked ? "Do you?" : "Waiting for the others."}`,
    lobbyOpen: "The lobby is open for the next game.",
    nextBegun: "The next game has begun.",
    toNext: "To the next game",
  },
  chart: {
    title: "How the chances swung",
    chart: (rolls: number) =>
      `A chart of each seat’s chance to win, over ${count(rolls, { one: "# roll", other: "# rolls" })}`,
    lowest: (name: string, chance: number) => `${name}’s chance was once just ${odds(chance)}.`,
  },
  /** A button with the outcome of checking that the dice were fair. */
  check: {
    checking: "Checking the dice…",
    failed: "Dice unchecked: try again",
    lost: "Dice unchecked: record lost",
    verdicts: {
      verified: "Dice verified",
      consistent: "Dice consistent",
      forged: "Dice forged",
      unsupported: "Dice unchecked: newer game",
    },
  },
};

/** `distance` is what was chosen, under the rule that gives a choice, and otherwise 0. */
function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return withArticle(total);
  return distance ? `${list(dice)}, and takes ${distance}` : `${list(dice)}, making ${total}`;
}

/** The game's log, which in English matches core/game/narration.cpp. Numbers are squares. */
export const narration = {
  /** `spun` if a wheel of fortune chose. */
  starts: (name: string, spun: boolean) =>
    spun ? `The wheel picks ${name} to start.` : `${name} starts.`,
  covered: (name: string) => `A bot plays for ${name}.`,
  rolls: (name: string, dice: number[], distance: number) =>
    `${name} rolls ${thrown(dice, distance)}.`,
  keptOut: (sides: number) => `It takes ${withArticle(sides)} to enter.`,
  /** A third throw in a row that would earn another roll. */
  thirdStays: (on: number) => `Three in a row! Staying on ${on}.`,
  thirdGoesBack: "Three in a row! Back to the start.",
  walk: (from: number, to: number) => `Moving from ${from} to ${to}.`,
  /** The throw went past the last square. */
  bounce: (from: number, to: number) =>
    from === to ? `Too far! Bouncing back to ${to}.` : `Too far! Bouncing from ${from} to ${to}.`,
  stay: (_: number, on: number) => `Too far! Staying on ${on}.`,
  ladder: (from: number, to: number) => `Yay! A ladder! Moving from ${from} to ${to}.`,
  snake: (from: number, to: number) => `Oops! A snake! Moving from ${from} to ${to}.`,
  miss: (_: number, on: number) => `Oh no! Square ${on} costs a turn.`,
  /** `name` was landed on. */
  bump: (name: string) => `Bump! ${name} goes back to the start.`,
  doubleMove: "A double move!",
  again: (name: string) => `${name} gets another roll.`,
  /** Has reached the last square, while others play on. */
  finished: (name: string) => `${name} has finished!`,
  skipped: (name: string) => `${name} misses a turn.`,
  notShown: (moves: number) =>
    count(moves, { one: "# move is not shown.", other: "# moves are not shown." }),
  standsOn: (name: string, square: number) =>
    square ? `${name} is on ${square}.` : `${name} is at the start.`,
  wins: (name: string) => `${name} wins the game!`,
  /** A final place, as in "Bo is 2nd." */
  placed: (name: string, place: number) => `${name} is ${ordinal(place)}.`,
  timeUp: "Time is up.",
  noWinner: "The game ends with no winner.",
};

/** What sets off a rule: the same face on every die, or else the top face on every die. */
export interface Throw {
  doubles: boolean;
  dice: number;
  sides: number;
}

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return "the same on every die";
  return dice > 1 ? `all ${sides}s` : withArticle(sides);
}

/** Each rule's control, and its lesson in the tutorial and on the printed sheet. */
export const ruleText = {
  dice: { label: "Dice" },
  sides: { label: "Sides" },
  choice: { label: "Choose either die, or their sum" },
  overshoot: {
    label: "Past the last square",
    stay: "Stay",
    bounce: "Bounce",
    win: "Win",
    bounceLesson: "Roll too many at the end, and you bounce back.",
    /** `oneDie` if a player very near the end throws one die in place of several. */
    stayLesson: (oneDie: boolean) =>
      `Roll too many at the end, and you stay put.${oneDie ? " Very near it, you roll one die." : ""}`,
  },
  extraTurn: {
    label: "Another turn",
    lesson: (what: Throw) => `Roll ${throwName(what)}, and you roll again.`,
  },
  thirdInARow: {
    label: "The third in a row",
    /** What becomes of a third throw in a row that would earn another roll. */
    counts: "Counts",
    loseTurn: "Is lost",
    backToStart: "Back to start",
    lesson: (what: Throw, back: boolean) =>
      `Roll ${throwName(what)} three times in a row, and ${back ? "you go back to the start" : "the third is lost"}.`,
  },
  enter: {
    label: "Leave the start only on a top roll",
    lesson: (dice: number, sides: number) =>
      `You need ${withArticle(sides)}${dice > 1 ? " on a die" : ""} to leave the start.`,
  },
  places: {
    label: "Play on for second and third",
    lesson: "When someone wins, the rest play on for the other places.",
  },
  doubleMove: {
    label: "Move twice",
    lesson: (what: Throw) => `Roll ${throwName(what)}, and you move twice.`,
  },
  collisions: {
    label: "Bump others to the start",
    lesson: "Land on someone, and they go back to the start.",
  },
  firstPlayer: { label: "A wheel picks who starts", lesson: "The wheel picks who goes first." },
};

/** The throws that set off a rule, as its options. */
export const triggerText = {
  never: "Never",
  top: (dice: number, sides: number) => (dice > 1 ? `All ${sides}s` : `On ${sides}`),
  doubles: "Doubles",
};

/** The lessons that are about the board, and no one rule. */
export const lessonText = {
  move: (dice: number) =>
    dice > 1
      ? "Roll the dice, add them up, and hop that many squares."
      : "Roll, and hop that many squares.",
  choose: "Roll two dice. Move by one of them, or by both added up: you choose!",
  ladder: "Land at the foot of a ladder, and up you go!",
  snake: "Land on a snake’s head, and you slide to its tail.",
  win: (last: number, orPast: boolean) =>
    orPast
      ? `Be the first to reach or pass ${last}, and you win.`
      : `Be the first to land on ${last}, and you win.`,
  extraSquare: "Stop on this sign, and you roll again.",
  missedSquare: "Stop on this sign, and you miss a turn.",
};

// These follow the order of their enums in proto/, from 1.
const COLOURS = ["", "Red", "Blue", "Yellow", "Green", "Purple", "Orange"];
const PIECES = ["", "pawn", "knight", "rook", "bishop", "queen", "king"];

/** Choosing a name and a piece. The pieces are chess pieces. */
export const looksText = {
  /** The label of that player's name field. */
  ofSeat: (seat: number) => `Name ${seat}`,
  /** `whose` is that label, or "Your name". */
  change: (whose: string) => `Choose a piece (${whose})`,
  piece: "Piece",
  outfit: (colour: number, piece: number) => `${COLOURS[colour]} ${PIECES[piece]}`,
  nameless: "Here, everyone is given a name.",
  tooLong: (fitted: string) => `Too long. It will be “${fitted}”.`,
};

/** What is chosen under Solo and Multiplayer. */
export const choicesText = {
  choices: "Choices",
  /** Over "1 bot", "2 bots", "3 bots" and "Watch", which has bots play each other. */
  against: "Against",
  bots: (n: number) => count(n, { one: "# bot", other: "# bots" }),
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
  people: (n: number) => count(n, { one: "# person", other: "# people" }),
  quick: "Meet whoever else is looking for a game. After ten seconds, bots take the empty seats.",
  class: "Up to 200 people join by one link, and are seated at tables. This screen shows them all.",
  tableSize: "Seats at each table",
  listed: "List it for anyone to join",
  tv: "This screen is just the TV",
};

export const roomListText = {
  listed: "Open rooms",
  none: "No rooms are listed just now.",
  /** The state of a listed room. */
  free: (seats: number, closed: boolean, begun: boolean) =>
    `${closed ? "Closed" : seats ? `${count(seats, { one: "# seat", other: "# seats" })} free` : "Full"}${begun ? ", under way" : ""}`,
};

/** Watching whatever is being played now. */
export const liveText = {
  watch: "Watch a live game",
  /** A narrow button, which goes to some other game. */
  another: "Another game",
  noOther: "This is the only game just now.",
  none: "No public game is on just now. Stay a while, and the next one will show here.",
};

/** The board picker. A preset's name is under a small picture, five abreast on a phone. */
export const boardsText = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "A six rolls again. Mind the last snake!" },
    classic: { name: PRESETS.Classic, blurb: "One die, and no surprises." },
    party: { name: PRESETS.Party, blurb: "Two dice, bumps and special squares." },
    tactics: { name: PRESETS.Tactics, blurb: "Two dice, and you pick the move." },
    little: { name: PRESETS.Little, blurb: "Thirty squares, for the youngest." },
  },
  /** Keeps what the room has, in place of a preset. */
  own: { name: "As it is", blurb: "This room’s board and rules." },
  custom: "Your own mix.",
  more: "More",
  preview: "The chosen board",
  size: "Squares",
  /** Lays the snakes and ladders out anew. */
  shuffle: "Shuffle",
  length: (rolls: number) =>
    `About ${count(rolls, { one: "# roll", other: "# rolls" })} to the top.`,
  editor: "Make your own board",
  editThis: "Open it in the editor",
};

export const replayText = {
  play: "Play",
  missing: "No finished game has this link. It may be unfinished, or too old to be kept.",
  lost: "This game’s record is lost: what the server stored of it is damaged.",
  slider: "Moment in the game",
  /** A replay's moment. Here a roll is a noun. */
  position: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
  speed: "Speed",
  times: (speed: number) => `${speed}×`,
};

/** `cost` is how much of the chance to win was lost, from 0 to 1. */
function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "about "}${count(Number(all.toFixed(all < 1 ? 1 : 0)), { one: "# point", other: "# points" })}`;
}

/** The review of a game's choices. */
export const reviewText = {
  title: "The costliest choices",
  waiting: "Going over the choices…",
  failed: "The choices could not be reviewed just now.",
  unit: "A point is 1% of the chance to win.",
  /** `roll` counts the game's rolls. `distance` and `best` are numbers of squares to move. */
  mistake: (name: string, { roll, distance, best, cost }: Mistake, exact: boolean) =>
    `${name} took ${distance} on roll ${roll}. Taking ${best} was better, by ${points(cost, exact)}.`,
  flawless: (names: string[]) => `${list(names)} made no costly choice.`,
  goTo: (name: string, roll: number) => `${name}’s costliest choice, on roll ${roll}`,
};

/** What explains a verdict of the dice check. */
export const verdictText = {
  reasons: {
    unsupported:
      "This game’s record is of a later version than this page supports, so the page cannot judge it.",
    verified:
      "Every roll checks out, and this device helped to shake the dice. The server could not have chosen them.",
    noStir:
      "Every roll matches the server’s sealed secret. This device has no note of helping to shake the dice, so it cannot vouch for more.",
    leftOut:
      "Every roll matches the server’s sealed secret. But this device sent a contribution that was left out, so the server could have chosen the rolls.",
  },
  faults: {
    malformed: "The record is incomplete, or in a format that this page does not know.",
    commitment: "The record is not of the game whose seal this device saw.",
    secret: "The secret that the server revealed is not the one that it sealed.",
    setup: "The board, the rules or the seats changed after they were fixed.",
    first: "The wrong seat went first.",
    stirs: "The contributions in the record are not those that the game began with.",
    strayStir: "A contribution to the dice is out of order, or came from nobody with a seat.",
    die: (roll: number, face: number, due: number) =>
      `Roll ${roll} showed ${face} where the secret gives ${due}.`,
    move: (roll: number) => `Roll ${roll} in the record is not the one that this device saw.`,
    distance: (roll: number) => `Roll ${roll} was not played by either die or by their sum.`,
    end: "The record does not end as the game did.",
  },
  how: "Before the game, the server sealed a secret. Then each player’s device added random numbers of its own. Every roll follows from both. Now that the secret is out, this device has worked out each roll again.",
  limits:
    "Whoever runs the server could still foresee the rolls, abandon a game, or take a seat and try contributions until one suited. They also serve this page.",
  /** A command for a terminal follows it. */
  command: "For a check that does not rely on this page, and covers every step too:",
  copyLink: "Copy this game’s link",
};

/** For someone at one of a class's tables. A round is a spell of play at all tables. */
export const tableText = {
  table: (number: number) => `Table ${number}`,
  round: (number: number) => `Round ${number}`,
  clock: (seconds: number) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds: number) =>
    `${count(Math.floor(seconds / 60), { one: "# minute", other: "# minutes" })} ${count(seconds % 60, { one: "# second", other: "# seconds" })} left`,
  /** Their place in each game so far. */
  placesSoFar: (name: string, places: number[]) => `${name} has come ${list(places.map(ordinal))}.`,
  name: {
    ask: "What is your name?",
    accept: "That’s me",
    change: "Change your name",
  },
  /** Adding someone who shares this device. */
  companion: {
    name: "Their name",
    add: "Add",
    willMove: "This table is full, so you will move together to another.",
    notNow:
      "This table is full, and to move would cost you your game or your results. They can join on another device.",
    closed: "The host has closed the class to newcomers.",
  },
};

/** Why someone who wanted a seat is watching. */
const noSeat: Partial<Record<ErrorCode, string>> = {
  [ErrorCode.ROOM_FULL]: "This class is full, so you are watching.",
  [ErrorCode.ROOM_CLOSED]: "This class is closed to newcomers, so you are watching.",
  [ErrorCode.REMOVED]: "The host has removed you from this class. You can only watch.",
};

/** The wall: the screen that shows a whole class, to its host or to a watcher. */
export const wallText = {
  title: "The whole class",
  ended: "This class has ended. Its names and results are deleted.",
  notHost: "That host’s link is not right, so you are only watching.",
  noSeat,
  tables: "Tables",
  allTables: "All tables",
  nobodyYet: "Names will appear here as people join.",
  here: (people: number) => count(people, { one: "# player", other: "# players" }),
  roundOver: (number: number) => `Round ${number} is over`,
  invite: {
    title: "How to join",
    closed: "Closed to newcomers",
  },
  /** A table's state, in a very small space. */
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
      `${count(games, { one: "# game", other: "# games" })} will end now, with places by the squares reached.`,
  },
  nextRound: {
    title: "Go on to the next round?",
    sentence: (games: number) =>
      `${count(games, { one: "# game is", other: "# games are" })} still under way. Places can be given by the squares reached.`,
    /** The two answers. */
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
    minutes: (seconds: number) => (seconds ? number(Math.round(seconds / 6) / 10) : "No limit"),
    fromNow: "A new limit counts from now.",
    tableSize: "Seats at each table",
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
    /** The downloaded file's name. The four after it are its columns. */
    file: (code: string) => `ladders-${code}.csv`,
    name: "Name",
    table: "Table",
    games: "Games",
    wins: "Wins",
    places: (places: number[]) => phrases(places.map(ordinal)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `Line ${line}: ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "snake" : "ladder"} from ${from} to ${to}`;

const marks = { extra: "extra turn", missed: "missed turn" };

/** The board editor and its printed sheet. A jump is a snake or a ladder. */
export const editorText = {
  title: "Make a board",
  back: "Back",
  undo: "Undo",
  redo: "Redo",
  undone: "Undone.",
  redone: "Redone.",

  /** Four narrow buttons. The first draws snakes and ladders. */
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
  /** With `jump`, `marks` and `atFault`, the phrases of a square's name for screen readers. */
  square: (square: number): string => `Square ${square}`,
  jump: jumpName,
  marks,
  atFault: "makes the board unplayable",
  started: (square: number): string => `From ${square}. Now pick where it ends.`,
  cancelled: "Nothing was drawn.",
  addedJump: (jump: Pick<Jump, "from" | "to">): string => `Added the ${jumpName(jump)}.`,
  erasedJump: (jump: Pick<Jump, "from" | "to">): string => `Erased the ${jumpName(jump)}.`,
  addedMark: (kind: "extra" | "missed", square: number): string =>
    `Added the ${marks[kind]} on ${square}.`,
  erasedMark: (kind: "extra" | "missed", square: number): string =>
    `Erased the ${marks[kind]} on ${square}.`,
  nothingToErase: (square: number): string => `Nothing is on square ${square}.`,

  verdict: "Length of a game",
  judging: "Working out how long a game takes…",
  unjudged: "Not checked yet",
  unplayable: "This board cannot be played",
  /** `problem` is a whole sentence. */
  unplayableBecause: (problem: string): string => `This board cannot be played. ${problem}`,
  meanRolls: (rolls: number): string =>
    `About ${count(rolls, { one: "# roll", other: "# rolls" })} to finish`,
  /** Both are numbers of rolls. */
  spread: (median: number, least: number): string =>
    `Half the time ${median} or fewer, and ${least} at best.`,
  minutes: (minutes: number): string =>
    `Allow ${count(minutes, { one: "# minute", other: "# minutes" })} for two players.`,

  actions: "Use this board",
  play: "Start a room",
  open: "Open",
  save: "Save",
  share: "Share",
  print: "Print",
  /** The file's name for a board that has none. */
  fileStem: "board",
  /** `file` may be a preset's name too. `notes` are whole sentences. */
  opened: (file: string, notes?: string[]): string =>
    sentences([`Opened ${file}.`, ...(notes ?? [])]),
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

  /** Over the presets and other boards to begin with. */
  ideas: "Start from",
  aim: "Minutes to aim for",
  /** In the empty field for minutes. */
  anyLength: "Any",
  generate: "Generate",
  generated: (minutes: number): string =>
    `This one takes about ${count(minutes, { one: "# minute", other: "# minutes" })}.`,
  outOfReach: (wanted: number, usual: number): string =>
    `No board was found that takes about ${count(wanted, { one: "# minute", other: "# minutes" })}. With this size and these rules, about ${count(usual, { one: "# minute", other: "# minutes" })} is usual. Try ${wanted > usual ? "a bigger board or smaller dice" : "a smaller board or bigger dice"}.`,
  overtaken: "Nothing was generated, because the board or its rules changed in the meantime.",
  /** A button for an empty board. */
  clear: "Empty",
  replaced: "Undo brings back the board before this one.",
  recent: "From other tabs and earlier visits",
  openRecent: ({ name, columns, rows, snakes, ladders }: Board): string =>
    `Go back to ${name || "a board"}: ${columns} by ${rows}, ${count(ladders.length, { one: "# ladder", other: "# ladders" })}, ${count(snakes.length, { one: "# snake", other: "# snakes" })}`,

  board: (squares: number): string => `Board of ${squares} squares`,
  name: "Name",
  description: "Description",
  /** Each preset's description, under the name that the server gives it. */
  presetDescriptions: {
    Arcade: "A six rolls again, and a throw too high bounces back.",
    Classic: "One die, and an exact throw to finish.",
    Little: "A short game for the youngest. Any throw past the end wins.",
    Party: "Two dice. Doubles move twice, and pieces bump each other.",
    Tactics: "Move by either die or their sum, and bump the others.",
  },
  presetDescription: "These are the preset’s words. They go if you change the game.",
  misdescribed: "These words are about a preset’s rules, not yours, so they are not printed.",
  columns: "Columns",
  rows: "Rows",
  /** Over `left` and `right`. */
  firstSquare: "Square 1 is on the",
  left: "Left",
  right: "Right",
  /** Things are snakes, ladders and signs. */
  overflow: (things: number): string =>
    `${count(things, { one: "# thing", other: "# things" })} no longer fitted. A bigger board brings ${plural(things, { one: "it", other: "them" })} back.`,
  rules: "Rules",

  /** The printed heading of a board with no name: the game's traditional name. */
  untitled: "Snakes and Ladders",
  dice: (dice: number, sides: number): string =>
    `Play with ${count(dice, { one: "# die", other: "# dice" })} of ${sides} sides.${sides === 2 ? " A coin will do: heads is 1, tails is 2." : ""}`,
};

export const quizText = {
  summary: (questions: number, atJumps: boolean) =>
    `${count(questions, { one: "# question", other: "# questions" })}, one ${atJumps ? "at each snake or ladder" : "on every roll"}`,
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
  count: (questions: number) => count(questions, { one: "# question", other: "# questions" }),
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
  addToDeck: "Add to this deck",
  asNewDeck: "Make a new deck of these",
  notAdded: "First add what is in the box, or clear it.",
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
    `${count(questions, { one: "# question", other: "# questions" })} could not be read. Mend or remove ${plural(questions, { one: "it", other: "them" })} before you play.`,
  empty: "Your deck has no questions yet.",
  tooLarge: (questions: number, kib: number) =>
    `A deck can have at most ${questions} questions, in ${kib} KiB. Split it in two.`,
  noAnswers:
    "No answers were found. If the lines have any, put a plain comma (,) or a tab before each.",
  firstSheet: "Only the workbook’s first sheet was read.",
  asStored: "Check the dates, times, fractions and percentages: 50% is read as 0.5.",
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
  times: (times: number) => `(${count(times, { one: "# time", other: "# times" })})`,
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

// Sentences that serve several reasons.
const closed = "This room is closed to newcomers.";
const removed = "The host has removed you. You can only watch.";
const seatsTurn = ({ seat }: Values) => `It is seat ${seat}’s turn.`;
const answerFirst = "Answer the question first.";
const hostOnly = "Only the host can do that.";
const changedHands = ({ seat }: Values) =>
  `Someone else has seat ${seat} now, so nothing was done.`;
const roundOver = "The round is over.";
const tableGone = "That table has gone.";
const tooFast = "That was a lot at once. Try again in a moment.";
const busy = "The server is busy. Try again in a little while.";
const outage = "The server has a problem. Try again in a moment.";
const tooSlow = "That takes too long to work out on this board.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `The jump from ${from} to ${to} must stay within 1 to ${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `The jump from ${from} to ${to} cannot start on the last square.`;
const mustGoDown = ({ from, to }: Values) => `The snake from ${from} to ${to} must go down.`;
const mustGoUp = ({ from, to }: Values) => `The ladder from ${from} to ${to} must go up.`;
const signOffBoard = ({ square, squares }: Values) =>
  `The sign on ${square} must be within 1 to ${squares}.`;
const signOnLast = ({ square }: Values) =>
  `Square ${square} is the last, so it cannot have a sign.`;
const signOnJump = ({ square }: Values) =>
  `A snake or ladder starts on ${square}, so it cannot have a sign.`;
const saveAsCsv = "Save the file as “CSV UTF-8”, and open that.";
const needsEnds = "Each jump needs “from” and “to”.";
const strayKey = ({ text }: Values) => `“${text}” does not belong here. Use “from” and “to”.`;
const notAJump = ({ text }: Values) =>
  `“${text}” is not a jump. Write two squares, or begin the line with #.`;
const lineSkipped = ({ line, text }: Values) => `Line ${line} was skipped: “${text}”.`;
const columnSkipped = ({ column }: Values) => `Column ${column} was skipped.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `Column ${column}, “${name}”, was skipped.`;
const noRightAnswer = "No answer is marked as right.";

/** By the server's reasons, which docs/reasons.md lists. `text.refusals` comes before these. */
export const refusalText = {
  // Entering a room.
  no_such_room: "No room has that code. It may be mistyped, or have expired.",
  no_seat_to_resume: "Your seat has gone. Try joining again.",
  room_full: "This room is full, but you can watch.",
  group_full: ({ people }: Values) =>
    `This class is full, with ${people} people, but you can watch.`,
  match_made: "That match has begun. Try again.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Reload the page to play this game.",
  too_many_companions: ({ seats }: Values) => `At most ${seats} people can share a device.`,
  one_seat_in_quick_match: "To share a device, open a room of your own.",
  name_too_long: ({ most }: Values) => `A name can have at most ${most} characters.`,

  // Being sent out of one.
  removed,
  replaced: "Your game has moved to another tab or device.",
  room_ended: "This room has ended.",
  group_ended: "This class has ended.",
  room_damaged: "This room is damaged. Open a new one.",

  // Playing.
  not_seated: "Take a seat to do that.",
  seat_not_yours: ({ seat }: Values) => `Seat ${seat} is not yours.`,
  game_not_started: "The game has not started.",
  game_started: "The game has already started.",
  game_over: "The game is over.",
  game_paused: "The game is paused.",
  not_your_turn: seatsTurn,
  turn_played: ({ turn }: Values) => `Turn ${turn} is over.`,
  turn_chosen: ({ turn, options, distance }: Values) =>
    `Turn ${turn} is over. Of ${options}, the choice was ${distance}.`,
  choice_awaited: ({ options }: Values) => `Choose one of ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "Someone else judges this answer.",
  typed_answer_too_long: "That answer is too long.",
  deck_unreadable: "The questions cannot be read just now.",

  // Hosting.
  not_host: hostOnly,
  restart_needs_seat: "Only the host or a player can restart.",
  restart_needs_host: hostOnly,
  not_in_lobby: "That can only be done before a game starts.",
  no_empty_seat: "No seat is empty.",
  seat_empty: ({ seat }: Values) => `Seat ${seat} is empty.`,
  seat_taken: ({ seat }: Values) => `Seat ${seat} is taken, so it must stay.`,
  own_seat: "That is your own seat.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "A bot keeps its name.",
  name_invisible: "Type a name.",
  names_are_given: "Here, everyone is given a name.",
  questions_need_private_room: "Only a private room can have questions.",
  player_too_old: ({ name }: Values) => `${name} must reload the page to play by these rules.`,
  round_not_started: "The round has not started.",
  round_started: "The round has already started.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "People have sat down, so the tables cannot change size.",
  table_gone: tableGone,
  no_such_table: tableGone,

  // Limits and the server.
  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Too many wrong codes. Try again in a moment.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Too many devices on your network are connected.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "The server does not allow play from this address.",
  body_too_large: "That is too big to send.",
  no_such_game: "This game has not finished, or is no longer kept.",
  record_damaged: "This game’s record is damaged.",
  record_too_new: "This game is too new for this server.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

/** Likewise, for boards and files. In English the page shows the server's own, fuller sentences. */
export const problemText = {
  // Boards and rules.
  bad_columns: ({ least, most, columns }: Values) =>
    `A board has ${least} to ${most} columns, not ${columns}.`,
  bad_rows: ({ least, most, rows }: Values) => `A board has ${least} to ${most} rows, not ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }: Values) =>
    `Use 1 to ${most_dice} dice of ${least_sides} to ${most_sides} sides.`,
  dice_exceed_board: ({ highest, squares }: Values) =>
    `The dice can roll ${highest}, but the board ends at ${squares}.`,
  doubles_need_dice: "Doubles need more than one die.",
  choice_needs_two_dice: "Choosing a die needs exactly two dice.",
  third_needs_extra_turn: "“The third in a row” needs a roll that gives another turn.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }: Values) => `Only one snake or ladder can start on ${square}.`,
  jumps_loop: ({ square }: Values) => `The snakes and ladders from ${square} go round in a circle.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }: Values) => `Square ${square} can have only one sign.`,
  trap: ({ square }: Values) => `A piece on ${square} could never finish.`,
  game_too_long: ({ rolls }: Values) =>
    `A game would take about ${rolls} rolls. Remove snakes, or add ladders.`,
  game_far_too_long: "A game would hardly ever end. Remove snakes, or add ladders.",
  square_needs_snake: ({ square }: Values) =>
    `Pieces would get stuck on ${square}. Remove its sign.`,
  no_room_for_jumps: "The signs leave no room for snakes and ladders.",
  no_board_so_short: ({ rolls }: Values) =>
    `For ${rolls} rolls, try a smaller board or bigger dice.`,
  no_board_so_long: ({ rolls }: Values) =>
    `For ${rolls} rolls, try a bigger board or smaller dice.`,

  // Board files.
  board_file_too_large: ({ kib }: Values) => `The file can be at most ${kib} KiB.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "The file is empty.",
  not_a_square: ({ text }: Values) => `“${text}” is not a square’s number.`,
  yaml_unreadable: "This cannot be read as YAML or JSON.",
  yaml_more_follows: "Something follows the end of the board.",
  yaml_too_deep: "This is nested too deeply.",
  yaml_stray_comma: "There is a stray comma or “---”.",
  yaml_no_break_space: "Put a plain space after each colon, not a no-break one.",
  yaml_tabs: "Indent with spaces, not tabs.",
  not_a_board: "This is not a board. If it is a table, end its name in “.csv”.",
  unknown_key: ({ text }: Values) => `“${text}” is not known.`,
  misspelt_key: ({ text, key }: Values) => `“${text}” is not known. Did you mean “${key}”?`,
  key_twice: ({ key }: Values) => `“${key}” is given twice.`,
  key_takes_one_value: ({ key }: Values) => `“${key}” takes one value, not a list.`,
  key_takes_squares: ({ key }: Values) => `“${key}” takes a list of squares, such as [12, 33].`,
  key_takes_flag: ({ key, text }: Values) => `“${key}” must be “true” or “false”, not “${text}”.`,
  key_takes_word: ({ key, text, words }: Values) =>
    `“${key}” cannot be “${text}”. Use one of: ${words}.`,
  key_takes_side: ({ key, text }: Values) => `“${key}” must be a number, not “${text}”.`,
  key_not_utf8: ({ key }: Values) => `“${key}” cannot be read. Save the file as UTF-8.`,
  dice_not_one_value: "Write “dice” like 2d6, for two dice of six sides.",
  dice_unreadable: ({ text }: Values) => `Write “dice” like 2d6, not “${text}”.`,
  size_unreadable: ({ text }: Values) => `“size” must be a number of squares, not “${text}”.`,
  size_against_sides: ({ size }: Values) =>
    `A size of ${size} does not match the columns and rows.`,
  size_between_grids: ({ size, below, above }: Values) =>
    `No board has a size of ${size}. Try ${below} or ${above}.`,
  size_beyond_grids: ({ size, nearest }: Values) =>
    `No board has a size of ${size}. Try ${nearest}.`,
  size_is_a_side: ({ side, squares }: Values) =>
    `“size” counts squares: for ${side} × ${side}, write ${squares}.`,
  jump_needs_end: ({ from }: Values) => `The jump from ${from} needs one square to end on.`,
  jump_of_other_kind: ({ text, key }: Values) => `“${text}” does not belong in “${key}”.`,
  snake_not_a_pair: "Each snake needs two squares, such as [[16, 6]].",
  jump_not_a_pair: ({ key }: Values) => `Each of “${key}” needs two squares, such as [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "The table has no jumps. Write one on each line, such as “38,9”.",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }: Values) =>
    `“${text}” does not fit the headings on line ${header}.`,
  line_opens_quote: ({ text }: Values) => `Close the quotation mark in “${text}”.`,
  line_snake_or_ladder: ({ text }: Values) =>
    `Is “${text}” a snake or a ladder? Head its column “Snake top” or “Ladder top”.`,
  line_jump_or_comment: ({ text }: Values) =>
    `Is “${text}” a jump? If so, remove the #. If not, put a space after it.`,
  line_jump_or_title: ({ text, jump }: Values) =>
    `Is “${text}” a jump? If so, write “${jump}”. If not, begin it with #.`,
  line_jump_or_size: ({ text, columns, rows, jump }: Values) =>
    `Is “${text}” the size, ${columns} × ${rows}? If so, remove it. If not, write “${jump}”.`,

  // Notes on a board file.
  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count: skipped }: Values) => `In all, ${skipped} lines or columns were skipped.`,

  // Questions.
  deck_too_large: ({ most, kib }: Values) =>
    `The limit is ${most} questions, in ${kib} KiB. Split them in two.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "The letters cannot be read. Save the file as UTF-8, or as “CSV UTF-8”.",
  deck_empty: "The file has no questions.",
  too_many_cells: ({ most }: Values) => `A row can have at most ${most} cells.`,
  question_missing: "There are answers, but no question.",
  question_too_long: ({ most }: Values) => `A question can have at most ${most} characters.`,
  answer_too_long: ({ most }: Values) => `An answer can have at most ${most} characters.`,
  too_many_answers: ({ most }: Values) => `A question can have at most ${most} answers.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }: Values) => `“${text}” is both right and wrong.`,
  no_such_answer_number: ({ text }: Values) => `“${text}” is not the number of an answer.`,
  no_such_answer_letter: "“ANSWER” must give the letter of an answer above it.",
  no_answer_line: "Add a line such as “ANSWER: A” after the answers.",

  // Notes on a file of questions.
  taken_for_title: "This was read as a title.",
  question_continued: "This was read as part of the question above.",
  first_answer_right: "The first answer was taken as the right one.",
  column_ignored: ({ name }: Values) => `The column “${name}” was skipped.`,
  column_of_wrong_answers: ({ name }: Values) => `The column “${name}” was read as wrong answers.`,
  more_cells_than_header:
    "This has more cells than headings. Put quotes around any that has a comma.",
  asked_aloud: "This has no answer, so the players will judge it.",
  more_notes: "More such lines follow.",
};

export const youngestText = {
  little: "A little game, for the youngest",
  times: (times: number) => `${times}×`,
  speed: (times: number) => `Speed: ${times}×`,
};

export const aidsText = {
  countAlong: "Count along",
  countHint: "After your roll, tap each next square to move your piece.",
  readAloud: "Read aloud",
  tapNext: "Tap the next square",
  stepTo: (square: number) => `Step to ${square}`,
  counted: (square: number, step: number, steps: number) =>
    `On ${square}. Step ${step} of ${steps}.`,
};

export const keptText = {
  shelf: "Your boards",
  unnamed: (squares: number) => `${squares} squares`,
  ownBoard: "A board of your own.",
  unshelve: "Take it off the shelf",
  recent: "Recent games",
  won: (winner: string, others: string[]) => `${winner} won against ${list(others)}.`,
  played: (names: string[]) => `${list(names)} played.`,
  forget: "Forget these games",
};
