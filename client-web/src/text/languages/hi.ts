// Everything that the page says, in Hindi.
import { ErrorCode, type Jump } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";
import type { Throw } from "./en";

const { count, list: joined, number, percent, plural } = intl<"one" | "other">("hi");

// A verb would show a player's gender, even after आप. So it agrees with something else: the piece,
// the die, the turn, or the object after ने. Instructions are imperatives.

const sentences = (all: string[]): string => all.join(" ");

const phrases = (all: string[]): string => all.join(", ");

/** Intl puts a comma before और, which Hindi does not. */
const list = (all: (string | number)[]): string =>
  joined(all.length > 2 ? [all.slice(0, -1).join(", "), ...all.slice(-1)] : all);

const ORDINALS = ["", "पहला", "दूसरा", "तीसरा", "चौथा", "पाँचवाँ", "छठा"];

/** Masculine, so only for use with स्थान. Beside a name alone, use `rank`. */
const ordinal = (place: number): string => ORDINALS[place] ?? `${place}वाँ`;

const rank = (place: number): string => `नं. ${place}`;

const squareCount = (n: number): string => count(n, { one: "# खाना", other: "# खाने" });
const diceCount = (n: number): string => count(n, { one: "# पासा", other: "# पासे" });
const rollCount = (n: number): string => count(n, { one: "# चाल", other: "# चालें" });

// The oblique forms, which come before a postposition.
const squaresOblique = (n: number): string => count(n, { one: "# खाने", other: "# खानों" });
const rollsOblique = (n: number): string => count(n, { one: "# चाल", other: "# चालों" });

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `${from} से ${to}`)) || "कोई नहीं";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const shown = (name: string, dice: number[]): string =>
  dice.length > 1 ? `${name} के पासों पर ${list(dice)} आए` : `${name} के पासे पर ${list(dice)} आया`;

const GESTURES = ["", "नमस्ते", "ताली", "हँसी", "वाह", "रोना", "गुड लक"];
const LEVELS = ["सामान्य", "आसान", "सामान्य", "मुश्किल"];

const PRESETS = {
  Arcade: "आर्केड",
  Classic: "क्लासिक",
  Little: "नन्हा",
  Party: "पार्टी",
  Tactics: "दाँवपेच",
};

const hostOnly = "इसकी इजाज़त सिर्फ़ होस्ट को है।";
const gamePaused = "खेल रुका हुआ है।";
const roomEnded = "यह रूम खत्म हो चुका है।";
const noSuchRoom = "इस कोड का कोई रूम नहीं है। शायद कोड गलत है, या रूम का समय खत्म हो गया है।";
const tooFast = "एक साथ बहुत कुछ हो गया। ज़रा रुककर फिर कोशिश करें।";
const busy = "सर्वर अभी बिज़ी है। थोड़ी देर बाद फिर कोशिश करें।";
const namesGiven = "यहाँ सबको नाम अपने आप मिलता है।";

