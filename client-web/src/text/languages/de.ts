// German.
import { ErrorCode, type Jump } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";

const { count, list, number, percent, plural } = intl<"one" | "other">("de");

const sentences = (all: string[]): string => all.join(" ");

const phrases = (all: string[]): string => all.join(", ");

// "Platz" is always a seat, so a place in a game is a "Rang". The host is "die Spielleitung" (or
// "Leitung" where space is short), which suits anyone and is not mistaken for a "Leiter".
const ordinal = (place: number): string => `${place}.`;

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `von ${from} auf ${to}`)) || "keine";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const squareCount = (n: number): string => count(n, { one: "# Feld", other: "# Felder" });
const minuteCount = (n: number): string => count(n, { one: "# Minute", other: "# Minuten" });
const secondCount = (n: number): string => count(n, { one: "# Sekunde", other: "# Sekunden" });
const questionCount = (n: number): string => count(n, { one: "# Frage", other: "# Fragen" });
const rollCount = (n: number): string => count(n, { one: "# Wurf", other: "# Würfe" });
const rollsDative = (n: number): string => count(n, { one: "# Wurf", other: "# Würfen" });

const GESTURES = ["", "Winken", "Klatschen", "Lachen", "Staunen", "Weinen", "Viel Glück"];
const LEVELS = ["Normal", "Leicht", "Normal", "Schwer"];

const PRESETS = {
  Arcade: "Arcade",
  Classic: "Klassik",
  Little: "Mini",
  Party: "Party",
  Tactics: "Taktik",
};

const hostOnly = "Das kann nur die Spielleitung.";
const paused = "Das Spiel macht Pause.";
const tooFast = "Das war viel auf einmal. Versuch es gleich noch mal.";
const busy = "Der Server hat viel zu tun. Versuch es etwas später noch mal.";
const noSuchRoom =
  "Zu diesem Code gibt es keinen Raum. Vielleicht hast du dich vertippt, oder er ist abgelaufen.";
const roomEnded = "Dieser Raum wurde beendet.";
const namesAreGiven = "Hier bekommen alle einen Namen zugeteilt.";

