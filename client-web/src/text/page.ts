// What the page says, apart from the log, and the parts that are fetched on demand.
// A sentence with a value in it is a function.
import { type Board, ErrorCode, type Jump, type Prospect } from "@ladders/client/proto";
import { count, list, ordinal, withArticle } from "./grammar";

const jumps = (all: Jump[]): string =>
  all.map(({ from, to }) => `${from} to ${to}`).join(", ") || "none";

/** A game that can still be won or lost is never called 0% or 100%. */
const percent = (chance: number): string =>
  `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;

// These follow the order of their enums in proto/, from 1.
const GESTURES = ["", "Wave", "Clap", "Laugh", "Wow", "Cry", "Good luck"];
const LEVELS = ["Normal", "Easy", "Normal", "Hard"];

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
  return parts.filter(Boolean).join(", ");
}

/** For any other refusal, the page shows the server's own sentence. */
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

export const text = {
  language: "en",
  title: "Ladders",
  play: "Play",
  pause: "Pause",
  goOn: "Go on",
  leave: "Leave",
  home: "Back to the start",
  close: "Close",
  done: "Done",
  tryAgain: "Try again",
  copied: "Copied",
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
  notice: { useThisTab: "Bring it back here", someoneElse: "Join as someone else" },

  offeredNames:
    "Otter Panda Tiger Koala Robin Zebra Llama Gecko Bunny Puffin Badger Fox Owl Hippo Lemur Moose Seal Wombat Turtle Bee".split(
      " ",
    ),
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
    placeholder: "Code",
    needCode: "Type the room's code first.",
    join: "Join",
    watch: "Watch",
  },
  boards: {
    board: "Board",
  },
  summary: {
    squares: (squares: number) => `${squares} squares`,
    dice: (dice: number, sides: number) =>
      `${count(dice, "die", "dice")}${sides === 6 ? "" : ` of ${sides} sides`}`,
    choice: "a choice of moves",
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
    qr: "QR code of the invite link",
    loopback:
      "This link works only on this computer. To invite phones on your Wi-Fi, start the server with",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Lobby",
    changeBoard: "Change board",
    seats: "Seats",
    turnTime: "Time for a turn",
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
    dress: "Name and piece",
    remove: (seat: number) => `Remove seat ${seat}`,
    admit: "Let newcomers sit down",
    takeSeat: "Take a seat",
    newRoom: "New room, same board",
    shares: (names: string[]) => `Shares a device with ${list(names)}`,
    resetName: (seat: number) => `Reset the name of seat ${seat}`,
    removed: "Removed",
    readmit: "Allow back",
    seatlessHost: (isThis: boolean, away: boolean) =>
      `Host: ${isThis ? "this screen" : "the TV"}${away ? ", which is away" : ""}`,
  },
  confirm: {
    cancel: "Cancel",
    restart: {
      title: "Restart the game?",
      sentence: "This game will end with no winner.",
      verb: "Restart",
    },
    leave: (alone: boolean, seats: number) => ({
      title: "Leave the game?",
      sentence: alone
        ? "This game will be lost."
        : seats
          ? `You will lose your ${seats > 1 ? "seats" : "seat"} in this game.`
          : "This screen will no longer be the host.",
      verb: "Leave",
    }),
    leaveClass: {
      title: "Leave the class?",
      sentence: "If you come back, your results will start again.",
    },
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
  // Someone without a name is a host without a seat.
  news: {
    joined: (names: string[]) => `${list(names)} joined the game.`,
    left: (names: string[]) => `${list(names)} left the room.`,
    satOut: (names: string[]) => `This game is without ${list(names)}.`,
    removed: (names: string[]) => `The host removed ${list(names)}.`,
    readmitted: (name: string) => `The host allowed ${name} back.`,
    called: (seat: number, name: string) => `Seat ${seat} is now called ${name}.`,
    renamed: (seat: number, name: string) => `The host renamed seat ${seat} to ${name}.`,
    givenNames: (given: boolean) =>
      given ? "The host had everyone given a name." : "The host lets everyone choose a name.",
    hosts: (name = "The TV") => `${name} is now the host.`,
    youHost: "You are now the host.",
    noHost: "The room has no host now.",
    hostAway: (away: boolean) => (away ? "The host is away." : "The host is back."),
    closed: (closed: boolean) => `The host ${closed ? "closed" : "opened"} the room to newcomers.`,
    limit: (seconds: number) =>
      seconds ? `A turn is now limited to ${seconds} s.` : "A turn now has no limit.",
    variant: (sameBoard: boolean) => `The host changed the ${sameBoard ? "rules" : "board"}.`,
    restarted: (name = "The host") => `${name} restarted the game.`,
    rematch: (name = "The host") => `${name} called a rematch.`,
    wantsRematch: (name: string) => `${name} wants a rematch.`,
    covered: "A bot rolled for you while you were away.",
    reopened: "The room has gone on to a new game.",
  },
  players: {
    you: "You",
    host: "Host",
    away: "Away",
    bot: "Bot",
    program: "Program",
    covered: "Bot covering",
    left: "Left",
    owes: "Misses a turn",
    wins: (n: number) => count(n, "win"),
    place: ordinal,
    square: "on square ",
    watching: (n: number) => `${n} watching`,
    chance: (chance: number, exact: boolean) => `${exact ? "" : "~"}${percent(chance)}`,
    toWin: " to win",
    chanceTitle: (exact: boolean) => (exact ? "Chance to win" : "Estimated chance to win"),
    emote: (name: string, gesture: number) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "Roll",
    log: "What has happened",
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
    thrown: (name: string, dice: number[], options: string[]) =>
      `${name} has thrown ${dice.join(" and ")}. ${options.join(". Or: ")}.`,
    secondsLeft: (seconds: number) => `${count(seconds, "second")} left`,
    paused: "Paused",
    isPaused: "The game is paused.",
    asleep: "Everyone is away",
    over: "Game over",
    hostIs: (name: string) => `Host: ${name}`,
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
    licences: "Licences",
  },

  result: {
    title: "Result",
    winner: (name: string) => `${name} wins!`,
    noWinner: "No winner this time",
    timeUp: "Time’s up!",
    rolls: (n: number) => `after ${count(n, "roll")}`,
    places: "Places",
    score: "Games won",
    seeBoard: "See the board",
    replay: "Watch again",
    rematch: "Rematch",
    playAgain: "Play again",
    roundOver: "This round is over. The host starts the next.",
    agreed: (names: string[], asked: boolean) =>
      `${list(names)} ${names.length > 1 ? "want" : "wants"} to play again. ${asked ? "Do you?" : "Waiting for the others."}`,
    lobbyOpen: "The lobby is open for the next game.",
    nextBegun: "The next game has begun.",
    toNext: "To the next game",
  },
  chart: {
    title: "How the chances swung",
    chart: (rolls: number) => `A chart of each seat’s chance to win, over ${count(rolls, "roll")}`,
    lowest: (name: string, chance: number) => `${name}’s chance was once just ${percent(chance)}.`,
  },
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