export const text: Words["text"] = {
  language: "hi",
  title: "साँप-सीढ़ी",
  sentences,
  phrases,
  play: "खेलें",
  pause: "रोकें",
  goOn: "जारी रखें",
  leave: "छोड़ें",
  home: "होम पर लौटें",
  close: "बंद करें",
  done: "हो गया",
  tryAgain: "फिर कोशिश करें",
  copied: "कॉपी हो गया",
  fewer: (what) => `${what}: घटाएँ`,
  more: (what) => `${what}: बढ़ाएँ`,
  connecting: "बस एक पल…",
  unreachable: "सर्वर से संपर्क नहीं हो पा रहा। अपना कनेक्शन देखें और फिर कोशिश करें।",
  unreachableYet: "सर्वर से संपर्क नहीं हो पा रहा। कोशिश जारी है…",
  interruption: {
    offline: "फिर से कनेक्ट हो रहा है…",
    outage: "सर्वर अभी सेव नहीं कर पा रहा। खेल अपने आप फिर चल पड़ेगा।",
  },
  outdated: {
    client: "इस रूम के नियम इस पेज से नए हैं।",
    server: "यह सर्वर उन नियमों के लिए बहुत पुराना है, इसलिए खेल उनके बिना चलेगा।",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: noSuchRoom,
    [ErrorCode.ROOM_FULL]: "यह रूम भर चुका है, इसलिए आप दर्शक हैं।",
    [ErrorCode.ROOM_CLOSED]: "यह रूम नए लोगों के लिए बंद है, इसलिए आप दर्शक हैं।",
    [ErrorCode.BAD_TOKEN]: "इस रूम का समय खत्म हो गया है।",
    [ErrorCode.NOT_HOST]: hostOnly,
    [ErrorCode.PAUSED]: gamePaused,
    [ErrorCode.RATE_LIMITED]: tooFast,
    [ErrorCode.BUSY]: busy,
    [ErrorCode.REPLACED]: "आपका खेल दूसरे टैब में चला गया है।",
    [ErrorCode.REMOVED]: "होस्ट ने आपको इस रूम से हटा दिया है। अब आप सिर्फ़ दर्शक हैं।",
    [ErrorCode.ROOM_ENDED]: roomEnded,
  },
  notice: { useThisTab: "यहाँ वापस लाएँ", someoneElse: "किसी और नाम से जुड़ें" },

  // No owl, donkey, monkey, fox, koel, tortoise or elephant: children tease each other with those.
  offeredNames: [
    "पांडा",
    "बाघ",
    "शेर",
    "चीता",
    "मोर",
    "हिरन",
    "खरगोश",
    "गिलहरी",
    "तितली",
    "मैना",
    "कोआला",
    "बुलबुल",
    "हंस",
    "बाज़",
    "डॉल्फ़िन",
    "पेंगुइन",
    "कंगारू",
    "ज़ेबरा",
    "जुगनू",
    "गौरैया",
  ],
  looks: {
    yours: "आपका नाम",
  },

  welcome: {
    solo: "अकेले",
    multiplayer: "मिलकर",
    continue: "अपना खेल जारी रखें",
    continueGroup: "अपनी क्लास जारी रखें",
  },
  join: {
    placeholder: "कोड",
    needCode: "पहले रूम का कोड लिखें।",
    join: "जुड़ें",
    watch: "देखें",
  },
  boards: {
    board: "बोर्ड",
    presets: PRESETS,
  },
  summary: {
    squares: squareCount,
    dice: (dice, sides) => `${diceCount(dice)}${sides === 6 ? "" : ` (1 से ${sides} तक)`}`,
    choice: "चाल अपनी पसंद की",
    enter: (sides) => `गोटी ${sides} पर खुलेगी`,
    thirdIsLost: "लगातार तीसरी चाल रद्द",
    thirdGoesBack: "लगातार तीसरी चाल पर गोटी वापस शुरुआत पर",
    places: "बाकी स्थानों के लिए खेल जारी",
  },
  levels: {
    label: "बॉट का लेवल",
    ofNewBots: "नए बॉट का लेवल",
    names: LEVELS,
    is: (level) => `नए बॉट: ${LEVELS[level]}`,
  },

  invite: {
    code: "रूम का कोड",
    copy: "लिंक कॉपी करें",
    watchLink: "देखने का लिंक कॉपी करें",
    watchLinkCopied: "सिर्फ़ देखने का लिंक कॉपी हो गया।",
    qr: "जुड़ने के लिंक का QR कोड",
    loopback:
      "यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। अपने वाई-फ़ाई वाले फ़ोन जोड़ने के लिए, सर्वर चालू करते समय यह लगाएँ:",
    lanCommand: "--lan",
  },
  lobby: {
    title: "लॉबी",
    changeBoard: "बोर्ड बदलें",
    seats: "सीटें",
    turnTime: "एक बारी का समय",
    limit: (seconds) => (seconds ? `${seconds} से.` : "सीमा नहीं"),
    limitIs: (seconds) => `एक बारी का समय: ${seconds ? `${seconds} सेकंड` : "कोई सीमा नहीं"}`,
    givenNames: "सबको पशु-पक्षियों के नाम दें",
    botsFill: "खाली बची सीटों पर बॉट खेलेंगे।",
    waiting: "होस्ट के शुरू करने का इंतज़ार है",
    startsIn: (seconds) => (seconds ? `${seconds} सेकंड में शुरू…` : "शुरू हो रहा है…"),
    lastGame: "पिछला खेल",
  },
  seats: {
    list: "सीटें",
    empty: "खाली सीट",
    addBot: "बॉट जोड़ें",
    addPerson: "इसी डिवाइस पर किसी को जोड़ें",
    dress: "नाम और गोटी",
    remove: (seat) => `सीट ${seat} हटाएँ`,
    admit: "नए लोगों को बैठने दें",
    takeSeat: "सीट लें",
    newRoom: "नया रूम, वही बोर्ड",
    shares: (names) => `${list(names)} के साथ एक ही डिवाइस पर`,
    resetName: (seat) => `सीट ${seat} का नाम रीसेट करें`,
    removed: "हटाए गए लोग",
    readmit: "वापस आने दें",
    seatlessHost: (isThis, away) =>
      `होस्ट: ${isThis ? "यह स्क्रीन" : "टीवी"}${away ? ", जो अभी ऑफ़लाइन है" : ""}`,
  },
  confirm: {
    cancel: "रहने दें",
    restart: {
      title: "खेल फिर से शुरू करें?",
      sentence: "यह खेल बिना किसी की जीत के खत्म हो जाएगा।",
      verb: "फिर से शुरू",
    },
    leave: (alone, seats) => ({
      title: "खेल छोड़ना है?",
      sentence: alone
        ? "यह खेल मिट जाएगा।"
        : seats
          ? plural(seats, {
              one: "इस खेल में आपकी सीट चली जाएगी।",
              other: "इस खेल में आपकी सीटें चली जाएँगी।",
            })
          : "फिर यह स्क्रीन होस्ट नहीं रहेगी।",
      verb: "छोड़ें",
    }),
    leaveClass: {
      title: "क्लास छोड़नी है?",
      sentence: "वापस आने पर आपके नतीजे नए सिरे से गिने जाएँगे।",
    },
    remove: (names, underWay, mine) => ({
      title: names.length > 1 ? "इन सबको हटाएँ?" : "इस खिलाड़ी को हटाएँ?",
      sentence: sentences(
        [
          names.length > 1
            ? `${list(names)} एक ही डिवाइस पर हैं, इसलिए इन्हें एक साथ हटाया जाएगा।`
            : `${list(names)} को इस खेल से हटा दिया जाएगा।`,
          underWay && (names.length > 1 ? "इनकी सीटों पर बॉट खेलेंगे।" : "इनकी सीट पर बॉट खेलेगा।"),
          !mine && "जब तक आप वापस न आने दें, इन्हें सिर्फ़ देखने को मिलेगा।",
        ].filter((part) => part !== false),
      ),
      verb: "हटाएँ",
    }),
  },
  news: {
    joined: (names) => `${list(names)} अब खेल में ${names.length > 1 ? "हैं" : "है"}।`,
    left: (names) => `${list(names)} ने रूम छोड़ दिया।`,
    satOut: (names) => `यह खेल ${list(names)} के बिना होगा।`,
    removed: (names) => `होस्ट ने ${list(names)} को हटा दिया।`,
    readmitted: (name) => `होस्ट ने ${name} को वापस आने दिया।`,
    called: (seat, name) => `सीट ${seat} का नाम अब ${name} है।`,
    renamed: (seat, name) => `होस्ट ने सीट ${seat} का नाम बदलकर ${name} कर दिया।`,
    givenNames: (given) =>
      given ? "होस्ट ने सबको नाम दे दिए हैं।" : "होस्ट ने सबको अपना नाम चुनने की छूट दी है।",
    hosts: (name) => `अब ${name ?? "टीवी"} होस्ट है।`,
    youHost: "अब आप होस्ट हैं।",
    noHost: "अब इस रूम में कोई होस्ट नहीं है।",
    hostAway: (away) => (away ? "होस्ट अभी ऑफ़लाइन है।" : "होस्ट फिर से ऑनलाइन है।"),
    closed: (closed) => `होस्ट ने रूम नए लोगों के लिए ${closed ? "बंद कर" : "खोल"} दिया।`,
    limit: (seconds) =>
      seconds ? `अब हर बारी के लिए ${seconds} सेकंड का समय है।` : "अब बारी के समय की कोई सीमा नहीं है।",
    variant: (sameBoard) => `होस्ट ने ${sameBoard ? "नियम बदल दिए" : "बोर्ड बदल दिया"}।`,
    restarted: (name) => `${name ?? "होस्ट"} ने खेल फिर से शुरू किया।`,
    rematch: (name) => `${name ?? "होस्ट"} ने एक और बाज़ी शुरू की।`,
    wantsRematch: (name) => `${name} को एक और बाज़ी खेलनी है।`,
    covered: "आपके न होने पर बॉट ने आपकी जगह पासा फेंका।",
    reopened: "रूम में अब नए खेल की बारी है।",
  },
  players: {
    you: "आप",
    host: "होस्ट",
    away: "ऑफ़लाइन",
    bot: "बॉट",
    program: "प्रोग्राम",
    covered: "बॉट के भरोसे",
    left: "खेल छोड़ा",
    owes: "बारी छूटेगी",
    wins: (n) => `${n} जीत`,
    place: rank,
    square: "खाना नंबर ",
    watching: (n) => `${n} दर्शक`,
    chance: (chance, exact) => `${exact ? "" : "~"}${odds(chance)}`,
    toWin: " चांस",
    chanceTitle: (exact) => (exact ? "जीत का चांस" : "जीत के चांस का अंदाज़ा"),
    emote: (name, gesture) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "फेंकें",
    log: "अब तक क्या हुआ",
    board: (squares, { ladders, snakes }) =>
      `${squaresOblique(squares)} का बोर्ड। सीढ़ियाँ: ${jumps(ladders)}। साँप: ${jumps(snakes)}।`,
    ready: "तैयार हो जाएँ…",
    whoStarts: "पहली बारी किसकी?",
    starts: (name) => `पहली बारी ${name} की!`,
    yourTurn: "आपकी बारी!",
    titleOnTurn: "आपकी बारी! · साँप-सीढ़ी",
    turnOf: (name) => `${name} की बारी`,
    yourChoice: "चाल चुनें!",
    choiceOf: (name) => `${name} को चाल चुननी है`,
    options: "चालें",
    option: ({ distance, lands, ends, rollsAgain, owesTurn }, from, bumped) =>
      phrases(
        [
          `${squareCount(distance)} चलें`,
          lands === from && ends === from ? `${from} पर ही रहें` : `${lands} पर पहुँचें`,
          ends !== lands && `फिर ${ends} पर ${ends > lands ? "चढ़ें" : "उतरें"}`,
          bumped.length > 0 && `और ${list(bumped)} की गोटी काटें`,
          rollsAgain && "और दोबारा फेंकें",
          owesTurn && "और एक बारी छोड़ें",
        ].filter((part) => part !== false),
      ),
    thrown: (name, dice, options) => `${shown(name, dice)}। ${options.join("। या: ")}।`,
    secondsLeft: (seconds) => `${seconds} सेकंड बाकी`,
    paused: "खेल रुका है",
    isPaused: gamePaused,
    asleep: "सब ऑफ़लाइन हैं",
    over: "खेल खत्म",
    hostIs: (name) => `होस्ट: ${name}`,
    emotes: "इमोजी",
    gestures: GESTURES,
  },
  settings: {
    title: "सेटिंग",
    sound: "आवाज़",
    tutorial: "सीखें",
    tutorialTitle: "कैसे खेलें",
    restart: "फिर से शुरू",
    hostRestarts: "चलते खेल को फिर से शुरू करने की इजाज़त सिर्फ़ होस्ट को है।",
    chances: "जीत का चांस दिखाएँ",
    language: "भाषा",
    licences: "लाइसेंस",
  },

  result: {
    title: "नतीजा",
    winner: (name) => `${name} की जीत!`,
    noWinner: "इस बार कोई नहीं जीता",
    timeUp: "समय खत्म!",
    rolls: (n) => `${rollsOblique(n)} के बाद`,
    places: "स्थान",
    score: "जीते हुए खेल",
    seeBoard: "बोर्ड देखें",
    replay: "फिर देखें",
    rematch: "एक और बाज़ी",
    playAgain: "फिर खेलें",
    roundOver: "यह राउंड खत्म हुआ। अगला राउंड होस्ट को शुरू करना है।",
    agreed: (names, asked) =>
      `${list(names)} को फिर खेलना है। ${asked ? "और आपको?" : "बाकी लोगों का इंतज़ार है।"}`,
    lobbyOpen: "अगले खेल के लिए लॉबी खुल गई है।",
    nextBegun: "अगला खेल शुरू हो चुका है।",
    toNext: "अगले खेल में जाएँ",
  },
  chart: {
    title: "बाज़ी कैसे पलटी",
    chart: (rolls) => `${rollsOblique(rolls)} में हर सीट की जीत के चांस का चार्ट`,
    lowest: (name, chance) => `एक समय ${name} का चांस सिर्फ़ ${odds(chance)} था।`,
  },
  check: {
    checking: "पासों की जाँच जारी…",
    failed: "पासों की जाँच नहीं हुई: फिर कोशिश करें",
    lost: "पासों की जाँच नहीं हुई: रिकॉर्ड खो गया",
    verdicts: {
      verified: "पासे सही निकले",
      consistent: "पासों का हिसाब ठीक",
      forged: "पासों में हेराफेरी",
      unsupported: "पासों की जाँच नहीं हुई: नया वर्शन",
    },
  },
};

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `चक्र ने पहली बारी ${name} को दी।` : `पहली बारी ${name} की है।`),
  covered: (name) => `${name} की जगह बॉट खेल रहा है।`,
  rolls: (name, dice, distance) => {
    if (dice.length < 2) return `${shown(name, dice)}।`;
    const total = dice.reduce((sum, face) => sum + face, 0);
    return `${shown(name, dice)}, ${distance ? `${distance} की चाल चुनी` : `कुल ${total} हुए`}।`;
  },
  keptOut: (sides) => `गोटी खोलने के लिए ${sides} चाहिए।`,
  thirdStays: (on) => `लगातार तीन बार! गोटी ${on} पर ही रहेगी।`,
  thirdGoesBack: "लगातार तीन बार! गोटी वापस शुरुआत पर।",
  walk: (from, to) => `गोटी ${from} से ${to} पर पहुँची।`,
  bounce: (from, to) =>
    from === to
      ? `ज़्यादा आ गया! गोटी लौटकर फिर ${to} पर आई।`
      : `ज़्यादा आ गया! गोटी ${from} से चली और लौटकर ${to} पर आई।`,
  stay: (_, on) => `ज़्यादा आ गया! गोटी ${on} पर ही रहेगी।`,
  ladder: (from, to) => `वाह! सीढ़ी मिली! गोटी ${from} से ${to} पर चढ़ी।`,
  snake: (from, to) => `अरे! साँप ने काटा! गोटी ${from} से ${to} पर फिसली।`,
  miss: (_, on) => `ओहो! ${on} पर रुकने से एक बारी छूटेगी।`,
  bump: (name) => `कट गई! ${name} की गोटी वापस शुरुआत पर।`,
  doubleMove: "दोहरी चाल!",
  again: (name) => `${name} को एक और बारी मिली।`,
  finished: (name) => `${name} की गोटी मंज़िल पर पहुँच गई!`,
  skipped: (name) => `${name} की बारी छूट गई।`,
  notShown: (moves) =>
    count(moves, { one: "# चाल नहीं दिखाई गई है।", other: "# चालें नहीं दिखाई गई हैं।" }),
  standsOn: (name, square) => `${name} की गोटी ${square || "शुरुआत"} पर है।`,
  wins: (name) => `${name} ने खेल जीत लिया!`,
  placed: (name, place) => `${name} को ${ordinal(place)} स्थान मिला।`,
  timeUp: "समय खत्म हो गया।",
  noWinner: "खेल बिना किसी की जीत के खत्म हुआ।",
};

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return "हर पासे पर एक ही अंक";
  return dice > 1 ? `हर पासे पर ${sides}` : `${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "पासे" },
  sides: { label: "पासे के अंक" },
  choice: { label: "कोई एक पासा चुनें, या दोनों का जोड़" },
  overshoot: {
    label: "आखिरी खाने से आगे निकलने पर",
    stay: "रुकें",
    bounce: "लौटें",
    win: "जीतें",
    bounceLesson: "आखिर में ज़रूरत से ज़्यादा आए, तो गोटी बचे हुए कदम पीछे चलेगी।",
    stayLesson: (oneDie) =>
      `आखिर में ज़रूरत से ज़्यादा आए, तो गोटी वहीं रहेगी।${oneDie ? " मंज़िल के बिलकुल पास एक ही पासा फेंकें।" : ""}`,
  },
  extraTurn: {
    label: "एक और बारी",
    lesson: (what) => `${throwName(what)} आए, तो दोबारा फेंकें।`,
  },
  thirdInARow: {
    label: "लगातार तीसरी बार",
    counts: "चाल चलें",
    loseTurn: "चाल रद्द",
    backToStart: "शुरुआत पर",
    lesson: (what, back) =>
      `लगातार तीन बार ${throwName(what)} आए, तो ${back ? "गोटी वापस शुरुआत पर जाएगी" : "तीसरी चाल रद्द हो जाएगी"}।`,
  },
  enter: {
    label: "गोटी सबसे बड़े अंक पर ही खुले",
    lesson: (dice, sides) => `गोटी खोलने के लिए ${dice > 1 ? "किसी एक पासे पर " : ""}${sides} चाहिए।`,
  },
  places: {
    label: "दूसरे और तीसरे स्थान के लिए भी खेलें",
    lesson: "किसी के जीतने के बाद भी बाकी स्थानों के लिए खेल चलता रहेगा।",
  },
  doubleMove: {
    label: "दोहरी चाल",
    lesson: (what) => `${throwName(what)} आए, तो दो बार चलें।`,
  },
  collisions: {
    label: "दूसरों की गोटी काटें",
    lesson: "किसी की गोटी वाले खाने पर रुकें, तो वह कटकर शुरुआत पर लौट जाएगी।",
  },
  firstPlayer: { label: "पहली बारी चक्र से चुनें", lesson: "घूमता चक्र बताएगा कि पहली बारी किसकी है।" },
};

export const triggerText: Words["triggerText"] = {
  never: "कभी नहीं",
  top: (dice, sides) => (dice > 1 ? `सब पर ${sides}` : `${sides} पर`),
  doubles: "डबल पर",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1 ? "पासे फेंकें, अंक जोड़ें और उतने खाने आगे बढ़ें।" : "पासा फेंकें, और जितना आए उतने खाने आगे बढ़ें।",
  choose: "दो पासे फेंकें। किसी एक के अंक जितना चलें या दोनों को जोड़कर: आपकी मर्ज़ी!",
  ladder: "सीढ़ी के निचले सिरे पर रुकें, तो सीधे ऊपर!",
  snake: "साँप के मुँह पर रुकें, तो गोटी फिसलकर पूँछ पर आ जाएगी।",
  win: (last, orPast) =>
    orPast
      ? `सबसे पहले ${last} पर या उसके पार पहुँचें, तो जीत आपकी।`
      : `सबसे पहले ठीक ${last} पर पहुँचें, तो जीत आपकी।`,
  extraSquare: "इस निशान पर रुकें, तो एक और बारी मिलेगी।",
  missedSquare: "इस निशान पर रुकें, तो एक बारी छूटेगी।",
};

// The queen is वज़ीर, as in chess. So every piece is masculine, and the colours agree.
const COLOURS = ["", "लाल", "नीला", "पीला", "हरा", "बैंगनी", "नारंगी"];
const PIECES = ["", "प्यादा", "घोड़ा", "हाथी", "ऊँट", "वज़ीर", "राजा"];

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `नाम ${seat}`,
  change: (whose) => `गोटी चुनें (${whose})`,
  piece: "गोटी",
  outfit: (colour, piece) => `${COLOURS[colour]} ${PIECES[piece]}`,
  nameless: namesGiven,
  tooLong: (fitted) => `नाम बहुत लंबा है। यह “${fitted}” हो जाएगा।`,
};

export const choicesText: Words["choicesText"] = {
  choices: "विकल्प",
  against: "किससे मुकाबला",
  bots: (n) => `${n} बॉट`,
  justWatch: "देखें",
  how: "किसके साथ",
  ways: {
    device: "यही डिवाइस",
    room: "नया रूम",
    class: "पूरी क्लास",
    join: "रूम में जुड़ें",
    quick: "झटपट मैच",
  },
  howMany: "कितने लोग",
  people: (n) => count(n, { one: "# व्यक्ति", other: "# लोग" }),
  quick: "जो लोग अभी खेलना चाहते हैं, उनके साथ खेलें। दस सेकंड बाद खाली सीटों पर बॉट बैठ जाएँगे।",
  class: "एक ही लिंक से 200 तक लोग जुड़कर अलग-अलग टेबल पर बैठ सकते हैं। इस स्क्रीन पर सब दिखेंगे।",
  tableSize: "हर टेबल पर सीटें",
  listed: "लिस्ट में दिखाएँ, ताकि कोई भी जुड़ सके",
  tv: "यह स्क्रीन सिर्फ़ टीवी है",
};

export const roomListText: Words["roomListText"] = {
  listed: "खुले रूम",
  none: "अभी लिस्ट में कोई रूम नहीं है।",
  free: (seats, closed, begun) =>
    `${closed ? "बंद" : seats ? count(seats, { one: "# सीट खाली", other: "# सीटें खाली" }) : "भरा हुआ"}${begun ? ", खेल जारी" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "लाइव खेल देखें",
  another: "दूसरा खेल",
  noOther: "अभी बस यही खेल चल रहा है।",
  none: "अभी किसी खुले रूम में खेल नहीं चल रहा है। थोड़ा रुकें, अगला खेल यहीं दिखेगा।",
};