export const text: Words["text"] = {
  language: "de",
  title: "Leiterspiel",
  sentences,
  phrases,
  play: "Los!",
  pause: "Pause",
  goOn: "Weiter",
  leave: "Verlassen",
  home: "Zur Startseite",
  close: "Schließen",
  done: "Fertig",
  tryAgain: "Neuer Versuch",
  copied: "Kopiert",
  fewer: (what) => `${what}: weniger`,
  more: (what) => `${what}: mehr`,
  connecting: "Einen Moment …",
  unreachable: "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.",
  unreachableYet: "Der Server ist nicht erreichbar. Wir versuchen es weiter …",
  interruption: {
    offline: "Verbinde neu …",
    outage: "Der Server kann gerade nicht speichern. Das Spiel geht von selbst weiter.",
  },
  outdated: {
    client: "In diesem Raum gelten Regeln, die neuer sind als diese Seite.",
    server: "Dieser Server ist zu alt für diese Regeln und würde ohne sie spielen.",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: noSuchRoom,
    [ErrorCode.ROOM_FULL]: "Dieser Raum ist voll, darum kannst du nur zusehen.",
    [ErrorCode.ROOM_CLOSED]: "Dieser Raum nimmt niemanden mehr auf, darum kannst du nur zusehen.",
    [ErrorCode.BAD_TOKEN]: "Dieser Raum ist abgelaufen.",
    [ErrorCode.NOT_HOST]: hostOnly,
    [ErrorCode.PAUSED]: paused,
    [ErrorCode.RATE_LIMITED]: tooFast,
    [ErrorCode.BUSY]: busy,
    [ErrorCode.REPLACED]: "Dein Spiel läuft jetzt in einem anderen Tab.",
    [ErrorCode.REMOVED]:
      "Die Spielleitung hat dich aus diesem Raum entfernt. Du kannst nur noch zusehen.",
    [ErrorCode.ROOM_ENDED]: roomEnded,
  },
  notice: { useThisTab: "Hier weiterspielen", someoneElse: "Als andere Person beitreten" },

  offeredNames: [
    "Otter",
    "Panda",
    "Tiger",
    "Koala",
    "Igel",
    "Zebra",
    "Alpaka",
    "Gecko",
    "Hase",
    "Pinguin",
    "Dachs",
    "Fuchs",
    "Uhu",
    "Delfin",
    "Luchs",
    "Elch",
    "Robbe",
    "Löwe",
    "Falke",
    "Biene",
  ],
  looks: {
    yours: "Dein Name",
  },

  welcome: {
    solo: "Solo",
    multiplayer: "Zusammen",
    continue: "Weiterspielen",
    continueGroup: "Zurück zur Klasse",
  },
  join: {
    placeholder: "Code",
    needCode: "Gib zuerst den Raumcode ein.",
    join: "Beitreten",
    watch: "Zusehen",
  },
  boards: {
    board: "Brett",
    presets: PRESETS,
  },
  summary: {
    squares: squareCount,
    dice: (dice, sides) => `${dice} Würfel${sides === 6 ? "" : ` mit ${sides} Seiten`}`,
    choice: "Züge zur Wahl",
    enter: (sides) => `Start nur mit einer ${sides}`,
    thirdIsLost: "der dritte Wurf in Folge verfällt",
    thirdGoesBack: "beim dritten Wurf in Folge zurück zum Start",
    places: "alle Ränge werden ausgespielt",
  },
  levels: {
    label: "So stark sind die Bots",
    ofNewBots: "So stark sind neue Bots",
    names: LEVELS,
    is: (level) => `Neue Bots: ${LEVELS[level]}`,
  },

  invite: {
    code: "Raumcode",
    copy: "Link kopieren",
    watchLink: "Link zum Zusehen kopieren",
    watchLinkCopied: "Link kopiert. Er ist nur zum Zusehen.",
    qr: "QR-Code der Einladung",
    loopback:
      "Dieser Link geht nur auf diesem Computer. Um Handys in deinem WLAN einzuladen, starte den Server mit",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Lobby",
    changeBoard: "Brett ändern",
    seats: "Plätze",
    turnTime: "Zeitlimit pro Zug",
    limit: (seconds) => (seconds ? `${seconds} s` : "Ohne"),
    limitIs: (seconds) => (seconds ? `Zeitlimit pro Zug: ${seconds} s` : "Kein Zeitlimit pro Zug"),
    givenNames: "Allen einen Tiernamen geben",
    botsFill: "Auf freie Plätze setzen sich Bots.",
    waiting: "Warten auf die Spielleitung",
    startsIn: (seconds) => (seconds ? `Start in ${seconds} …` : "Es geht los …"),
    lastGame: "Letztes Spiel",
  },
  seats: {
    list: "Plätze",
    empty: "Freier Platz",
    addBot: "Bot dazuholen",
    addPerson: "Noch jemand an diesem Gerät",
    dress: "Name und Figur",
    remove: (seat) => `Platz ${seat} entfernen`,
    admit: "Neue dürfen mitspielen",
    takeSeat: "Platz nehmen",
    newRoom: "Neuer Raum, gleiches Brett",
    shares: (names) => `Teilt ein Gerät mit ${list(names)}`,
    resetName: (seat) => `Namen auf Platz ${seat} zurücksetzen`,
    removed: "Entfernt",
    readmit: "Zulassen",
    seatlessHost: (isThis, away) =>
      `Spielleitung: ${isThis ? "dieser Bildschirm" : "der Fernseher"}${away ? ", gerade weg" : ""}`,
  },
  confirm: {
    cancel: "Abbrechen",
    restart: {
      title: "Spiel neu starten?",
      sentence: "Dieses Spiel endet dann, ohne dass jemand gewinnt.",
      verb: "Neustart",
    },
    leave: (alone, seats) => ({
      title: "Spiel verlassen?",
      sentence: alone
        ? "Dieser Spielstand geht dann verloren."
        : seats
          ? plural(seats, {
              one: "Du verlierst deinen Platz in diesem Spiel.",
              other: "Ihr verliert eure Plätze in diesem Spiel.",
            })
          : "Dieser Bildschirm gibt dann die Spielleitung ab.",
      verb: "Verlassen",
    }),
    leaveClass: {
      title: "Klasse verlassen?",
      sentence: "Wenn du wiederkommst, zählen deine Ergebnisse von vorn.",
    },
    remove: (names, underWay, mine) => {
      const many = names.length > 1;
      return {
        title: many ? "Alle entfernen?" : "Diese Person entfernen?",
        sentence: [
          many
            ? `${list(names)} teilen sich ein Gerät und gehen darum zusammen.`
            : `${list(names)} spielt dann nicht mehr mit.`,
          underWay && (many ? "Bots übernehmen die Plätze." : "Ein Bot übernimmt den Platz."),
          !mine && "Wer entfernt wurde, kann nur zusehen, bis du „Zulassen“ wählst.",
        ]
          .filter(Boolean)
          .join(" "),
        verb: "Entfernen",
      };
    },
  },
  news: {
    joined: (names) =>
      `${list(names)} ${plural(names.length, { one: "spielt", other: "spielen" })} jetzt mit.`,
    left: (names) =>
      `${list(names)} ${plural(names.length, { one: "hat", other: "haben" })} den Raum verlassen.`,
    satOut: (names) => `Dieses Spiel läuft ohne ${list(names)}.`,
    removed: (names) => `Die Spielleitung hat ${list(names)} entfernt.`,
    readmitted: (name) => `Die Spielleitung hat ${name} wieder zugelassen.`,
    called: (seat, name) => `Der Name auf Platz ${seat} ist jetzt ${name}.`,
    renamed: (seat, name) =>
      `Die Spielleitung hat den Namen auf Platz ${seat} in ${name} geändert.`,
    givenNames: (given) =>
      given
        ? "Die Spielleitung hat allen einen Namen zugeteilt."
        : "Die Spielleitung lässt alle ihren Namen selbst wählen.",
    hosts: (name) => `${name ?? "Der Fernseher"} leitet jetzt das Spiel.`,
    youHost: "Du leitest jetzt das Spiel.",
    noHost: "Der Raum hat jetzt keine Spielleitung.",
    hostAway: (away) =>
      away ? "Die Spielleitung ist gerade weg." : "Die Spielleitung ist wieder da.",
    closed: (closed) =>
      `Die Spielleitung hat den Raum für Neue ${closed ? "geschlossen" : "geöffnet"}.`,
    limit: (seconds) =>
      seconds
        ? `Ein Zug darf jetzt höchstens ${seconds} s dauern.`
        : "Ein Zug darf jetzt beliebig lange dauern.",
    variant: (sameBoard) =>
      `Die Spielleitung hat ${sameBoard ? "die Regeln" : "das Brett"} geändert.`,
    restarted: (name) => `${name ?? "Die Spielleitung"} hat das Spiel neu gestartet.`,
    rematch: (name) => `${name ?? "Die Spielleitung"} hat eine Revanche gestartet.`,
    wantsRematch: (name) => `${name} möchte eine Revanche.`,
    covered: "Ein Bot hat für dich gewürfelt, als du weg warst.",
    reopened: "Im Raum geht es mit einem neuen Spiel weiter.",
  },
  players: {
    you: "Du",
    host: "Leitung",
    away: "Weg",
    bot: "Bot",
    program: "Programm",
    covered: "Bot hilft aus",
    left: "Gegangen",
    owes: "Setzt aus",
    wins: (n) => count(n, { one: "# Sieg", other: "# Siege" }),
    place: ordinal,
    square: "auf Feld ",
    watching: (n) => count(n, { one: "# sieht zu", other: "# sehen zu" }),
    chance: (chance, exact) => `${exact ? "" : "~"}${odds(chance)}`,
    toWin: " Chance",
    chanceTitle: (exact) => (exact ? "Gewinnchance" : "Geschätzte Gewinnchance"),
    emote: (name, gesture) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "Würfeln",
    log: "Was bisher geschah",
    board: (squares, { ladders, snakes }) =>
      `Ein Brett mit ${squares} Feldern. Leitern: ${jumps(ladders)}. Schlangen: ${jumps(snakes)}.`,
    ready: "Auf die Plätze …",
    whoStarts: "Wer fängt an?",
    starts: (name) => `${name} fängt an!`,
    yourTurn: "Du bist dran!",
    titleOnTurn: "Du bist dran! · Leiterspiel",
    turnOf: (name) => `${name} ist dran`,
    yourChoice: "Wähle deinen Zug!",
    choiceOf: (name) => `${name} wählt einen Zug`,
    options: "Züge",
    option: ({ distance, lands, ends, rollsAgain, owesTurn }, from, bumped) =>
      phrases(
        [
          `${squareCount(distance)} ziehen`,
          lands === from && ends === from ? `auf ${from} bleiben` : `bis Feld ${lands}`,
          ends !== lands && `dann ${ends > lands ? "hoch" : "runter"} auf ${ends}`,
          bumped.length > 0 && `${list(bumped)} rauswerfen`,
          rollsAgain && "noch mal würfeln",
          owesTurn && "einmal aussetzen",
        ].filter((part) => part !== false),
      ),
    thrown: (name, dice, options) =>
      `${name} hat ${list(dice)} gewürfelt. ${options.join(". Oder: ")}.`,
    secondsLeft: (seconds) => `Noch ${secondCount(seconds)}`,
    paused: "Pause",
    isPaused: paused,
    asleep: "Alle sind weg",
    over: "Spiel vorbei",
    hostIs: (name) => `Spielleitung: ${name}`,
    emotes: "Smileys",
    gestures: GESTURES,
  },
  settings: {
    title: "Einstellungen",
    sound: "Ton",
    tutorial: "Anleitung",
    tutorialTitle: "So wird gespielt",
    restart: "Neustart",
    hostRestarts: "Nur die Spielleitung kann ein laufendes Spiel neu starten.",
    chances: "Chancen zeigen",
    language: "Sprache",
    licences: "Lizenzen",
  },

  result: {
    title: "Ergebnis",
    winner: (name) => `${name} gewinnt!`,
    noWinner: "Diesmal gewinnt niemand",
    timeUp: "Die Zeit ist um!",
    rolls: (n) => `nach ${rollsDative(n)}`,
    places: "Rangliste",
    score: "Siege",
    seeBoard: "Brett zeigen",
    replay: "Rückblick",
    rematch: "Revanche",
    playAgain: "Noch mal",
    roundOver: "Diese Runde ist vorbei. Die Spielleitung startet die nächste.",
    agreed: (names, asked) =>
      `${list(names)} ${plural(names.length, { one: "möchte", other: "möchten" })} noch mal spielen. ${asked ? "Du auch?" : "Wir warten auf die anderen."}`,
    lobbyOpen: "Die Lobby ist für das nächste Spiel geöffnet.",
    nextBegun: "Das nächste Spiel hat begonnen.",
    toNext: "Zum nächsten Spiel",
  },
  chart: {
    title: "Das Auf und Ab der Chancen",
    chart: (rolls) => `Ein Diagramm mit den Gewinnchancen aller Plätze über ${rollCount(rolls)}`,
    lowest: (name, chance) => `${name} hatte zwischendurch nur noch ${odds(chance)} Chance.`,
  },
  check: {
    checking: "Würfel werden geprüft …",
    failed: "Würfel ungeprüft: neuer Versuch",
    lost: "Würfel ungeprüft: Protokoll fehlt",
    verdicts: {
      verified: "Würfel bestätigt",
      consistent: "Würfel stimmig",
      forged: "Würfel gezinkt",
      unsupported: "Würfel ungeprüft: Spiel zu neu",
    },
  },
};