// A six is "6", because छक्का is also a slur.
export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "6 आने पर एक और बारी। आखिरी साँप से बचें!" },
    classic: { name: PRESETS.Classic, blurb: "एक पासा, सीधा-सादा खेल।" },
    party: { name: PRESETS.Party, blurb: "दो पासे, कटती गोटियाँ और खास खाने।" },
    tactics: { name: PRESETS.Tactics, blurb: "दो पासे, और चाल आपकी पसंद की।" },
    little: { name: PRESETS.Little, blurb: "तीस खाने, नन्हे बच्चों के लिए।" },
  },
  own: { name: "यही रखें", blurb: "इस रूम का बोर्ड और नियम।" },
  custom: "आपकी पसंद का खेल।",
  more: "और",
  preview: "चुना हुआ बोर्ड",
  size: "खाने",
  shuffle: "फेरबदल",
  length: (rolls) => `मंज़िल तक करीब ${rollCount(rolls)}।`,
  editor: "अपना बोर्ड बनाएँ",
  editThis: "इसे एडिटर में खोलें",
};

export const replayText: Words["replayText"] = {
  play: "चलाएँ",
  missing: "इस लिंक पर कोई पूरा हुआ खेल नहीं है। शायद खेल अधूरा है, या पुराना होने से हट गया है।",
  lost: "इस खेल का रिकॉर्ड खो गया है: सर्वर पर जो सेव था, वह खराब हो गया है।",
  slider: "खेल का पल",
  position: (roll, rolls) => `चाल ${roll}, कुल ${rolls} में से`,
  speed: "रफ़्तार",
  times: (speed) => `${speed}×`,
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "करीब "}${number(Number(all.toFixed(all < 1 ? 1 : 0)))} पॉइंट`;
}

export const reviewText: Words["reviewText"] = {
  title: "जो चालें सबसे महँगी पड़ीं",
  waiting: "चालें परखी जा रही हैं…",
  failed: "अभी चालें परखी नहीं जा सकीं।",
  unit: "एक पॉइंट यानी जीत का 1% चांस।",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `${name} ने चाल ${roll} में ${distance} चुना। ${best} चुनना ${points(cost, exact)} बेहतर रहता।`,
  flawless: (names) => `${list(names)} की कोई चाल महँगी नहीं पड़ी।`,
  goTo: (name, roll) => `${name} की सबसे महँगी चूक, चाल ${roll} में`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported: "इस खेल का रिकॉर्ड इस पेज से नए वर्शन का है, इसलिए यह पेज उसे जाँच नहीं सकता।",
    verified:
      "हर चाल जाँच में सही निकली, और पासे हिलाने में इस डिवाइस का भी हाथ था। सर्वर अपनी मर्ज़ी के अंक नहीं ला सकता था।",
    noStir:
      "हर चाल सर्वर के सीलबंद राज़ से मेल खाती है। इस डिवाइस में यह दर्ज नहीं है कि पासे हिलाने में इसका हाथ था, इसलिए यह इससे ज़्यादा की गारंटी नहीं दे सकता।",
    leftOut:
      "हर चाल सर्वर के सीलबंद राज़ से मेल खाती है। पर इस डिवाइस का भेजा हिस्सा छोड़ दिया गया, इसलिए हो सकता है कि अंक सर्वर ने खुद चुने हों।",
  },
  faults: {
    malformed: "रिकॉर्ड अधूरा है, या ऐसे फ़ॉर्मैट में है जिसे यह पेज नहीं पहचानता।",
    commitment: "यह रिकॉर्ड उस खेल का नहीं है जिसकी सील इस डिवाइस ने देखी थी।",
    secret: "सर्वर ने जो राज़ खोला, वह उसके सील किए राज़ से अलग है।",
    setup: "बोर्ड, नियम या सीटें तय होने के बाद उनमें बदलाव हुआ।",
    first: "पहली बारी गलत सीट को मिली।",
    stirs: "रिकॉर्ड में दर्ज हिस्से वे नहीं हैं जिनसे खेल शुरू हुआ था।",
    strayStir: "पासों के लिए भेजा गया एक हिस्सा गलत क्रम में है, या किसी सीट से नहीं आया।",
    die: (roll, face, due) => `चाल ${roll} में ${face} आया, जबकि राज़ के हिसाब से ${due} आना था।`,
    move: (roll) => `रिकॉर्ड की चाल ${roll} वह नहीं है जो इस डिवाइस ने देखी थी।`,
    distance: (roll) => `चाल ${roll} में गोटी न किसी एक पासे के हिसाब से चली, न दोनों के जोड़ से।`,
    end: "रिकॉर्ड का अंत खेल के अंत से अलग है।",
  },
  how: "खेल से पहले सर्वर ने एक राज़ सील किया। फिर हर खिलाड़ी के डिवाइस ने अपने हिस्से के कुछ रैंडम नंबर मिलाए। पासे का हर अंक इन्हीं दोनों से निकलता है। अब राज़ खुल चुका है, तो इस डिवाइस ने हर चाल का हिसाब दोबारा लगाया है।",
  limits:
    "सर्वर चलाने वाले फिर भी अंक पहले से जान सकते हैं, खेल बीच में छोड़ सकते हैं, या खुद सीट लेकर मनचाहा नतीजा मिलने तक अलग-अलग हिस्से आज़मा सकते हैं। यह पेज भी वही भेजते हैं।",
  command: "ऐसी जाँच के लिए, जो इस पेज के भरोसे न हो और हर कदम भी परखे:",
  copyLink: "इस खेल का लिंक कॉपी करें",
};

export const tableText: Words["tableText"] = {
  table: (number) => `टेबल ${number}`,
  round: (number) => `राउंड ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) => `${Math.floor(seconds / 60)} मिनट ${seconds % 60} सेकंड बाकी`,
  placesSoFar: (name, places) => `${name} को अब तक ${list(places.map(ordinal))} स्थान मिला है।`,
  name: {
    ask: "आपका नाम क्या है?",
    accept: "यही मेरा नाम है",
    change: "अपना नाम बदलें",
  },
  companion: {
    name: "साथी का नाम",
    add: "जोड़ें",
    willMove: "यह टेबल भर चुकी है, इसलिए आप सबको एक साथ दूसरी टेबल मिलेगी।",
    notNow:
      "यह टेबल भर चुकी है, और टेबल बदलने से आपका खेल छूट जाएगा या नतीजे मिट जाएँगे। साथी से दूसरे डिवाइस पर जुड़ने को कहें।",
    closed: "होस्ट ने क्लास नए लोगों के लिए बंद कर दी है।",
  },
};

export const wallText: Words["wallText"] = {
  title: "पूरी क्लास",
  ended: "यह क्लास खत्म हो चुकी है। इसके नाम और नतीजे मिटा दिए गए हैं।",
  notHost: "होस्ट का यह लिंक सही नहीं है, इसलिए आप सिर्फ़ दर्शक हैं।",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "यह क्लास भर चुकी है, इसलिए आप दर्शक हैं।",
    [ErrorCode.ROOM_CLOSED]: "यह क्लास नए लोगों के लिए बंद है, इसलिए आप दर्शक हैं।",
    [ErrorCode.REMOVED]: "होस्ट ने आपको इस क्लास से हटा दिया है। अब आप सिर्फ़ दर्शक हैं।",
  },
  tables: "टेबल",
  allTables: "सभी टेबल",
  nobodyYet: "जैसे-जैसे लोग जुड़ेंगे, उनके नाम यहाँ दिखेंगे।",
  here: (people) => `${people} खिलाड़ी`,
  roundOver: (number) => `राउंड ${number} खत्म`,
  invite: {
    title: "कैसे जुड़ें",
    closed: "नए लोगों के लिए बंद",
  },
  status: {
    empty: "खाली",
    starting: "बस शुरू…",
    timeUp: "समय खत्म",
    finished: "खेल पूरा",
    asleep: "सब ऑफ़लाइन",
    waited: (seconds) =>
      `इंतज़ार: ${seconds < 60 ? `${seconds} से.` : `${Math.floor(seconds / 60)} मि.`}`,
  },
  controls: {
    label: "कंट्रोल",
    start: "शुरू करें",
    endRound: "राउंड खत्म करें",
    nextRound: "अगला राउंड",
    people: "खिलाड़ी",
    results: "नतीजे",
    options: "विकल्प",
  },
  endRound: {
    title: "राउंड खत्म करें?",
    sentence: (games) =>
      `${count(games, { one: "# खेल अभी खत्म हो जाएगा", other: "# खेल अभी खत्म हो जाएँगे" })}। जिसकी गोटी जहाँ तक पहुँची है, उसी हिसाब से स्थान मिलेंगे।`,
  },
  nextRound: {
    title: "अगला राउंड शुरू करें?",
    sentence: (games) =>
      `${count(games, { one: "# खेल अभी चल रहा है", other: "# खेल अभी चल रहे हैं" })}। जिसकी गोटी जहाँ तक पहुँची है, उसी हिसाब से स्थान दिए जा सकते हैं।`,
    rank: "स्थान दें",
    drop: "न गिनें",
  },
  people: {
    none: "अभी तक कोई नहीं जुड़ा है।",
    rename: (name) => `${name} का नाम बदलें`,
    newName: "नया नाम",
    save: "नाम बदलें",
    reset: "पशु-पक्षी का नाम दें",
    remove: (name) => `${name} को हटाएँ`,
    forget: (name) => `${name} के नतीजे मिटाएँ`,
    forgetTitle: "ये नतीजे मिटाएँ?",
    forgetSentence: (name) => `${name} के खेल अब नतीजों में नहीं रहेंगे।`,
    forgetVerb: "मिटाएँ",
  },
  options: {
    roundTime: "एक राउंड के मिनट",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "सीमा नहीं"),
    fromNow: "नई सीमा अभी से गिनी जाएगी।",
    tableSize: "हर टेबल पर सीटें",
    hostLink: "दूसरे डिवाइस से होस्ट करें",
    endGroup: "क्लास खत्म करें",
  },
  hostLink: {
    warning:
      "यह लिंक खोलने पर किसी को भी आपके सारे कंट्रोल मिल जाएँगे। जब यह स्क्रीन दूसरों को दिख रही हो, तब इसे न दिखाएँ।",
    show: "इसका QR कोड दिखाएँ",
    copy: "होस्ट का लिंक कॉपी करें",
    notCopied: "इस ब्राउज़र ने लिंक कॉपी नहीं किया।",
    qr: "होस्ट के लिंक का QR कोड",
  },
  endGroup: {
    title: "क्लास खत्म करें?",
    sentence: "हर खेल खत्म हो जाएगा, और सारे नाम और नतीजे मिट जाएँगे। नतीजे चाहिए, तो पहले डाउनलोड कर लें।",
  },
  results: {
    none: "कोई खेल खत्म होने पर ही नतीजे दिखेंगे।",
    download: "स्प्रेडशीट के लिए डाउनलोड करें",
    file: (code) => `saanp-seedhi-${code}.csv`,
    name: "नाम",
    table: "टेबल",
    games: "खेल",
    wins: "जीत",
    places: (places) => phrases(places.map(rank)),
  },
};