export const narration: Words["narration"] = {
  starts: (name, spun) =>
    spun ? `Das Glücksrad entscheidet: ${name} fängt an.` : `${name} fängt an.`,
  covered: (name) => `Ein Bot spielt für ${name}.`,
  rolls: (name, dice, distance) => {
    const total = dice.reduce((sum, face) => sum + face, 0);
    if (dice.length < 2) return `${name} würfelt eine ${total}.`;
    return distance
      ? `${name} würfelt ${list(dice)} und nimmt die ${distance}.`
      : `${name} würfelt ${list(dice)}, zusammen ${total}.`;
  },
  keptOut: (sides) => `Los geht es erst mit einer ${sides}.`,
  thirdStays: (on) => `Dreimal in Folge! Die Figur bleibt auf ${on}.`,
  thirdGoesBack: "Dreimal in Folge! Zurück zum Start.",
  walk: (from, to) => `Es geht von ${from} auf ${to}.`,
  bounce: (from, to) =>
    from === to
      ? `Zu weit! Wieder zurück auf ${to}.`
      : `Zu weit! Von ${from} zum Ziel und zurück auf ${to}.`,
  stay: (_, on) => `Zu weit! Die Figur bleibt auf ${on}.`,
  ladder: (from, to) => `Juhu, eine Leiter! Von ${from} hoch auf ${to}.`,
  snake: (from, to) => `Hoppla, eine Schlange! Von ${from} runter auf ${to}.`,
  miss: (_, on) => `Oje! Feld ${on} heißt: einmal aussetzen.`,
  bump: (name) => `Rausgeworfen! ${name} muss zurück zum Start.`,
  doubleMove: "Ein Doppelzug!",
  again: (name) => `${name} darf noch mal würfeln.`,
  finished: (name) => `${name} ist im Ziel!`,
  skipped: (name) => `${name} setzt aus.`,
  notShown: (moves) =>
    count(moves, { one: "# Zug wird nicht gezeigt.", other: "# Züge werden nicht gezeigt." }),
  standsOn: (name, square) =>
    square ? `${name} steht auf Feld ${square}.` : `${name} steht am Start.`,
  wins: (name) => `${name} gewinnt das Spiel!`,
  placed: (name, place) => `${name} kommt auf Rang ${place}.`,
  timeUp: "Die Zeit ist um.",
  noWinner: "Das Spiel endet, ohne dass jemand gewinnt.",
};

type Throw = Parameters<Words["ruleText"]["extraTurn"]["lesson"]>[0];

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return dice > 2 ? "lauter gleiche Zahlen" : "einen Pasch";
  if (dice === 2) return `einen ${sides}er-Pasch`;
  return dice > 1 ? `lauter ${sides}er` : `eine ${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "Würfel" },
  sides: { label: "Seiten" },
  choice: { label: "Einen Würfel oder die Summe wählen" },
  overshoot: {
    label: "Übers Ziel hinaus",
    stay: "Bleiben",
    bounce: "Zurück",
    win: "Sieg",
    bounceLesson: "Würfelst du vor dem Ziel zu hoch, ziehst du den Rest rückwärts.",
    stayLesson: (oneDie) =>
      `Würfelst du vor dem Ziel zu hoch, bleibst du stehen.${oneDie ? " Ganz kurz davor nimmst du nur einen Würfel." : ""}`,
  },
  extraTurn: {
    label: "Noch mal würfeln",
    lesson: (what) => `Würfelst du ${throwName(what)}, bist du noch mal dran.`,
  },
  thirdInARow: {
    label: "Der dritte Wurf in Folge",
    counts: "Zählt",
    loseTurn: "Verfällt",
    backToStart: "Zum Start",
    lesson: (what, back) =>
      `Würfelst du dreimal in Folge ${throwName(what)}, ${back ? "musst du zurück zum Start" : "verfällt der dritte Wurf"}.`,
  },
  enter: {
    label: "Start nur mit der höchsten Zahl",
    lesson: (dice, sides) =>
      `Du brauchst ${dice > 1 ? "auf einem der Würfel " : ""}eine ${sides}, um den Start zu verlassen.`,
  },
  places: {
    label: "Um Rang 2 und 3 weiterspielen",
    lesson: "Hat jemand gewonnen, spielen die anderen um die übrigen Ränge weiter.",
  },
  doubleMove: {
    label: "Zweimal ziehen",
    lesson: (what) => `Würfelst du ${throwName(what)}, ziehst du zweimal.`,
  },
  collisions: {
    label: "Andere rauswerfen",
    lesson: "Landest du auf einer anderen Figur, muss sie zurück zum Start.",
  },
  firstPlayer: {
    label: "Auslosen, wer anfängt",
    lesson: "Das Glücksrad entscheidet, wer anfängt.",
  },
};

export const triggerText: Words["triggerText"] = {
  never: "Nie",
  top: (dice, sides) =>
    dice === 2 ? `${sides}er-Pasch` : dice > 2 ? `Nur ${sides}er` : `Bei ${sides}`,
  doubles: "Pasch",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1
      ? "Würfle, zähle die Augen zusammen und hüpfe so viele Felder vor."
      : "Würfle und hüpfe so viele Felder vor, wie der Würfel zeigt.",
  choose: "Wirf zwei Würfel. Nimm eine der Zahlen oder beide zusammen: Du hast die Wahl!",
  ladder: "Landest du unten an einer Leiter, kletterst du hinauf!",
  snake: "Landest du auf dem Kopf einer Schlange, rutschst du an ihr hinunter.",
  win: (last, orPast) =>
    orPast
      ? `Wer zuerst auf Feld ${last} oder darüber hinaus kommt, gewinnt.`
      : `Wer zuerst genau auf Feld ${last} landet, gewinnt.`,
  extraSquare: "Landest du auf diesem Zeichen, würfelst du noch mal.",
  missedSquare: "Landest du auf diesem Zeichen, setzt du einmal aus.",
};

const COLOURS = ["", "Rot", "Blau", "Gelb", "Grün", "Lila", "Orange"];
const PIECES = ["", "Bauer", "Springer", "Turm", "Läufer", "Dame", "König"];

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `Name ${seat}`,
  change: (whose) => `Figur wählen (${whose})`,
  piece: "Figur",
  outfit: (colour, piece) => `${PIECES[piece]} in ${COLOURS[colour]}`,
  nameless: namesAreGiven,
  tooLong: (fitted) => `Zu lang. Daraus wird „${fitted}“.`,
};

export const choicesText: Words["choicesText"] = {
  choices: "Auswahl",
  against: "Gegen",
  bots: (n) => count(n, { one: "# Bot", other: "# Bots" }),
  justWatch: "Zusehen",
  how: "Mit wem?",
  ways: {
    device: "Dieses Gerät",
    room: "Neuer Raum",
    class: "Ganze Klasse",
    join: "Raum finden",
    quick: "Sofort spielen",
  },
  howMany: "Wie viele?",
  people: (n) => count(n, { one: "# Person", other: "# Leute" }),
  quick:
    "Triff andere, die gerade ein Spiel suchen. Nach zehn Sekunden setzen sich Bots auf die freien Plätze.",
  class:
    "Bis zu 200 Leute treten über einen Link bei und werden auf Tische verteilt. Dieser Bildschirm zeigt alle.",
  tableSize: "Plätze pro Tisch",
  listed: "Als offenen Raum für alle zeigen",
  tv: "Dieser Bildschirm ist nur der Fernseher",
};

export const roomListText: Words["roomListText"] = {
  listed: "Offene Räume",
  none: "Gerade gibt es keine offenen Räume.",
  free: (seats, closed, begun) =>
    `${closed ? "Geschlossen" : seats ? count(seats, { one: "# Platz frei", other: "# Plätze frei" }) : "Voll"}${begun ? ", läuft schon" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "Live bei einem Spiel zusehen",
  another: "Anderes Spiel",
  noOther: "Gerade läuft kein anderes Spiel.",
  none: "Gerade läuft kein öffentliches Spiel. Bleib ruhig da, das nächste erscheint hier von selbst.",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: {
      name: PRESETS.Arcade,
      blurb: "Eine 6 bringt einen Extrawurf. Achtung, letzte Schlange!",
    },
    classic: { name: PRESETS.Classic, blurb: "Ein Würfel, keine Überraschungen." },
    party: { name: PRESETS.Party, blurb: "Zwei Würfel, Rauswerfen und Sonderfelder." },
    tactics: { name: PRESETS.Tactics, blurb: "Zwei Würfel, und du wählst den Zug." },
    little: { name: PRESETS.Little, blurb: "Dreißig Felder für die Kleinsten." },
  },
  own: { name: "Aktuell", blurb: "Brett und Regeln dieses Raums." },
  custom: "Deine eigene Mischung.",
  more: "Mehr",
  preview: "Das gewählte Brett",
  size: "Felder",
  shuffle: "Mischen",
  length: (rolls) => `Etwa ${rollCount(rolls)} bis ins Ziel.`,
  editor: "Eigenes Brett bauen",
  editThis: "Im Editor öffnen",
};

export const replayText: Words["replayText"] = {
  play: "Abspielen",
  missing:
    "Zu diesem Link gibt es kein beendetes Spiel. Vielleicht läuft es noch, oder es ist zu alt und wurde gelöscht.",
  lost: "Das Protokoll dieses Spiels ist verloren: Die Daten auf dem Server sind beschädigt.",
  slider: "Stelle im Spiel",
  position: (roll, rolls) => `Wurf ${roll} von ${rolls}`,
  speed: "Tempo",
  times: (speed) => `${number(speed)}×`,
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "etwa "}${count(Number(all.toFixed(all < 1 ? 1 : 0)), { one: "# Punkt", other: "# Punkte" })}`;
}

export const reviewText: Words["reviewText"] = {
  title: "Verschenkte Chancen",
  waiting: "Die Züge werden ausgewertet …",
  failed: "Die Züge lassen sich gerade nicht auswerten.",
  unit: "Ein Punkt ist 1 % Gewinnchance.",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `${name} hat bei Wurf ${roll} die ${distance} genommen. Die ${best} wäre um ${points(cost, exact)} besser gewesen.`,
  flawless: (names) =>
    `${list(names)} ${plural(names.length, { one: "hat", other: "haben" })} keine große Chance verschenkt.`,
  goTo: (name, roll) => `Bei Wurf ${roll} hat ${name} die größte Chance verschenkt`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported:
      "Das Protokoll dieses Spiels stammt aus einer neueren Version. Diese Seite kann es darum nicht prüfen.",
    verified:
      "Alle Würfe stimmen, und dieses Gerät hat die Würfel mitgeschüttelt. Der Server kann sich die Würfe nicht ausgesucht haben.",
    noStir:
      "Alle Würfe passen zum versiegelten Geheimnis des Servers. Mehr kann dieses Gerät nicht bestätigen, denn es hat nicht vermerkt, dass es mitgeschüttelt hat.",
    leftOut:
      "Alle Würfe passen zum versiegelten Geheimnis des Servers. Aber ein Beitrag dieses Geräts wurde weggelassen. Der Server könnte sich die Würfe also ausgesucht haben.",
  },
  faults: {
    malformed: "Das Protokoll ist unvollständig oder hat ein Format, das diese Seite nicht kennt.",
    commitment: "Das Protokoll gehört nicht zu dem Spiel, dessen Siegel dieses Gerät gesehen hat.",
    secret: "Der Server hat ein anderes Geheimnis aufgedeckt, als er versiegelt hatte.",
    setup: "Brett, Regeln oder Plätze wurden geändert, als sie schon feststanden.",
    first: "Der falsche Platz hat angefangen.",
    stirs: "Im Protokoll stehen andere Beiträge als die, mit denen das Spiel begann.",
    strayStir:
      "Ein Beitrag zu den Würfeln steht an der falschen Stelle oder kam von jemandem ohne Platz.",
    die: (roll, face, due) =>
      `Wurf ${roll} zeigte eine ${face}, das Geheimnis ergibt aber eine ${due}.`,
    move: (roll) => `Wurf ${roll} im Protokoll ist nicht der, den dieses Gerät gesehen hat.`,
    distance: (roll) => `Bei Wurf ${roll} passt der Zug weder zu einem der Würfel noch zur Summe.`,
    end: "Das Protokoll endet anders als das Spiel.",
  },
  how: "Vor dem Spiel hat der Server ein Geheimnis versiegelt. Dann hat jedes mitspielende Gerät eigene Zufallszahlen beigetragen. Aus beidem ergibt sich jeder Wurf. Jetzt ist das Geheimnis aufgedeckt, und dieses Gerät hat alle Würfe nachgerechnet.",
  limits:
    "Wer den Server betreibt, könnte trotzdem die Würfe vorhersehen, ein Spiel abbrechen oder selbst Platz nehmen und Beiträge ausprobieren, bis einer passt. Auch diese Seite kommt von dort.",
  command: "So prüfst du das Spiel ohne diese Seite, auch jeden einzelnen Schritt:",
  copyLink: "Link zum Spiel kopieren",
};

export const tableText: Words["tableText"] = {
  table: (number) => `Tisch ${number}`,
  round: (number) => `Runde ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) =>
    `Noch ${minuteCount(Math.floor(seconds / 60))} und ${secondCount(seconds % 60)}`,
  placesSoFar: (name, places) => `${name} kam bisher auf Rang ${list(places)}.`,
  name: {
    ask: "Wie heißt du?",
    accept: "Das bin ich",
    change: "Namen ändern",
  },
  companion: {
    name: "Name der Person",
    add: "Dazuholen",
    willMove: "Dieser Tisch ist voll, darum wechselt ihr zusammen an einen anderen.",
    notNow:
      "Dieser Tisch ist voll, und bei einem Wechsel würdest du dein Spiel oder deine Ergebnisse verlieren. Die Person kann mit einem anderen Gerät beitreten.",
    closed: "Die Spielleitung hat die Klasse für Neue geschlossen.",
  },
};