type Ends = Pick<Jump, "from" | "to">;

const atLine = (message: string, line?: number): string =>
  line ? `लाइन ${line}: ${message}` : message;

const jumpName = ({ from, to }: Ends): string =>
  `${from} से ${to} तक ${from > to ? "का साँप" : "की सीढ़ी"}`;

/** साँप is masculine and सीढ़ी is feminine. */
const jumpWas = (jump: Ends, ofSnake: string, ofLadder: string): string =>
  `${jumpName(jump)} ${jump.from > jump.to ? ofSnake : ofLadder}।`;

const marks = { extra: "एक और बारी का निशान", missed: "बारी छूटने का निशान" };

export const editorText: Words["editorText"] = {
  title: "बोर्ड बनाएँ",
  back: "वापस",
  undo: "अनडू",
  redo: "रीडू",
  undone: "बदलाव वापस लिया गया।",
  redone: "बदलाव फिर से किया गया।",

  tools: { jump: "बनाएँ", extra: "फिर बारी", missed: "बारी छूटे", erase: "मिटाएँ" },
  hints: {
    jump: "सीढ़ी के लिए ऊपर खींचें, साँप के लिए नीचे।",
    extra: "वे खाने चुनें जिन पर एक और बारी मिले।",
    missed: "वे खाने चुनें जिन पर एक बारी छूटे।",
    erase: "जिस साँप, सीढ़ी या निशान को मिटाना है, उसे चुनें।",
  },
  touchHint: "साँप या सीढ़ी के दोनों सिरों पर टैप करें, या दबाकर खींचें।",
  keys: "तीर वाले बटनों से चलें, Enter से खाना चुनें, Escape से रद्द करें और Delete से मिटाएँ।",
  squares: "खाने",
  square: (square) => `खाना ${square}`,
  jump: jumpName,
  marks,
  atFault: "इसकी वजह से बोर्ड खेलने लायक नहीं है",
  started: (square) => `${square} से शुरू। अब दूसरा सिरा चुनें।`,
  cancelled: "कुछ नहीं बनाया गया।",
  addedJump: (jump) => jumpWas(jump, "बन गया", "बन गई"),
  erasedJump: (jump) => jumpWas(jump, "मिट गया", "मिट गई"),
  addedMark: (kind, square) => `${square} पर ${marks[kind]} लग गया।`,
  erasedMark: (kind, square) => `${square} से ${marks[kind]} मिट गया।`,
  nothingToErase: (square) => `खाना नंबर ${square} पर कुछ नहीं है।`,

  verdict: "खेल कितना लंबा",
  judging: "खेल के समय का हिसाब लग रहा है…",
  unjudged: "अभी जाँच नहीं हुई",
  unplayable: "यह बोर्ड खेलने लायक नहीं है",
  unplayableBecause: (problem) => `यह बोर्ड खेलने लायक नहीं है। ${problem}`,
  meanRolls: (rolls) => `मंज़िल तक करीब ${rollCount(rolls)}`,
  spread: (median, least) => `आधे खेलों में ${median} या कम, सबसे तेज़ में ${rollCount(least)}।`,
  minutes: (minutes) => `दो खिलाड़ियों के लिए ${minutes} मिनट मानकर चलें।`,

  actions: "यह बोर्ड इस्तेमाल करें",
  play: "रूम बनाएँ",
  open: "खोलें",
  save: "सेव",
  share: "शेयर",
  print: "प्रिंट",
  fileStem: "board",
  opened: (file, notes) => sentences([`${file} को खोला गया।`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `लाइन ${line} को बोर्ड का साइज़ (${columns} × ${rows}) माना गया।`,
  saved: (file) => `${file} नाम से सेव हो गया।`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `${file} के लिए कम से कम ${squaresOblique(needed)} का बोर्ड चाहिए, पर इसमें ${squares} ही हैं।`,
      line,
    ),
  enlarge: ({ columns, rows }) => `बोर्ड ${columns} × ${rows} का करके खोलें`,
  dismiss: "बंद करें",
  shareTitle: "यह बोर्ड शेयर करें",
  shareHint: "लिंक में पूरा बोर्ड और उसके नियम हैं। इसे खोलने पर हर किसी को अपनी अलग कॉपी मिलेगी।",
  link: "इस बोर्ड का लिंक",
  copyLink: "लिंक कॉपी करें",
  openedLink: "शेयर किया हुआ बोर्ड खुल गया। पहले वाला वापस लाने के लिए “अनडू” दबाएँ।",
  brokenLink: "इस लिंक में कोई बोर्ड नहीं है। शायद लिंक अधूरा है, इसलिए उसे दोबारा माँगें।",

  ideas: "इनसे शुरू करें",
  aim: "कितने मिनट का खेल",
  anyLength: "कितने भी",
  generate: "बनवाएँ",
  generated: (minutes) => `इस पर खेल करीब ${minutes} मिनट चलेगा।`,
  outOfReach: (wanted, usual) =>
    `करीब ${wanted} मिनट वाला कोई बोर्ड नहीं मिला। इस साइज़ और इन नियमों से खेल आम तौर पर करीब ${usual} मिनट चलता है। ${wanted > usual ? "बड़ा बोर्ड या कम अंकों वाले पासे" : "छोटा बोर्ड या ज़्यादा अंकों वाले पासे"} आज़माएँ।`,
  overtaken: "नया बोर्ड नहीं बना, क्योंकि इसी बीच बोर्ड या उसके नियम बदल गए।",
  clear: "खाली",
  replaced: "इससे पहले वाला बोर्ड वापस लाने के लिए “अनडू” दबाएँ।",
  recent: "दूसरे टैब के और पहले बनाए बोर्ड",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `${name || "पुराने बोर्ड"} पर लौटें: ${columns} गुणा ${rows}, ${count(ladders.length, { one: "# सीढ़ी", other: "# सीढ़ियाँ" })}, ${snakes.length} साँप`,

  board: (squares) => `${squaresOblique(squares)} का बोर्ड`,
  name: "नाम",
  description: "विवरण",
  presetDescriptions: {
    Arcade: "6 आने पर एक और बारी मिलती है, और आखिर में ज़्यादा आने पर गोटी पीछे लौटती है।",
    Classic: "एक पासा, और जीतने के लिए एकदम सही अंक चाहिए।",
    Little: "नन्हे बच्चों के लिए छोटा-सा खेल। आखिरी खाने से आगे निकलने पर भी जीत।",
    Party: "दो पासे। डबल पर दोहरी चाल, और गोटियाँ एक-दूसरे को काटती हैं।",
    Tactics: "किसी एक पासे या दोनों के जोड़ से चलें, और दूसरों की गोटी काटें।",
  },
  presetDescription: "यह विवरण बने-बनाए बोर्ड का है। खेल बदलने पर यह हट जाएगा।",
  misdescribed: "यह विवरण बने-बनाए बोर्ड के नियमों का है, आपके नियमों का नहीं, इसलिए प्रिंट नहीं होगा।",
  columns: "कॉलम",
  rows: "पंक्तियाँ",
  firstSquare: "पहला खाना किस तरफ़",
  left: "बाएँ",
  right: "दाएँ",
  overflow: (things) =>
    count(things, {
      one: "# चीज़ के लिए जगह नहीं बची। बोर्ड बड़ा करने पर वह लौट आएगी।",
      other: "# चीज़ों के लिए जगह नहीं बची। बोर्ड बड़ा करने पर वे लौट आएँगी।",
    }),
  rules: "नियम",

  untitled: "साँप-सीढ़ी",
  dice: (dice, sides) =>
    `1 से ${sides} तक के अंकों वाले ${count(dice, { one: "# पासे", other: "# पासों" })} से खेलें।${sides === 2 ? " सिक्का भी चलेगा: चित को 1 और पट को 2 मानें।" : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) => `${questions} सवाल, ${atJumps ? "साँप-सीढ़ी आने पर" : "हर चाल पर"}`,
  add: "सवाल जोड़ें",
  change: "सवाल बदलें",
  answerTime: "जवाब का समय",
  yourQuestion: "आपका सवाल!",
  questionFor: (name) => `${name} के लिए सवाल`,
  right: "सही जवाब!",
  wrong: "ओह, सही नहीं।",
  stays: (on) => `गोटी ${on} पर ही रहेगी।`,
  answerWas: (answer) => `सही जवाब ${answer} था।`,
  changed: "होस्ट ने सवाल बदल दिए।",
  limit: (seconds) =>
    seconds ? `अब हर जवाब के लिए ${seconds} सेकंड का समय है।` : "अब जवाब के समय की कोई सीमा नहीं है।",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "आपका जवाब",
  send: "जवाब दें",
  minus: "माइनस का निशान",
  pass: "पता नहीं",
  isTyping: "जवाब लिखा जा रहा है…",
  aloud: "बोलकर जवाब दें। जाँच आपकी टेबल के दूसरे खिलाड़ी करेंगे।",
  judge: "बोलकर जवाब दें। क्या जवाब सही था?",
  wasRight: "सही",
  wasWrong: "सही नहीं",
  rightAnswer: "सही जवाब",
  wrongAnswer: "गलत जवाब",
};

export const pickerText: Words["pickerText"] = {
  questions: "सवाल",
  sources: {
    none: "बिना सवाल",
    times: "पहाड़े",
    sums: "जोड़-घटाव",
    own: "अपने सवाल",
  },
  whichTables: "कौन-से पहाड़े",
  allTables: "सभी",
  howFar: "कहाँ तक",
  within: (bound) => `${bound} तक`,
  typed: "जवाब लिखकर दें",
  when: "कब पूछें",
  everyRoll: "हर चाल पर",
  atJumps: "साँप-सीढ़ी आने पर",
  everyRollMeans: "सही जवाब पर आपकी गोटी आगे बढ़ेगी।",
  atJumpsMeans: "सही जवाब पर गोटी सीढ़ी चढ़ेगी, या साँप से बच जाएगी।",
};

export const decksText: Words["decksText"] = {
  title: "आपके सवाल",
  name: "इस सेट का नाम",
  unnamed: "मेरे सवाल",
  count: (questions) => `${questions} सवाल`,
  newDeck: "नया सेट",
  otherDecks: "आपके दूसरे सेट",
  deleting: {
    title: "यह सेट मिटाएँ?",
    sentence: "यह इस डिवाइस से मिट जाएगा। आपने इसकी फ़ाइल सेव की है, तो वह बनी रहेगी।",
    verb: "सेट मिटाएँ",
  },
  paste: "हर सवाल की एक लाइन लिखें या पेस्ट करें: सवाल, सही जवाब और चाहें तो गलत जवाब",
  example: "इनमें से पक्षी कौन है?,मोर,तितली,चमगादड़\n7 × 8,56",
  addPasted: "इन्हें जोड़ें",
  addToDeck: "इस सेट में जोड़ें",
  asNewDeck: "इनका नया सेट बनाएँ",
  notAdded: "बॉक्स में जो लिखा है, पहले उसे जोड़ें या मिटाएँ।",
  open: "फ़ाइल खोलें",
  files:
    "CSV या Excel की शीट चलेगी, और Quizlet, Gimkit, Blooket, Kahoot या Moodle (Aiken) की फ़ाइल भी।",
  save: "फ़ाइल में सेव करें",
  print: "कार्ड प्रिंट करें",
  answerSheet: "जवाबों की शीट",
  addQuestion: "सवाल जोड़ें",
  mend: (number) => `सवाल ${number} बदलें`,
  remove: (number) => `सवाल ${number} हटाएँ`,
  question: "सवाल",
  answer: (number) => `जवाब ${number}`,
  isRight: (number) => `जवाब ${number} सही है`,
  addAnswer: "जवाब जोड़ें",
  keep: "रखें",
  kinds: { picked: "चुनकर बताना है", typed: "लिखकर बताना है", spoken: "बोलकर बताना है" },
  onLine: (line, remark) => `लाइन ${line}: ${remark}`,
  toMend: (questions) =>
    count(questions, {
      one: "# सवाल पढ़ा नहीं जा सका। खेलने से पहले उसे ठीक करें या हटाएँ।",
      other: "# सवाल पढ़े नहीं जा सके। खेलने से पहले उन्हें ठीक करें या हटाएँ।",
    }),
  empty: "आपके सेट में अभी कोई सवाल नहीं है।",
  tooLarge: (questions, kib) =>
    `एक सेट की सीमा ${questions} सवाल और ${kib} KiB है। इसे दो हिस्सों में बाँटें।`,
  noAnswers: "कोई जवाब नहीं मिला। अगर लाइनों में जवाब हैं, तो हर जवाब से पहले कॉमा (,) या टैब लगाएँ।",
  firstSheet: "वर्कबुक की सिर्फ़ पहली शीट पढ़ी गई।",
  asStored: "तारीख, समय, भिन्न और प्रतिशत जाँच लें: 50% को 0.5 पढ़ा जाता है।",
  badWorkbook: "यह वर्कबुक पढ़ी नहीं जा सकती। इसे “CSV UTF-8” में सेव करें, फिर वह फ़ाइल खोलें।",
  unsaved: "इस ब्राउज़र ने सेट सेव नहीं किया। इसे फ़ाइल में सेव करें।",
};

export const reportText: Words["reportText"] = {
  answers: "जवाब",
  scores: "सही जवाब",
  score: (right, asked) => `${asked} में से ${right} सही`,
  mostMissed: "सबसे ज़्यादा गलतियाँ",
  toPractise: "अभ्यास के लिए",
  missed: (missed, asked) => `${asked} में से ${missed} गलत`,
  misses: (missed) => `${missed} गलत`,
  times: (times) => `(${times} बार)`,
  noneMissed: "किसी सवाल में गलती नहीं हुई।",
  showAll: (questions) => `सभी ${questions} दिखाएँ`,
  practise: "इनका अभ्यास करें",
  onTheWall: "इस स्क्रीन पर जवाबों का हाल दिखाएँ",
  dropped: (answers) => `शुरू के जवाब, जो अब सेव नहीं हैं: ${answers}`,
  download: "जवाब डाउनलोड करें",
  file: (code) => `saanp-seedhi-jawab-${code}.csv`,
  columns: {
    name: "नाम",
    table: "टेबल",
    round: "राउंड",
    question: "सवाल",
    given: "दिया गया जवाब",
    result: "नतीजा",
    rightAnswer: "सही जवाब",
  },
  results: { right: "सही", wrong: "गलत", late: "समय खत्म" },
};

const closed = "यह रूम नए लोगों के लिए बंद है।";
const removed = "होस्ट ने आपको हटा दिया है। अब आप सिर्फ़ दर्शक हैं।";
const seatsTurn = ({ seat }: Values) => `अभी सीट ${seat} की बारी है।`;
const answerFirst = "पहले सवाल का जवाब दें।";
const changedHands = ({ seat }: Values) => `सीट ${seat} अब किसी और की है, इसलिए कुछ नहीं बदला।`;
const roundOver = "राउंड खत्म हो चुका है।";
const tableGone = "वह टेबल अब नहीं है।";
const outage = "सर्वर में कुछ गड़बड़ है। ज़रा रुककर फिर कोशिश करें।";
const tooSlow = "इस बोर्ड पर यह हिसाब लगाने में बहुत समय लगता है।";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `${from} से ${to} वाले साँप या सीढ़ी के दोनों सिरे 1 से ${squares} के बीच होने चाहिए।`;
const jumpFromLast = ({ from, to }: Values) =>
  `${from} से ${to} वाले साँप या सीढ़ी की शुरुआत आखिरी खाने से नहीं हो सकती।`;
const mustGoDown = ({ from, to }: Values) => `${from} से ${to} तक का साँप नीचे जाना चाहिए।`;
const mustGoUp = ({ from, to }: Values) => `${from} से ${to} तक की सीढ़ी ऊपर जानी चाहिए।`;
const signOffBoard = ({ square, squares }: Values) =>
  `${square} वाला निशान 1 से ${squares} के बीच होना चाहिए।`;
const signOnLast = ({ square }: Values) => `${square} आखिरी खाना है, इसलिए उस पर निशान नहीं लग सकता।`;
const signOnJump = ({ square }: Values) =>
  `${square} से साँप या सीढ़ी की शुरुआत होती है, इसलिए वहाँ निशान नहीं लग सकता।`;
const saveAsCsv = "फ़ाइल को “CSV UTF-8” में सेव करें, फिर उसे खोलें।";
const needsEnds = "हर साँप या सीढ़ी के लिए “from” और “to” चाहिए।";
const strayKey = ({ text }: Values) => `“${text}” यहाँ नहीं चलेगा। “from” और “to” लिखें।`;
const notAJump = ({ text }: Values) =>
  `“${text}” साँप या सीढ़ी नहीं है। दो खानों के नंबर लिखें, या लाइन # से शुरू करें।`;
const lineSkipped = ({ line, text }: Values) => `लाइन ${line} छोड़ दी गई: “${text}”।`;
const columnSkipped = ({ column }: Values) => `कॉलम ${column} छोड़ दिया गया।`;
const namedColumnSkipped = ({ column, name }: Values) => `कॉलम ${column}, “${name}”, छोड़ दिया गया।`;
const noRightAnswer = "किसी जवाब को सही नहीं बताया गया है।";

export const refusalText: Words["refusalText"] = {
  no_such_room: noSuchRoom,
  no_seat_to_resume: "आपकी सीट चली गई है। फिर से जुड़कर देखें।",
  room_full: "यह रूम भर चुका है, पर चाहें तो खेल देखें।",
  group_full: ({ people }) => `यह क्लास ${people} लोगों से भर चुकी है, पर चाहें तो खेल देखें।`,
  match_made: "वह मैच शुरू हो चुका है। फिर कोशिश करें।",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "यह खेल खेलने के लिए पेज फिर से लोड करें।",
  too_many_companions: ({ seats }) => `एक डिवाइस पर ज़्यादा से ज़्यादा ${seats} लोग खेल सकते हैं।`,
  one_seat_in_quick_match: "एक डिवाइस पर मिलकर खेलने के लिए अपना रूम बनाएँ।",
  name_too_long: ({ most }) => `नाम में ज़्यादा से ज़्यादा ${most} अक्षर हो सकते हैं।`,

  removed,
  replaced: "आपका खेल दूसरे टैब या डिवाइस में चला गया है।",
  room_ended: roomEnded,
  group_ended: "यह क्लास खत्म हो चुकी है।",
  room_damaged: "यह रूम खराब हो गया है। नया रूम बनाएँ।",

  not_seated: "इसके लिए पहले सीट लें।",
  seat_not_yours: ({ seat }) => `सीट ${seat} आपकी नहीं है।`,
  game_not_started: "खेल अभी शुरू नहीं हुआ है।",
  game_started: "खेल शुरू हो चुका है।",
  game_over: "खेल खत्म हो चुका है।",
  game_paused: gamePaused,
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `बारी ${turn} हो चुकी है।`,
  turn_chosen: ({ turn, options, distance }) =>
    `बारी ${turn} हो चुकी है। ${options} में से ${distance} चुना गया था।`,
  choice_awaited: ({ options }) => `${options} में से एक चुनें।`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "यह जवाब किसी और को जाँचना है।",
  typed_answer_too_long: "यह जवाब बहुत लंबा है।",
  deck_unreadable: "सवाल अभी पढ़े नहीं जा सकते।",

  not_host: hostOnly,
  restart_needs_seat: "फिर से शुरू करने की इजाज़त सिर्फ़ होस्ट और खिलाड़ियों को है।",
  restart_needs_host: hostOnly,
  not_in_lobby: "ऐसा सिर्फ़ खेल शुरू होने से पहले किया जा सकता है।",
  no_empty_seat: "कोई सीट खाली नहीं है।",
  seat_empty: ({ seat }) => `सीट ${seat} खाली है।`,
  seat_taken: ({ seat }) => `सीट ${seat} भरी हुई है, इसलिए हट नहीं सकती।`,
  own_seat: "यह तो आपकी ही सीट है।",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "बॉट का नाम नहीं बदलता।",
  name_invisible: "कोई नाम लिखें।",
  names_are_given: namesGiven,
  questions_need_private_room: "सवाल सिर्फ़ प्राइवेट रूम में हो सकते हैं।",
  player_too_old: ({ name }) => `इन नियमों से खेलने के लिए ${name} को पेज फिर से लोड करना होगा।`,
  round_not_started: "राउंड अभी शुरू नहीं हुआ है।",
  round_started: "राउंड शुरू हो चुका है।",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "लोग बैठ चुके हैं, इसलिए टेबल की सीटें अब घट-बढ़ नहीं सकतीं।",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "बहुत बार गलत कोड डाला गया। ज़रा रुककर फिर कोशिश करें।",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "आपके नेटवर्क से बहुत ज़्यादा डिवाइस जुड़े हुए हैं।",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "सर्वर इस पते से खेलने की इजाज़त नहीं देता।",
  body_too_large: "यह इतना बड़ा है कि भेजा नहीं जा सकता।",
  no_such_game: "यह खेल पूरा नहीं हुआ है, या अब सेव नहीं है।",
  record_damaged: "इस खेल का रिकॉर्ड खराब हो गया है।",
  record_too_new: "यह खेल इस सर्वर के लिए बहुत नया है।",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `बोर्ड में ${least} से ${most} कॉलम हो सकते हैं, ${columns} नहीं।`,
  bad_rows: ({ least, most, rows }) => `बोर्ड में ${least} से ${most} पंक्तियाँ हो सकती हैं, ${rows} नहीं।`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `1 से ${most_dice} पासे लें, और हर पासे में ${least_sides} से ${most_sides} अंक हों।`,
  dice_exceed_board: ({ highest, squares }) =>
    `पासों पर ${highest} तक आ सकता है, पर बोर्ड ${squares} पर ही खत्म हो जाता है।`,
  doubles_need_dice: "डबल के लिए एक से ज़्यादा पासे चाहिए।",
  choice_needs_two_dice: "पासा चुनने के लिए ठीक दो पासे चाहिए।",
  third_needs_extra_turn: "“लगातार तीसरी बार” के लिए “एक और बारी” का नियम चालू होना चाहिए।",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `${square} से एक ही साँप या सीढ़ी की शुरुआत हो सकती है।`,
  jumps_loop: ({ square }) => `${square} से शुरू होने वाले साँप और सीढ़ियाँ गोटी को गोल-गोल घुमाते रहेंगे।`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `खाना नंबर ${square} पर एक ही निशान लग सकता है।`,
  trap: ({ square }) => `${square} पर आई गोटी कभी मंज़िल तक नहीं पहुँच पाएगी।`,
  game_too_long: ({ rolls }) => `एक खेल में करीब ${rolls} चालें लगेंगी। साँप हटाएँ या सीढ़ियाँ जोड़ें।`,
  game_far_too_long: "खेल शायद ही कभी खत्म होगा। साँप हटाएँ या सीढ़ियाँ जोड़ें।",
  square_needs_snake: ({ square }) => `गोटियाँ ${square} पर अटक जाएँगी। उसका निशान हटाएँ।`,
  no_room_for_jumps: "निशानों की वजह से साँपों और सीढ़ियों के लिए जगह नहीं बची।",
  no_board_so_short: ({ rolls }) => `${rolls} चालों के लिए छोटा बोर्ड या ज़्यादा अंकों वाले पासे आज़माएँ।`,
  no_board_so_long: ({ rolls }) => `${rolls} चालों के लिए बड़ा बोर्ड या कम अंकों वाले पासे आज़माएँ।`,

  board_file_too_large: ({ kib }) => `फ़ाइल ज़्यादा से ज़्यादा ${kib} KiB की हो सकती है।`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "फ़ाइल खाली है।",
  not_a_square: ({ text }) => `“${text}” किसी खाने का नंबर नहीं है।`,
  yaml_unreadable: "इसे YAML या JSON की तरह पढ़ा नहीं जा सकता।",
  yaml_more_follows: "बोर्ड खत्म होने के बाद भी कुछ लिखा है।",
  yaml_too_deep: "इसमें एक के अंदर एक बहुत ज़्यादा परतें हैं।",
  yaml_stray_comma: "कहीं फ़ालतू कॉमा या “---” है।",
  yaml_no_break_space: "हर कोलन के बाद सादा स्पेस दें, नो-ब्रेक स्पेस नहीं।",
  yaml_tabs: "लाइन के शुरू में जगह स्पेस से छोड़ें, टैब से नहीं।",
  not_a_board: "यह बोर्ड नहीं है। अगर यह शीट है, तो इसके नाम के आखिर में “.csv” लगाएँ।",
  unknown_key: ({ text }) => `“${text}” समझ नहीं आया।`,
  misspelt_key: ({ text, key }) => `“${text}” समझ नहीं आया। क्या आपका मतलब “${key}” था?`,
  key_twice: ({ key }) => `“${key}” दो बार लिखा है।`,
  key_takes_one_value: ({ key }) => `“${key}” में एक ही वैल्यू लिखें, लिस्ट नहीं।`,
  key_takes_squares: ({ key }) => `“${key}” में खानों की लिस्ट लिखें, जैसे [12, 33]।`,
  key_takes_flag: ({ key, text }) => `“${key}” में “true” या “false” लिखें, “${text}” नहीं।`,
  key_takes_word: ({ key, text, words }) =>
    `“${key}” में “${text}” नहीं चलेगा। इनमें से एक लिखें: ${words}।`,
  key_takes_side: ({ key, text }) => `“${key}” में कोई संख्या लिखें, “${text}” नहीं।`,
  key_not_utf8: ({ key }) => `“${key}” पढ़ा नहीं जा सकता। फ़ाइल को UTF-8 में सेव करें।`,
  dice_not_one_value: "“dice” को 2d6 की तरह लिखें, यानी 1 से 6 तक के दो पासे।",
  dice_unreadable: ({ text }) => `“dice” को 2d6 की तरह लिखें, “${text}” नहीं।`,
  size_unreadable: ({ text }) => `“size” में खानों की संख्या लिखें, “${text}” नहीं।`,
  size_against_sides: ({ size }) => `साइज़ ${size} कॉलम और पंक्तियों से मेल नहीं खाता।`,
  size_between_grids: ({ size, below, above }) =>
    `${size} साइज़ का कोई बोर्ड नहीं होता। ${below} या ${above} आज़माएँ।`,
  size_beyond_grids: ({ size, nearest }) => `${size} साइज़ का कोई बोर्ड नहीं होता। ${nearest} आज़माएँ।`,
  size_is_a_side: ({ side, squares }) =>
    `“size” यानी कुल खाने: ${side} × ${side} के लिए ${squares} लिखें।`,
  jump_needs_end: ({ from }) => `${from} वाले साँप या सीढ़ी के दूसरे सिरे के लिए एक खाने का नंबर चाहिए।`,
  jump_of_other_kind: ({ text, key }) => `“${text}” को “${key}” में नहीं रखा जा सकता।`,
  snake_not_a_pair: "हर साँप के लिए दो खाने चाहिए, जैसे [[16, 6]]।",
  jump_not_a_pair: ({ key }) => `“${key}” में हर एक के लिए दो खाने चाहिए, जैसे [[1, 38]]।`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "शीट में कोई साँप या सीढ़ी नहीं है। हर लाइन में एक लिखें, जैसे “38,9”।",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) => `“${text}” लाइन ${header} की हेडिंग से मेल नहीं खाता।`,
  line_opens_quote: ({ text }) => `“${text}” में कोटेशन मार्क बंद करें।`,
  line_snake_or_ladder: ({ text }) =>
    `“${text}” साँप है या सीढ़ी? इसके कॉलम की हेडिंग “Snake top” या “Ladder top” रखें।`,
  line_jump_or_comment: ({ text }) =>
    `क्या “${text}” कोई साँप या सीढ़ी है? अगर हाँ, तो # हटाएँ। नहीं तो # के बाद स्पेस दें।`,
  line_jump_or_title: ({ text, jump }) =>
    `क्या “${text}” कोई साँप या सीढ़ी है? अगर हाँ, तो “${jump}” लिखें। नहीं तो इसे # से शुरू करें।`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `क्या “${text}” बोर्ड का साइज़ है, यानी ${columns} × ${rows}? अगर हाँ, तो इसे हटाएँ। नहीं तो “${jump}” लिखें।`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }) => `कुल ${count} लाइनें या कॉलम छोड़ दिए गए।`,

  deck_too_large: ({ most, kib }) => `सीमा ${most} सवाल और ${kib} KiB है। इन्हें दो हिस्सों में बाँटें।`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "अक्षर पढ़े नहीं जा सकते। फ़ाइल को UTF-8 या “CSV UTF-8” में सेव करें।",
  deck_empty: "फ़ाइल में कोई सवाल नहीं है।",
  too_many_cells: ({ most }) => `एक पंक्ति में ज़्यादा से ज़्यादा ${most} सेल हो सकते हैं।`,
  question_missing: "जवाब तो हैं, पर सवाल नहीं है।",
  question_too_long: ({ most }) => `सवाल में ज़्यादा से ज़्यादा ${most} अक्षर हो सकते हैं।`,
  answer_too_long: ({ most }) => `जवाब में ज़्यादा से ज़्यादा ${most} अक्षर हो सकते हैं।`,
  too_many_answers: ({ most }) => `एक सवाल के ज़्यादा से ज़्यादा ${most} जवाब हो सकते हैं।`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `“${text}” को सही भी बताया गया है और गलत भी।`,
  no_such_answer_number: ({ text }) => `“${text}” किसी जवाब का नंबर नहीं है।`,
  no_such_answer_letter: "“ANSWER” में ऊपर के किसी जवाब का अक्षर होना चाहिए।",
  no_answer_line: "जवाबों के बाद “ANSWER: A” जैसी एक लाइन जोड़ें।",

  taken_for_title: "इसे टाइटल माना गया।",
  question_continued: "इसे ऊपर के सवाल का हिस्सा माना गया।",
  first_answer_right: "पहले जवाब को सही माना गया।",
  column_ignored: ({ name }) => `कॉलम “${name}” छोड़ दिया गया।`,
  column_of_wrong_answers: ({ name }) => `“${name}” को गलत जवाबों का कॉलम माना गया।`,
  more_cells_than_header: "इसमें हेडिंग से ज़्यादा सेल हैं। जिस सेल में कॉमा हो, उसे कोटेशन मार्क में रखें।",
  asked_aloud: "इसका जवाब नहीं दिया गया है, इसलिए खिलाड़ी खुद जाँचेंगे।",
  more_notes: "आगे ऐसी और भी लाइनें हैं।",
};

export const youngestText: Words["youngestText"] = {
  little: "नन्हे बच्चों के लिए छोटा-सा खेल",
  times: (times) => `${times}×`,
  speed: (times) => `रफ़्तार: ${times}×`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "साथ-साथ गिनें",
  countHint: "पासा फेंकने के बाद, एक-एक खाने पर टैप करके अपनी गोटी बढ़ाएँ।",
  readAloud: "पढ़कर सुनाएँ",
  tapNext: "अगले खाने पर टैप करें",
  stepTo: (square) => `${square} पर चलें`,
  counted: (square, step, steps) => `गोटी ${square} पर। कदम ${step}, कुल ${steps} में से।`,
};

export const keptText: Words["keptText"] = {
  shelf: "आपके बोर्ड",
  unnamed: squareCount,
  ownBoard: "आपका अपना बोर्ड।",
  unshelve: "अपनी लिस्ट से हटाएँ",
  recent: "हाल के खेल",
  won: (winner, others) => `${winner} ने ${list(others)} को हराया।`,
  played: (names) => `${list(names)} ने खेला।`,
  forget: "ये खेल लिस्ट से हटाएँ",
};