export const wallText: Words["wallText"] = {
  title: "Die ganze Klasse",
  ended: "Diese Klasse wurde beendet. Ihre Namen und Ergebnisse sind gelöscht.",
  notHost: "Dieser Link für die Spielleitung stimmt nicht, darum kannst du nur zusehen.",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "Diese Klasse ist voll, darum kannst du nur zusehen.",
    [ErrorCode.ROOM_CLOSED]: "Diese Klasse nimmt niemanden mehr auf, darum kannst du nur zusehen.",
    [ErrorCode.REMOVED]:
      "Die Spielleitung hat dich aus dieser Klasse entfernt. Du kannst nur noch zusehen.",
  },
  tables: "Tische",
  allTables: "Alle Tische",
  nobodyYet: "Wer beitritt, erscheint hier mit Namen.",
  here: (people) => count(people, { one: "# Person", other: "# Leute" }),
  roundOver: (number) => `Runde ${number} ist vorbei`,
  invite: {
    title: "So machst du mit",
    closed: "Für Neue geschlossen",
  },
  status: {
    empty: "Leer",
    starting: "Startet …",
    timeUp: "Zeit um",
    finished: "Fertig",
    asleep: "Alle weg",
    waited: (seconds) =>
      `Wartet ${seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`}`,
  },
  controls: {
    label: "Steuerung",
    start: "Start",
    // Short, so that three of these fit in a row on a phone.
    endRound: "Beenden",
    nextRound: "Neue Runde",
    people: "Leute",
    results: "Ergebnis",
    options: "Optionen",
  },
  endRound: {
    title: "Runde beenden?",
    sentence: (games) =>
      `${count(games, { one: "# Spiel endet", other: "# Spiele enden" })} sofort. Die Ränge richten sich nach den erreichten Feldern.`,
  },
  nextRound: {
    title: "Weiter zur nächsten Runde?",
    sentence: (games) =>
      `${count(games, { one: "# Spiel läuft", other: "# Spiele laufen" })} noch. Du kannst die Ränge nach den erreichten Feldern vergeben.`,
    rank: "Werten",
    drop: "Nicht werten",
  },
  people: {
    none: "Noch ist niemand da.",
    rename: (name) => `${name} umbenennen`,
    newName: "Neuer Name",
    save: "Ändern",
    reset: "Tiernamen geben",
    remove: (name) => `${name} entfernen`,
    forget: (name) => `Ergebnisse von ${name} löschen`,
    forgetTitle: "Diese Ergebnisse löschen?",
    forgetSentence: (name) => `Die Spiele von ${name} stehen dann nicht mehr in den Ergebnissen.`,
    forgetVerb: "Löschen",
  },
  options: {
    roundTime: "Rundenlimit in Minuten",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "Ohne"),
    fromNow: "Ein neues Limit zählt ab jetzt.",
    tableSize: "Plätze pro Tisch",
    hostLink: "Auf anderem Gerät leiten",
    endGroup: "Klasse beenden",
  },
  hostLink: {
    warning:
      "Wer diesen Link öffnet, kann alles tun, was du kannst. Zeig ihn nicht, solange andere diesen Bildschirm sehen.",
    show: "QR-Code zeigen",
    copy: "Link zum Leiten kopieren",
    notCopied: "Dieser Browser konnte den Link nicht kopieren.",
    qr: "QR-Code des Links für die Spielleitung",
  },
  endGroup: {
    title: "Klasse beenden?",
    sentence:
      "Alle Spiele enden, und alle Namen und Ergebnisse werden gelöscht. Lade die Ergebnisse vorher herunter, wenn du sie behalten willst.",
  },
  results: {
    none: "Ergebnisse gibt es erst, wenn ein Spiel zu Ende ist.",
    download: "Als Tabelle herunterladen",
    file: (code) => `leiterspiel-${code}.csv`,
    name: "Name",
    table: "Tisch",
    games: "Spiele",
    wins: "Siege",
    places: (places) => phrases(places.map(ordinal)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `Zeile ${line}: ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "Schlange" : "Leiter"} von ${from} auf ${to}`;

const marks = { extra: "Extrawurf", missed: "Aussetzen" };

export const editorText: Words["editorText"] = {
  title: "Brett bauen",
  back: "Zurück",
  undo: "Rückgängig",
  redo: "Wiederholen",
  undone: "Rückgängig gemacht.",
  redone: "Wiederholt.",

  tools: { jump: "Malen", extra: marks.extra, missed: marks.missed, erase: "Löschen" },
  hints: {
    jump: "Zieh nach oben für eine Leiter, nach unten für eine Schlange.",
    extra: "Wähle die Felder, auf denen man noch mal würfelt.",
    missed: "Wähle die Felder, auf denen man aussetzt.",
    erase: "Wähle die Schlange, die Leiter oder das Zeichen zum Löschen.",
  },
  touchHint: "Tippe auf beide Enden einer Schlange oder Leiter, oder halte gedrückt und zieh.",
  keys: "Die Pfeiltasten bewegen, Enter wählt ein Feld, Esc bricht ab und Entf löscht.",
  squares: "Felder",
  square: (square) => `Feld ${square}`,
  jump: jumpName,
  marks,
  atFault: "macht das Brett unspielbar",
  started: (square) => `Anfang auf Feld ${square}. Wähle jetzt das Ende.`,
  cancelled: "Es wurde nichts gemalt.",
  addedJump: (jump) => `${jumpName(jump)} hinzugefügt.`,
  erasedJump: (jump) => `${jumpName(jump)} gelöscht.`,
  addedMark: (kind, square) => `„${marks[kind]}“ auf Feld ${square} hinzugefügt.`,
  erasedMark: (kind, square) => `„${marks[kind]}“ auf Feld ${square} gelöscht.`,
  nothingToErase: (square) => `Auf Feld ${square} ist nichts.`,

  verdict: "Spieldauer",
  judging: "Die Spieldauer wird berechnet …",
  unjudged: "Noch nicht geprüft",
  unplayable: "Dieses Brett ist nicht spielbar",
  unplayableBecause: (problem) => `Dieses Brett ist nicht spielbar. ${problem}`,
  meanRolls: (rolls) => `Etwa ${rollCount(rolls)} bis ins Ziel`,
  spread: (median, least) => `In jedem zweiten Spiel höchstens ${median}, im besten Fall ${least}.`,
  minutes: (minutes) => `Zu zweit dauert das etwa ${minuteCount(minutes)}.`,

  actions: "Dieses Brett verwenden",
  play: "Raum starten",
  open: "Öffnen",
  save: "Sichern",
  share: "Teilen",
  print: "Drucken",
  fileStem: "brett",
  opened: (file, notes) => sentences([`${file} wurde geöffnet.`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `Zeile ${line} wurde als Größe gelesen: ${columns} × ${rows}.`,
  saved: (file) => `Als ${file} gesichert.`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `${file} braucht ein Brett mit mindestens ${needed} Feldern, dieses hat nur ${squares}.`,
      line,
    ),
  enlarge: ({ columns, rows }) => `Auf ${columns} × ${rows} vergrößern und öffnen`,
  dismiss: "Schließen",
  shareTitle: "Dieses Brett teilen",
  shareHint:
    "Der Link enthält das ganze Brett samt Regeln. Wer ihn öffnet, bekommt eine eigene Kopie.",
  link: "Link zu diesem Brett",
  copyLink: "Link kopieren",
  openedLink: "Geteiltes Brett geöffnet. „Rückgängig“ holt zurück, was vorher hier war.",
  brokenLink:
    "Dieser Link enthält kein Brett. Vielleicht wurde er abgeschnitten. Lass ihn dir noch mal schicken.",

  ideas: "Vorlagen",
  aim: "Dauer in Minuten",
  anyLength: "Egal",
  generate: "Erzeugen",
  generated: (minutes) => `Mit diesem Brett dauert es etwa ${minuteCount(minutes)}.`,
  outOfReach: (wanted, usual) =>
    `Für etwa ${minuteCount(wanted)} wurde kein Brett gefunden. Bei dieser Größe und diesen Regeln dauert ein Spiel meist etwa ${minuteCount(usual)}. Probiere ${wanted > usual ? "ein größeres Brett oder Würfel mit weniger Seiten" : "ein kleineres Brett oder Würfel mit mehr Seiten"}.`,
  overtaken: "Es wurde nichts erzeugt, weil sich Brett oder Regeln inzwischen geändert haben.",
  clear: "Leer",
  replaced: "„Rückgängig“ holt das vorige Brett zurück.",
  recent: "Aus anderen Tabs und von früher",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `Zurück zu ${name || "einem Brett"}: ${columns} mal ${rows}, ${count(ladders.length, { one: "# Leiter", other: "# Leitern" })}, ${count(snakes.length, { one: "# Schlange", other: "# Schlangen" })}`,

  board: (squares) => `Brett mit ${squares} Feldern`,
  name: "Name",
  description: "Beschreibung",
  presetDescriptions: {
    Arcade:
      "Bei einer 6 wird noch mal gewürfelt. Wer übers Ziel hinauskommt, zieht den Rest rückwärts.",
    Classic: "Ein Würfel, und ins Ziel geht es nur mit der passenden Zahl.",
    Little: "Ein kurzes Spiel für die Kleinsten. Auch ein Wurf übers Ziel hinaus gewinnt.",
    Party:
      "Zwei Würfel. Bei einem Pasch ziehst du zweimal, und die Figuren werfen sich gegenseitig raus.",
    Tactics: "Zieh mit einem der Würfel oder ihrer Summe und wirf die anderen raus.",
  },
  presetDescription: "Das ist der Text der Vorlage. Er verschwindet, wenn du das Spiel änderst.",
  misdescribed:
    "Dieser Text beschreibt die Regeln einer Vorlage, nicht deine. Darum wird er nicht gedruckt.",
  columns: "Spalten",
  rows: "Reihen",
  firstSquare: "Feld 1 liegt",
  left: "Links",
  right: "Rechts",
  overflow: (things) =>
    count(things, {
      one: "# Teil passt nicht mehr. Ein größeres Brett holt es zurück.",
      other: "# Teile passen nicht mehr. Ein größeres Brett holt sie zurück.",
    }),
  rules: "Regeln",

  untitled: "Leiterspiel",
  dice: (dice, sides) =>
    `Ihr braucht ${dice} Würfel mit ${dice > 1 ? "je " : ""}${sides} Seiten.${sides === 2 ? " Eine Münze geht auch: Kopf ist 1, Zahl ist 2." : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) =>
    `${questionCount(questions)}, ${atJumps ? "an Schlangen und Leitern" : "bei jedem Wurf"}`,
  add: "Fragen wählen",
  change: "Fragen ändern",
  answerTime: "Zeitlimit pro Antwort",
  yourQuestion: "Deine Frage!",
  questionFor: (name) => `Eine Frage für ${name}`,
  right: "Richtig!",
  wrong: "Nicht ganz.",
  stays: (on) => `Die Figur bleibt auf ${on}.`,
  answerWas: (answer) => `Richtig war: ${answer}.`,
  changed: "Die Spielleitung hat die Fragen geändert.",
  limit: (seconds) =>
    seconds
      ? `Zum Antworten sind jetzt ${seconds} s Zeit.`
      : "Zum Antworten gibt es jetzt kein Zeitlimit mehr.",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "Deine Antwort",
  send: "Fertig",
  minus: "Minuszeichen",
  pass: "Weiß nicht",
  isTyping: "Die Antwort wird getippt …",
  aloud: "Antworte laut. Jemand anderes am Tisch sagt, ob es stimmt.",
  judge: "Laut antworten. War es richtig?",
  wasRight: "Richtig",
  wasWrong: "Nicht ganz",
  rightAnswer: "Richtige Antwort",
  wrongAnswer: "Falsche Antwort",
};

export const pickerText: Words["pickerText"] = {
  questions: "Fragen",
  sources: {
    none: "Keine Fragen",
    times: "Einmaleins",
    sums: "Plus und Minus",
    own: "Eigene",
  },
  whichTables: "Welche Reihen?",
  allTables: "Alle",
  howFar: "Zahlenraum",
  within: (bound) => `Bis ${bound}`,
  typed: "Antworten eintippen",
  when: "Wann wird gefragt?",
  everyRoll: "Bei jedem Wurf",
  atJumps: "An Schlangen und Leitern",
  everyRollMeans: "Antwortest du richtig, zieht deine Figur.",
  atJumpsMeans: "Antwortest du richtig, steigst du die Leiter hoch oder entkommst der Schlange.",
};

export const decksText: Words["decksText"] = {
  title: "Deine Fragen",
  name: "Name des Stapels",
  unnamed: "Meine Fragen",
  count: questionCount,
  newDeck: "Neuer Stapel",
  otherDecks: "Deine anderen Stapel",
  deleting: {
    title: "Diesen Stapel löschen?",
    sentence:
      "Er verschwindet von diesem Gerät. Hast du ihn als Datei gesichert, bleibt sie erhalten.",
    verb: "Stapel löschen",
  },
  paste:
    "Pro Zeile einfügen oder tippen: die Frage, die richtige Antwort und, wenn du magst, falsche",
  example: "Welches ist ein Säugetier?,Wal,Hai,Forelle\n7 × 8,56",
  addPasted: "Hinzufügen",
  addToDeck: "In diesen Stapel",
  asNewDeck: "Als neuen Stapel anlegen",
  notAdded: "Füge erst hinzu, was im Textfeld steht, oder leere es.",
  open: "Datei öffnen",
  files:
    "Die Datei kann eine CSV- oder Excel-Tabelle sein oder aus Quizlet, Gimkit, Blooket, Kahoot oder Moodle (Aiken) stammen.",
  save: "Als Datei sichern",
  print: "Karten drucken",
  answerSheet: "Lösungen",
  addQuestion: "Neue Frage",
  mend: (number) => `Frage ${number} ändern`,
  remove: (number) => `Frage ${number} entfernen`,
  question: "Frage",
  answer: (number) => `Antwort ${number}`,
  isRight: (number) => `Antwort ${number} ist richtig`,
  addAnswer: "Neue Antwort",
  keep: "OK",
  kinds: { picked: "Zum Auswählen", typed: "Zum Eintippen", spoken: "Mündlich" },
  onLine: (line, remark) => `Zeile ${line}: ${remark}`,
  toMend: (questions) =>
    `${count(questions, { one: "# Frage ist", other: "# Fragen sind" })} nicht lesbar. Verbessere oder entferne sie vor dem Spielen.`,
  empty: "Dein Stapel hat noch keine Fragen.",
  tooLarge: (questions, kib) =>
    `In einen Stapel passen höchstens ${questions} Fragen und ${kib} KiB. Mach zwei daraus.`,
  noAnswers:
    "Keine Antworten gefunden. Falls die Zeilen welche enthalten, setze vor jede ein Komma (,) oder einen Tabulator.",
  firstSheet: "Nur das erste Blatt der Arbeitsmappe wurde gelesen.",
  asStored: "Prüfe Datumsangaben, Uhrzeiten, Brüche und Prozente: 50 % wird als 0.5 gelesen.",
  badWorkbook:
    "Diese Arbeitsmappe ist nicht lesbar. Speichere sie als „CSV UTF-8“ und öffne die neue Datei.",
  unsaved: "Dieser Browser konnte den Stapel nicht speichern. Sichere ihn als Datei.",
};

export const reportText: Words["reportText"] = {
  answers: "Antworten",
  scores: "Richtige Antworten",
  score: (right, asked) => `${right} von ${asked} richtig`,
  mostMissed: "Häufigste Fehler",
  toPractise: "Zum Üben",
  missed: (missed, asked) => `${missed} von ${asked} falsch`,
  misses: (missed) => `${missed} falsch`,
  times: (times) => `(${times}-mal)`,
  noneMissed: "Keine Frage wurde falsch beantwortet.",
  showAll: (questions) => `Alle ${questions} zeigen`,
  practise: "Jetzt üben",
  onTheWall: "Stand der Antworten auf diesem Bildschirm zeigen",
  dropped: (answers) => `Ältere Antworten, die nicht mehr gespeichert sind: ${answers}`,
  download: "Antworten herunterladen",
  file: (code) => `leiterspiel-antworten-${code}.csv`,
  columns: {
    name: "Name",
    table: "Tisch",
    round: "Runde",
    question: "Frage",
    given: "Gegebene Antwort",
    result: "Ergebnis",
    rightAnswer: "Richtige Antwort",
  },
  results: { right: "Richtig", wrong: "Falsch", late: "Zu spät" },
};

const closed = "Dieser Raum nimmt niemanden mehr auf.";
const removed = "Die Spielleitung hat dich entfernt. Du kannst nur noch zusehen.";
const seatsTurn = ({ seat }: Values) => `Platz ${seat} ist dran.`;
const answerFirst = "Beantworte zuerst die Frage.";
const changedHands = ({ seat }: Values) =>
  `Auf Platz ${seat} sitzt jetzt jemand anderes, darum wurde nichts geändert.`;
const roundOver = "Die Runde ist vorbei.";
const tableGone = "Diesen Tisch gibt es nicht mehr.";
const outage = "Der Server hat ein Problem. Versuch es gleich noch mal.";
const tooSlow = "Auf diesem Brett dauert die Berechnung zu lange.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `Der Sprung von ${from} auf ${to} muss auf den Feldern 1 bis ${squares} bleiben.`;
const jumpFromLast = ({ from, to }: Values) =>
  `Der Sprung von ${from} auf ${to} darf nicht auf dem letzten Feld beginnen.`;
const mustGoDown = ({ from, to }: Values) =>
  `Die Schlange von ${from} auf ${to} muss nach unten führen.`;
const mustGoUp = ({ from, to }: Values) =>
  `Die Leiter von ${from} auf ${to} muss nach oben führen.`;
const signOffBoard = ({ square, squares }: Values) =>
  `Das Zeichen auf ${square} muss auf einem der Felder 1 bis ${squares} liegen.`;
const signOnLast = ({ square }: Values) =>
  `Feld ${square} ist das letzte und darf darum kein Zeichen haben.`;
const signOnJump = ({ square }: Values) =>
  `Auf Feld ${square} beginnt eine Schlange oder Leiter, darum darf es kein Zeichen haben.`;
const saveAsCsv = "Speichere die Datei als „CSV UTF-8“ und öffne diese Fassung.";
const needsEnds = "Jeder Sprung braucht „from“ und „to“.";
const strayKey = ({ text }: Values) => `„${text}“ gehört nicht hierher. Verwende „from“ und „to“.`;
const notAJump = ({ text }: Values) =>
  `„${text}“ ist kein Sprung. Gib zwei Felder an oder beginne die Zeile mit #.`;
const lineSkipped = ({ line, text }: Values) => `Zeile ${line} wurde ausgelassen: „${text}“.`;
const columnSkipped = ({ column }: Values) => `Spalte ${column} wurde ausgelassen.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `Spalte ${column}, „${name}“, wurde ausgelassen.`;
const noRightAnswer = "Keine Antwort ist als richtig markiert.";

export const refusalText: Words["refusalText"] = {
  no_such_room: noSuchRoom,
  no_seat_to_resume: "Deinen Platz gibt es nicht mehr. Versuch, neu beizutreten.",
  room_full: "Dieser Raum ist voll, aber du kannst zusehen.",
  group_full: ({ people }) => `Diese Klasse ist mit ${people} Leuten voll, aber du kannst zusehen.`,
  match_made: "Dieses Spiel hat schon begonnen. Versuch es noch mal.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Lade die Seite neu, um mitzuspielen.",
  too_many_companions: ({ seats }) => `Höchstens ${seats} Leute können sich ein Gerät teilen.`,
  one_seat_in_quick_match: "Öffnet einen eigenen Raum, wenn ihr euch ein Gerät teilen wollt.",
  name_too_long: ({ most }) => `Ein Name darf höchstens ${most} Zeichen haben.`,

  removed,
  replaced: "Dein Spiel läuft jetzt in einem anderen Tab oder auf einem anderen Gerät.",
  room_ended: roomEnded,
  group_ended: "Diese Klasse wurde beendet.",
  room_damaged: "Dieser Raum ist beschädigt. Öffne einen neuen.",

  not_seated: "Dafür musst du erst Platz nehmen.",
  seat_not_yours: ({ seat }) => `Platz ${seat} ist nicht deiner.`,
  game_not_started: "Das Spiel hat noch nicht begonnen.",
  game_started: "Das Spiel hat schon begonnen.",
  game_over: "Das Spiel ist vorbei.",
  game_paused: paused,
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `Zug ${turn} ist vorbei.`,
  turn_chosen: ({ turn, options, distance }) =>
    `Zug ${turn} ist vorbei. Zur Wahl standen ${options}, gewählt wurde ${distance}.`,
  choice_awaited: ({ options }) => `Wähle eine dieser Zahlen: ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "Diese Antwort bewertet jemand anderes.",
  typed_answer_too_long: "Diese Antwort ist zu lang.",
  deck_unreadable: "Die Fragen lassen sich gerade nicht lesen.",

  not_host: hostOnly,
  restart_needs_seat: "Neu starten kann nur, wer das Spiel leitet oder mitspielt.",
  restart_needs_host: hostOnly,
  not_in_lobby: "Das geht nur, bevor ein Spiel beginnt.",
  no_empty_seat: "Kein Platz ist frei.",
  seat_empty: ({ seat }) => `Auf Platz ${seat} sitzt niemand.`,
  seat_taken: ({ seat }) => `Platz ${seat} ist besetzt und muss darum bleiben.`,
  own_seat: "Das ist dein eigener Platz.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "Ein Bot behält seinen Namen.",
  name_invisible: "Gib einen Namen ein.",
  names_are_given: namesAreGiven,
  questions_need_private_room: "Fragen gibt es nur in privaten Räumen.",
  player_too_old: ({ name }) =>
    `${name} muss die Seite neu laden, um nach diesen Regeln zu spielen.`,
  round_not_started: "Die Runde hat noch nicht begonnen.",
  round_started: "Die Runde hat schon begonnen.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "An den Tischen sitzt schon jemand, darum lässt sich ihre Größe nicht ändern.",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Zu viele falsche Codes. Versuch es gleich noch mal.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Aus deinem Netzwerk sind zu viele Geräte verbunden.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "Der Server erlaubt das Spielen von dieser Adresse aus nicht.",
  body_too_large: "Das ist zu groß zum Senden.",
  no_such_game: "Dieses Spiel ist noch nicht zu Ende oder nicht mehr gespeichert.",
  record_damaged: "Das Protokoll dieses Spiels ist beschädigt.",
  record_too_new: "Dieses Spiel ist zu neu für diesen Server.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `Ein Brett hat ${least} bis ${most} Spalten, nicht ${columns}.`,
  bad_rows: ({ least, most, rows }) => `Ein Brett hat ${least} bis ${most} Reihen, nicht ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `Nimm 1 bis ${most_dice} Würfel mit ${least_sides} bis ${most_sides} Seiten.`,
  dice_exceed_board: ({ highest, squares }) =>
    `Man kann bis zu ${highest} würfeln, aber das Brett endet bei ${squares}.`,
  doubles_need_dice: "Für einen Pasch brauchst du mehr als einen Würfel.",
  choice_needs_two_dice: "Um einen Würfel wählen zu können, brauchst du genau zwei.",
  third_needs_extra_turn: "„Der dritte Wurf in Folge“ geht nur zusammen mit „Noch mal würfeln“.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `Auf Feld ${square} darf nur eine Schlange oder Leiter beginnen.`,
  jumps_loop: ({ square }) => `Die Schlangen und Leitern ab Feld ${square} führen im Kreis herum.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `Feld ${square} darf nur ein Zeichen haben.`,
  trap: ({ square }) => `Eine Figur auf Feld ${square} käme nie ins Ziel.`,
  game_too_long: ({ rolls }) =>
    `Ein Spiel würde etwa ${rolls} Würfe dauern. Nimm Schlangen weg oder füge Leitern hinzu.`,
  game_far_too_long: "Ein Spiel würde fast nie enden. Nimm Schlangen weg oder füge Leitern hinzu.",
  square_needs_snake: ({ square }) =>
    `Auf Feld ${square} würden Figuren festsitzen. Lösche dort das Zeichen.`,
  no_room_for_jumps: "Vor lauter Zeichen passen keine Schlangen und Leitern aufs Brett.",
  no_board_so_short: ({ rolls }) =>
    `Probiere für ${rolls} Würfe ein kleineres Brett oder Würfel mit mehr Seiten.`,
  no_board_so_long: ({ rolls }) =>
    `Probiere für ${rolls} Würfe ein größeres Brett oder Würfel mit weniger Seiten.`,

  board_file_too_large: ({ kib }) => `Die Datei darf höchstens ${kib} KiB groß sein.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "Die Datei ist leer.",
  not_a_square: ({ text }) => `„${text}“ ist nicht die Nummer eines Felds.`,
  yaml_unreadable: "Das lässt sich nicht als YAML oder JSON lesen.",
  yaml_more_follows: "Nach dem Ende des Bretts steht noch etwas.",
  yaml_too_deep: "Das ist zu tief verschachtelt.",
  yaml_stray_comma: "Hier ist ein Komma oder ein „---“ zu viel.",
  yaml_no_break_space: "Setze nach jedem Doppelpunkt ein normales Leerzeichen, kein geschütztes.",
  yaml_tabs: "Rücke mit Leerzeichen ein, nicht mit Tabulatoren.",
  not_a_board: "Das ist kein Brett. Falls es eine Tabelle ist, muss ihr Name auf „.csv“ enden.",
  unknown_key: ({ text }) => `„${text}“ ist unbekannt.`,
  misspelt_key: ({ text, key }) => `„${text}“ ist unbekannt. Meinst du „${key}“?`,
  key_twice: ({ key }) => `„${key}“ kommt zweimal vor.`,
  key_takes_one_value: ({ key }) => `„${key}“ braucht einen einzelnen Wert, keine Liste.`,
  key_takes_squares: ({ key }) => `„${key}“ braucht eine Liste von Feldern, etwa [12, 33].`,
  key_takes_flag: ({ key, text }) => `„${key}“ muss „true“ oder „false“ sein, nicht „${text}“.`,
  key_takes_word: ({ key, text, words }) =>
    `„${key}“ darf nicht „${text}“ sein. Möglich sind: ${words}.`,
  key_takes_side: ({ key, text }) => `„${key}“ muss eine Zahl sein, nicht „${text}“.`,
  key_not_utf8: ({ key }) => `„${key}“ ist nicht lesbar. Speichere die Datei als UTF-8.`,
  dice_not_one_value: "Schreibe „dice“ wie 2d6, für zwei Würfel mit sechs Seiten.",
  dice_unreadable: ({ text }) => `Schreibe „dice“ wie 2d6, nicht „${text}“.`,
  size_unreadable: ({ text }) => `„size“ muss die Anzahl der Felder sein, nicht „${text}“.`,
  size_against_sides: ({ size }) => `Die Größe ${size} passt nicht zu den Spalten und Reihen.`,
  size_between_grids: ({ size, below, above }) =>
    `Kein Brett hat die Größe ${size}. Probiere ${below} oder ${above}.`,
  size_beyond_grids: ({ size, nearest }) =>
    `Kein Brett hat die Größe ${size}. Probiere ${nearest}.`,
  size_is_a_side: ({ side, squares }) =>
    `„size“ zählt die Felder: Für ${side} × ${side} schreibst du ${squares}.`,
  jump_needs_end: ({ from }) => `Der Sprung von ${from} braucht genau ein Feld, auf dem er endet.`,
  jump_of_other_kind: ({ text, key }) => `„${text}“ gehört nicht zu „${key}“.`,
  snake_not_a_pair: "Jede Schlange braucht zwei Felder, etwa [[16, 6]].",
  jump_not_a_pair: ({ key }) => `Jeder Eintrag in „${key}“ braucht zwei Felder, etwa [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "Die Tabelle enthält keine Sprünge. Schreibe einen pro Zeile, etwa „38,9“.",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) =>
    `„${text}“ passt nicht zu den Überschriften in Zeile ${header}.`,
  line_opens_quote: ({ text }) => `In „${text}“ fehlt das schließende Anführungszeichen.`,
  line_snake_or_ladder: ({ text }) =>
    `Ist „${text}“ eine Schlange oder eine Leiter? Nenne die Spalte „Snake top“ oder „Ladder top“.`,
  line_jump_or_comment: ({ text }) =>
    `Ist „${text}“ ein Sprung? Dann entferne das #. Wenn nicht, setze ein Leerzeichen dahinter.`,
  line_jump_or_title: ({ text, jump }) =>
    `Ist „${text}“ ein Sprung? Dann schreibe „${jump}“. Wenn nicht, beginne die Zeile mit #.`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `Ist „${text}“ die Größe, ${columns} × ${rows}? Dann entferne die Zeile. Wenn nicht, schreibe „${jump}“.`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }) => `Insgesamt wurden ${count} Zeilen oder Spalten ausgelassen.`,

  deck_too_large: ({ most, kib }) =>
    `Erlaubt sind höchstens ${most} Fragen und ${kib} KiB. Mach zwei Stapel daraus.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8:
    "Die Buchstaben sind nicht lesbar. Speichere die Datei als UTF-8 oder als „CSV UTF-8“.",
  deck_empty: "Die Datei enthält keine Fragen.",
  too_many_cells: ({ most }) => `Eine Zeile darf höchstens ${most} Zellen haben.`,
  question_missing: "Hier stehen Antworten, aber keine Frage.",
  question_too_long: ({ most }) => `Eine Frage darf höchstens ${most} Zeichen haben.`,
  answer_too_long: ({ most }) => `Eine Antwort darf höchstens ${most} Zeichen haben.`,
  too_many_answers: ({ most }) => `Eine Frage darf höchstens ${most} Antworten haben.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `„${text}“ ist zugleich richtig und falsch.`,
  no_such_answer_number: ({ text }) => `„${text}“ ist nicht die Nummer einer Antwort.`,
  no_such_answer_letter: "„ANSWER“ muss den Buchstaben einer Antwort darüber nennen.",
  no_answer_line: "Füge nach den Antworten eine Zeile wie „ANSWER: A“ hinzu.",

  taken_for_title: "Das wurde als Titel gelesen.",
  question_continued: "Das wurde als Teil der Frage darüber gelesen.",
  first_answer_right: "Die erste Antwort gilt als die richtige.",
  column_ignored: ({ name }) => `Die Spalte „${name}“ wurde ausgelassen.`,
  column_of_wrong_answers: ({ name }) => `Die Antworten in der Spalte „${name}“ gelten als falsch.`,
  more_cells_than_header:
    "Hier gibt es mehr Zellen als Überschriften. Setze Zellen mit Komma in Anführungszeichen.",
  asked_aloud: "Hier fehlt die Antwort, darum entscheiden die Mitspielenden, was richtig ist.",
  more_notes: "Es folgen weitere solche Zeilen.",
};

export const youngestText: Words["youngestText"] = {
  little: "Ein kurzes Spiel für die Kleinsten",
  times: (times) => `${number(times)}×`,
  speed: (times) => `Tempo: ${number(times)}×`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "Mitzählen",
  countHint: "Tippe nach dem Würfeln Feld für Feld an, um deine Figur zu ziehen.",
  readAloud: "Vorlesen",
  tapNext: "Tippe aufs nächste Feld",
  stepTo: (square) => `Weiter auf Feld ${square}`,
  counted: (square, step, steps) => `Auf Feld ${square}. Schritt ${step} von ${steps}.`,
};

export const keptText: Words["keptText"] = {
  shelf: "Deine Bretter",
  unnamed: squareCount,
  ownBoard: "Dein eigenes Brett.",
  unshelve: "Aus der Liste nehmen",
  recent: "Letzte Spiele",
  won: (winner, others) => `${winner} hat gegen ${list(others)} gewonnen.`,
  played: (names) =>
    `${list(names)} ${plural(names.length, { one: "hat", other: "haben" })} gespielt.`,
  forget: "Liste leeren",
};
