// Everything that the page says, in Arabic.
import { ErrorCode, type Jump } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";

// Verbs and imperatives show gender, so a player is never their subject: sentences use verbal nouns,
// "we", or the piece, and the suffix ك has no vowel. No prefix such as ب or ل is joined to a name.

const { list, number, percent, plural } = intl<"zero" | "one" | "two" | "few" | "many" | "other">(
  "ar",
);

const sentences = (all: string[]): string => all.join(" ");
const phrases = (all: string[]): string => all.join("، ");

const ltr = (example: string): string => `\u2066${example}\u2069`;
/** A value that may be in any script. */
const apart = (value?: string): string => `\u2068${value}\u2069`;
const quoted = (value?: string): string => `«${apart(value)}»`;

/** The server's numbers come as strings. */
type Amount = number | string | undefined;

/** A counted noun. `genitive` is for after a preposition or another noun, where the dual changes. */
function noun(single: string, few: string, many = `${single}ًا`) {
  const one = `${single} ${single.endsWith("ة") ? "واحدة" : "واحد"}`;
  const stem = single.replace(/ة$/, "ت");
  const other = `# ${single}`;
  const counted = (dual: string) => (n: Amount) =>
    plural(Number(n), {
      zero: other,
      one,
      two: stem + dual,
      few: `# ${few}`,
      many: single.endsWith("ة") ? other : `# ${many}`,
      other,
    }).replace("#", typeof n === "number" ? number(n) : `${n}`);
  return { nominative: counted("ان"), genitive: counted("ين") };
}

const ANSWERS = noun("إجابة", "إجابات");
const BOTS = noun("روبوت", "روبوتات");
const CELLS = noun("خلية", "خلايا");
const DICE = noun("نرد", "أحجار نرد", "حجر نرد");
const GAMES = noun("مباراة", "مباريات");
const LADDERS = noun("سلم", "سلالم");
const LETTERS = noun("حرف", "أحرف");
const MINUTES = noun("دقيقة", "دقائق");
const MOVES = noun("حركة", "حركات");
const PEOPLE = noun("شخص", "أشخاص");
const PLAYERS = noun("لاعب", "لاعبين");
const POINTS = noun("نقطة", "نقاط");
const QUESTIONS = noun("سؤال", "أسئلة");
const ROLLS = noun("رمية", "رميات");
const SEATS = noun("مقعد", "مقاعد");
const SECONDS = noun("ثانية", "ثوانٍ");
const SIDES = noun("وجه", "أوجه");
const SNAKES = noun("ثعبان", "ثعابين");
const SQUARES = noun("مربع", "مربعات");
const THINGS = noun("عنصر", "عناصر");
const TIMES = noun("مرة", "مرات");
const WINS = noun("فوز", "انتصارات");

/** A word that stands for one, two or more things. */
const agreeing = (n: number, one: string, two: string, other: string): string =>
  plural(n, { zero: other, one, two, few: other, many: other, other });

/** These agree with المركز, not with a player. */
const ORDINALS = ["", "الأول", "الثاني", "الثالث", "الرابع", "الخامس", "السادس"];
const ordinal = (place: number): string => ORDINALS[place] ?? `${place}`;

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `من ${from} إلى ${to}`)) || "لا يوجد";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const GESTURES = ["", "تحية", "تصفيق", "ضحك", "دهشة", "بكاء", "حظًا سعيدًا"];
const LEVELS = ["عادي", "سهل", "عادي", "صعب"];

const PRESETS = {
  Arcade: "مغامرة",
  Classic: "تقليدية",
  Little: "للصغار",
  Party: "حفلة",
  Tactics: "تكتيك",
};

const hostOnly = "هذا متاح للمضيف فقط.";
const isPaused = "المباراة متوقفة مؤقتًا.";
const tooFast = "طلبات كثيرة دفعة واحدة. يرجى المحاولة بعد لحظة.";
const busy = "الخادم مشغول. يرجى المحاولة بعد قليل.";
const noSuchRoom = "لا توجد غرفة بهذا الرمز. ربما فيه خطأ، أو انتهت مدة الغرفة.";

export const text: Words["text"] = {
  language: "ar",
  title: "السلم والثعبان",
  sentences,
  phrases,
  play: "لنبدأ",
  pause: "إيقاف",
  goOn: "متابعة",
  leave: "مغادرة",
  home: "إلى الرئيسية",
  close: "إغلاق",
  done: "تم",
  tryAgain: "إعادة المحاولة",
  copied: "تم النسخ",
  fewer: (what) => `${what}: إنقاص`,
  more: (what) => `${what}: زيادة`,
  connecting: "لحظة…",
  unreachable: "تعذّر الوصول إلى الخادم. يرجى فحص الاتصال وإعادة المحاولة.",
  unreachableYet: "تعذّر الوصول إلى الخادم. ما زلنا نحاول…",
  interruption: {
    offline: "نعيد الاتصال…",
    outage: "لا يستطيع الخادم الحفظ الآن. ستُستأنف المباراة تلقائيًا.",
  },
  outdated: {
    client: "قواعد هذه الغرفة أحدث من هذه الصفحة.",
    server: "هذا الخادم أقدم من تلك القواعد، وسيجري اللعب بدونها.",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: noSuchRoom,
    [ErrorCode.ROOM_FULL]: "الغرفة ممتلئة، لذا يمكنك المشاهدة فقط.",
    [ErrorCode.ROOM_CLOSED]: "الغرفة مغلقة أمام الجدد، لذا يمكنك المشاهدة فقط.",
    [ErrorCode.BAD_TOKEN]: "انتهت مدة هذه الغرفة.",
    [ErrorCode.NOT_HOST]: hostOnly,
    [ErrorCode.PAUSED]: isPaused,
    [ErrorCode.RATE_LIMITED]: tooFast,
    [ErrorCode.BUSY]: busy,
    [ErrorCode.REPLACED]: "انتقلت مباراتك إلى تبويب آخر.",
    [ErrorCode.REMOVED]: "أخرجك المضيف من هذه الغرفة. يمكنك المشاهدة فقط.",
    [ErrorCode.ROOM_ENDED]: "انتهت هذه الغرفة.",
  },
  notice: { useThisTab: "إعادتها إلى هنا", someoneElse: "الانضمام كشخص آخر" },

  // No بلبل, عصفور or حمامة, which are rude slang in some countries.
  offeredNames: [
    "أسد",
    "نمر",
    "فهد",
    "صقر",
    "نسر",
    "غزال",
    "بطريق",
    "باندا",
    "كوالا",
    "دلفين",
    "شبل",
    "هدهد",
    "سنجاب",
    "فراشة",
    "نحلة",
    "سنونو",
    "كناري",
    "يمامة",
    "نورس",
    "كروان",
  ],
  looks: {
    yours: "اسمك",
  },

  welcome: {
    solo: "فردي",
    multiplayer: "جماعي",
    continue: "متابعة مباراتك",
    continueGroup: "العودة إلى فصلك",
  },
  join: {
    placeholder: "الرمز",
    needCode: "يرجى كتابة رمز الغرفة أولًا.",
    join: "انضمام",
    watch: "مشاهدة",
  },
  boards: {
    board: "اللوحة",
    presets: PRESETS,
  },
  summary: {
    squares: (squares) => SQUARES.nominative(squares),
    dice: (dice, sides) =>
      `${DICE.nominative(dice)}${sides === 6 ? "" : ` من ${SIDES.genitive(sides)}`}`,
    choice: "اختيار الحركة",
    enter: (sides) => `الانطلاق بالرقم ${sides}`,
    thirdIsLost: "الرمية الثالثة على التوالي تضيع",
    thirdGoesBack: "الرمية الثالثة على التوالي تعيد إلى البداية",
    places: "مواصلة اللعب على المراكز",
  },
  levels: {
    label: "مستوى الروبوتات",
    ofNewBots: "مستوى الروبوتات الجديدة",
    names: LEVELS,
    is: (level) => `مستوى الروبوتات الجديدة: ${LEVELS[level]}`,
  },

  invite: {
    code: "رمز الغرفة",
    copy: "نسخ الرابط",
    watchLink: "نسخ رابط للمشاهدة",
    watchLinkCopied: "تم نسخ رابط للمشاهدة فقط.",
    qr: "رمز QR لرابط الدعوة",
    loopback:
      "يعمل هذا الرابط على هذا الحاسوب فقط. لدعوة الهواتف المتصلة بشبكتك اللاسلكية، يلزم تشغيل الخادم بالخيار",
    lanCommand: "--lan",
  },
  lobby: {
    title: "ساحة الانتظار",
    changeBoard: "تغيير اللوحة",
    seats: "المقاعد",
    turnTime: "مدة الدور",
    limit: (seconds) => (seconds ? `${seconds} ث` : "بلا حد"),
    limitIs: (seconds) => `مدة الدور: ${seconds ? SECONDS.nominative(seconds) : "بلا حد"}`,
    givenNames: "أسماء حيوانات لطيفة للجميع",
    botsFill: "تأخذ الروبوتات المقاعد التي تبقى فارغة.",
    waiting: "ننتظر أن يبدأ المضيف",
    startsIn: (seconds) => (seconds ? `نبدأ بعد ${seconds}…` : "نبدأ الآن…"),
    lastGame: "آخر مباراة",
  },
  seats: {
    list: "المقاعد",
    empty: "مقعد فارغ",
    addBot: "إضافة روبوت",
    addPerson: "إضافة شخص على هذا الجهاز",
    dress: "الاسم والقطعة",
    remove: (seat) => `إزالة المقعد ${seat}`,
    admit: "السماح للجدد بالجلوس",
    takeSeat: "أخذ مقعد",
    newRoom: "غرفة جديدة باللوحة نفسها",
    shares: (names) => `على جهاز واحد مع ${list(names)}`,
    resetName: (seat) => `إعادة ضبط اسم المقعد ${seat}`,
    removed: "من تم إخراجهم",
    readmit: "السماح بالعودة",
    seatlessHost: (isThis, away) =>
      `المضيف: ${isThis ? "هذه الشاشة" : "التلفاز"}${away ? "، بلا اتصال" : ""}`,
  },
  confirm: {
    cancel: "إلغاء",
    restart: {
      title: "هل نبدأ المباراة من جديد؟",
      sentence: "ستنتهي هذه المباراة بلا فائز.",
      verb: "إعادة البدء",
    },
    leave: (alone, seats) => ({
      title: "مغادرة المباراة؟",
      sentence: alone
        ? "ستضيع هذه المباراة."
        : seats
          ? `${agreeing(seats, "سيضيع مقعدك", "سيضيع مقعداك", "ستضيع مقاعدك")} في هذه المباراة.`
          : "لن تعود هذه الشاشة هي المضيف.",
      verb: "مغادرة",
    }),
    leaveClass: {
      title: "مغادرة الفصل؟",
      sentence: "عند عودتك ستبدأ نتائجك من جديد.",
    },
    remove: (names, underWay, mine) => ({
      title: `إخراج ${agreeing(names.length, "هذا الشخص", "هذين الشخصين", "هؤلاء الأشخاص")}؟`,
      sentence: sentences(
        [
          names.length > 1
            ? `سيتم إخراج ${list(names)} معًا، لأن الجهاز مشترك.`
            : `سيتم إخراج ${list(names)} من هذه المباراة.`,
          underWay &&
            agreeing(
              names.length,
              "سيجلس روبوت في المقعد.",
              "سيجلس روبوتان في المقعدين.",
              "ستجلس روبوتات في المقاعد.",
            ),
          !mine && "ستبقى المشاهدة متاحة، أما العودة إلى اللعب فبإذنك.",
        ].filter((part) => part !== false),
      ),
      verb: "إخراج",
    }),
  },
  news: {
    joined: (names) => `نرحّب بانضمام ${list(names)} إلى المباراة.`,
    left: (names) => `خروج ${list(names)} من الغرفة.`,
    satOut: (names) => `هذه المباراة بدون ${list(names)}.`,
    removed: (names) => `قرّر المضيف إخراج ${list(names)}.`,
    readmitted: (name) => `سمح المضيف بعودة ${name}.`,
    called: (seat, name) => `صار اسم المقعد ${seat} الآن ${name}.`,
    renamed: (seat, name) => `غيّر المضيف اسم المقعد ${seat} إلى ${name}.`,
    givenNames: (given) =>
      given ? "اختار المضيف أسماء جاهزة للجميع." : "سمح المضيف للجميع باختيار أسمائهم.",
    hosts: (name) => `انتقلت الاستضافة إلى ${name ?? "التلفاز"}.`,
    youHost: "انتقلت الاستضافة إليك.",
    noHost: "الغرفة الآن بلا مضيف.",
    hostAway: (away) => (away ? "انقطع اتصال المضيف." : "عاد اتصال المضيف."),
    closed: (closed) => `${closed ? "أغلق" : "فتح"} المضيف الغرفة أمام الجدد.`,
    limit: (seconds) =>
      seconds ? `مدة الدور الآن ${SECONDS.nominative(seconds)}.` : "مدة الدور الآن بلا حد.",
    variant: (sameBoard) => `غيّر المضيف ${sameBoard ? "القواعد" : "اللوحة"}.`,
    restarted: (name) => `بدأت المباراة من جديد بطلب من ${name ?? "المضيف"}.`,
    rematch: (name) => `مباراة أخرى بدعوة من ${name ?? "المضيف"}.`,
    wantsRematch: (name) => `لدى ${name} رغبة في مباراة أخرى.`,
    covered: "لعب روبوت بدلًا منك في غيابك.",
    reopened: "انتقلت الغرفة إلى مباراة جديدة.",
  },
  players: {
    you: "أنت",
    host: "المضيف",
    away: "بلا اتصال",
    bot: "روبوت",
    program: "برنامج",
    covered: "روبوت بديل",
    left: "انسحاب",
    owes: "دور ضائع",
    wins: (n) => WINS.nominative(n),
    // There is no room for المركز, and a bare ordinal would have a gender.
    place: (place) => ltr(`#${place}`),
    square: "على المربع ",
    watching: (n) => `المشاهدون: ${n}`,
    chance: (chance, exact) => ltr(`${exact ? "" : "~"}${odds(chance)}`),
    toWin: " للفوز",
    chanceTitle: (exact) => (exact ? "فرصة الفوز" : "فرصة الفوز التقريبية"),
    emote: (name, gesture) => `${GESTURES[gesture] ?? ""} من ${name}`,
  },
  game: {
    roll: "رمي",
    log: "أحداث المباراة",
    board: (squares, { ladders, snakes }) =>
      `لوحة من ${SQUARES.genitive(squares)}. السلالم: ${jumps(ladders)}. الثعابين: ${jumps(snakes)}.`,
    ready: "لنستعد…",
    whoStarts: "من يبدأ؟",
    starts: (name) => `البداية مع ${name}!`,
    yourTurn: "دورك!",
    titleOnTurn: "دورك! · السلم والثعبان",
    turnOf: (name) => `دور ${name}`,
    yourChoice: "ما حركتك؟",
    choiceOf: (name) => `ننتظر اختيار ${name}`,
    options: "الحركات",
    option: ({ distance, lands, ends, rollsAgain, owesTurn }, from, bumped) =>
      phrases(
        [
          `التحرك بمقدار ${distance}`,
          lands === from && ends === from ? `والبقاء على ${from}` : `إلى ${lands}`,
          ends !== lands && `ثم ${ends > lands ? "الصعود" : "النزول"} إلى ${ends}`,
          bumped.length > 0 && `وإزاحة ${list(bumped)}`,
          rollsAgain && "ورمية أخرى",
          owesTurn && "وضياع دور",
        ].filter((part) => part !== false),
      ),
    thrown: (name, dice, options) => `رمية ${name}: ${list(dice)}. ${options.join(". أو: ")}.`,
    secondsLeft: (seconds) => `الوقت المتبقي: ${SECONDS.nominative(seconds)}`,
    paused: "توقف مؤقت",
    isPaused,
    asleep: "الجميع بلا اتصال",
    over: "انتهت المباراة",
    hostIs: (name) => `المضيف: ${name}`,
    emotes: "التعابير",
    gestures: GESTURES,
  },
  settings: {
    title: "الإعدادات",
    sound: "الصوت",
    tutorial: "الشرح",
    tutorialTitle: "كيف نلعب",
    restart: "إعادة البدء",
    hostRestarts: "إعادة بدء مباراة جارية متاحة للمضيف فقط.",
    chances: "إظهار فرص الفوز",
    language: "اللغة",
    licences: "التراخيص",
  },

  result: {
    title: "النتيجة",
    winner: (name) => `الفوز من نصيب ${name}!`,
    noWinner: "لا فائز هذه المرة",
    timeUp: "انتهى الوقت!",
    rolls: (n) => `بعد ${ROLLS.genitive(n)}`,
    places: "المراكز",
    score: "مرات الفوز",
    seeBoard: "عرض اللوحة",
    replay: "مشاهدة الإعادة",
    rematch: "مباراة أخرى",
    playAgain: "لنلعب مجددًا",
    roundOver: "انتهت هذه الجولة. سيبدأ المضيف الجولة التالية.",
    agreed: (names, asked) =>
      `لدى ${list(names)} رغبة في اللعب مجددًا. ${asked ? "ما رأيك؟" : "ننتظر البقية."}`,
    lobbyOpen: "ساحة الانتظار مفتوحة للمباراة التالية.",
    nextBegun: "بدأت المباراة التالية.",
    toNext: "إلى المباراة التالية",
  },
  chart: {
    title: "كيف تقلّبت الفرص",
    chart: (rolls) => `رسم بياني لفرصة فوز كل مقعد خلال ${ROLLS.genitive(rolls)}`,
    lowest: (name, chance) => `في لحظة ما، لم تتجاوز فرصة ${name} نسبة ${odds(chance)}.`,
  },
  check: {
    checking: "نفحص النرد…",
    failed: "لم يُفحص النرد: إعادة المحاولة",
    lost: "لم يُفحص النرد: السجل مفقود",
    verdicts: {
      verified: "النرد نزيه",
      consistent: "النرد متّسق",
      forged: "النرد مزوّر",
      unsupported: "لم يُفحص النرد: إصدار أحدث",
    },
  },
};

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return `${total}`;
  return `${list(dice)}، ${distance ? `والاختيار ${distance}` : `والمجموع ${total}`}`;
}

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `اختارت عجلة الحظ أن نبدأ مع ${name}.` : `البداية مع ${name}.`),
  covered: (name) => `يلعب روبوت بدلًا من ${name}.`,
  rolls: (name, dice, distance) => `رمية ${name}: ${thrown(dice, distance)}.`,
  keptOut: (sides) => `لا انطلاق إلا بالرقم ${sides}.`,
  thirdStays: (on) => `ثلاث مرات متتالية! تبقى القطعة على ${on}.`,
  thirdGoesBack: "ثلاث مرات متتالية! عودة إلى البداية.",
  walk: (from, to) => `تتقدم القطعة من ${from} إلى ${to}.`,
  bounce: (from, to) =>
    from === to
      ? `أكثر من اللازم! ترتد القطعة إلى ${to}.`
      : `أكثر من اللازم! ترتد القطعة من ${from} إلى ${to}.`,
  stay: (_, on) => `أكثر من اللازم! تبقى القطعة على ${on}.`,
  ladder: (from, to) => `رائع! سلم! صعود من ${from} إلى ${to}.`,
  snake: (from, to) => `أوه! ثعبان! نزول من ${from} إلى ${to}.`,
  miss: (_, on) => `يا للأسف! المربع ${on} يضيّع دورًا.`,
  bump: (name) => `إزاحة! تعود قطعة ${name} إلى البداية.`,
  doubleMove: "حركة مضاعفة!",
  again: (name) => `رمية أخرى من نصيب ${name}.`,
  finished: (name) => `وصلت قطعة ${name} إلى النهاية!`,
  skipped: (name) => `ضاع دور ${name}.`,
  notShown: (moves) => `لم نعرض ${MOVES.genitive(moves)}.`,
  standsOn: (name, square) => (square ? `قطعة ${name} على ${square}.` : `قطعة ${name} في البداية.`),
  wins: (name) => `الفوز بالمباراة من نصيب ${name}!`,
  placed: (name, place) => `المركز ${ordinal(place)} من نصيب ${name}.`,
  timeUp: "انتهى الوقت.",
  noWinner: "انتهت المباراة بلا فائز.",
};

type Throw = Parameters<Words["ruleText"]["extraTurn"]["lesson"]>[0];

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return "الرقم نفسه على كل نرد";
  return dice > 1 ? `الرقم ${sides} على كل نرد` : `الرقم ${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "أحجار النرد" },
  sides: { label: "الأوجه" },
  choice: { label: "اختيار أحد النردين أو مجموعهما" },
  overshoot: {
    label: "عند تجاوز المربع الأخير",
    stay: "بقاء",
    bounce: "ارتداد",
    win: "فوز",
    bounceLesson: "إذا زادت الرمية عن المطلوب في النهاية، نرتد إلى الخلف.",
    stayLesson: (oneDie) =>
      `إذا زادت الرمية عن المطلوب في النهاية، نبقى في مكاننا.${oneDie ? " وحين نقترب منها جدًا، نرمي نردًا واحدًا." : ""}`,
  },
  extraTurn: {
    label: "دور إضافي",
    lesson: (what) => `إذا ظهر ${throwName(what)}، نرمي مرة أخرى.`,
  },
  thirdInARow: {
    label: "الثالثة على التوالي",
    counts: "تُحسب",
    loseTurn: "تضيع",
    backToStart: "إلى البداية",
    lesson: (what, back) =>
      `إذا ظهر ${throwName(what)} ثلاث مرات متتالية، ${back ? "نعود إلى البداية" : "تضيع الرمية الثالثة"}.`,
  },
  enter: {
    label: "الانطلاق بأكبر رقم فقط",
    lesson: (dice, sides) =>
      `نحتاج إلى الرقم ${sides}${dice > 1 ? " على أي نرد" : ""} لننطلق من البداية.`,
  },
  places: {
    label: "اللعب على بقية المراكز",
    lesson: "بعد الفوز، يواصل الباقون اللعب على بقية المراكز.",
  },
  doubleMove: {
    label: "حركة مضاعفة",
    lesson: (what) => `إذا ظهر ${throwName(what)}، نتحرك مرتين.`,
  },
  collisions: {
    label: "إزاحة الآخرين إلى البداية",
    lesson: "إذا وقفنا على مربع فيه قطعة أخرى، نعيدها إلى البداية.",
  },
  firstPlayer: { label: "عجلة الحظ تختار من يبدأ", lesson: "تختار عجلة الحظ من يلعب أولًا." },
};

export const triggerText: Words["triggerText"] = {
  never: "أبدًا",
  top: (dice, sides) => (dice > 1 ? `كلها ${sides}` : `عند ${sides}`),
  doubles: "التطابق",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1
      ? "نرمي النرد، ونجمع الأرقام، ونتقدم بقدر المجموع."
      : "نرمي النرد، ونتقدم بقدر الرقم الظاهر.",
  choose: "نرمي نردين، ونتحرك برقم أحدهما أو بمجموعهما، كما نشاء!",
  ladder: "إذا وقفنا عند أسفل السلم، نصعد إلى أعلاه!",
  snake: "إذا وقفنا على رأس الثعبان، ننزلق إلى ذيله.",
  win: (last, orPast) =>
    orPast
      ? `الفوز لأول قطعة تصل إلى المربع ${last} أو تتجاوزه.`
      : `الفوز لأول قطعة تقف على المربع ${last}.`,
  extraSquare: "إذا وقفنا على هذه العلامة، نرمي مرة أخرى.",
  missedSquare: "إذا وقفنا على هذه العلامة، يضيع علينا دور.",
};

const COLOURS = ["", "الأحمر", "الأزرق", "الأصفر", "الأخضر", "البنفسجي", "البرتقالي"];
const PIECES = ["", "بيدق", "حصان", "قلعة", "فيل", "وزير", "ملك"];

const namesAreGiven = "الأسماء هنا جاهزة للجميع.";

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `الاسم ${seat}`,
  change: (whose) => `اختيار قطعة (${whose})`,
  piece: "القطعة",
  outfit: (colour, piece) => `${PIECES[piece]} باللون ${COLOURS[colour]}`,
  nameless: namesAreGiven,
  tooLong: (fitted) => `الاسم طويل جدًا. سيصبح ${quoted(fitted)}.`,
};

export const choicesText: Words["choicesText"] = {
  choices: "الخيارات",
  against: "المنافسون",
  bots: (n) => (n === 1 ? "روبوت" : BOTS.nominative(n)),
  justWatch: "مشاهدة",
  how: "مع من؟",
  ways: {
    device: "هذا الجهاز",
    room: "غرفة جديدة",
    class: "الفصل كله",
    join: "دخول غرفة",
    quick: "مباراة سريعة",
  },
  howMany: "العدد",
  people: (n) => PEOPLE.nominative(n),
  quick: "لقاء مع آخرين يبحثون عن مباراة. بعد عشر ثوانٍ تأخذ الروبوتات المقاعد الفارغة.",
  class: "ينضم ما يصل إلى 200 شخص برابط واحد، ويتوزعون على طاولات. تعرضهم هذه الشاشة جميعًا.",
  tableSize: "مقاعد كل طاولة",
  listed: "عرضها لينضم إليها من يشاء",
  tv: "هذه الشاشة تلفاز للعرض فقط",
};

export const roomListText: Words["roomListText"] = {
  listed: "الغرف المفتوحة",
  none: "لا توجد غرف معروضة الآن.",
  free: (seats, closed, begun) =>
    `${closed ? "مغلقة" : seats ? `المتاح: ${SEATS.nominative(seats)}` : "ممتلئة"}${begun ? "، والمباراة جارية" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "مشاهدة مباراة مباشرة",
  another: "مباراة أخرى",
  noOther: "لا توجد مباراة أخرى الآن.",
  none: "لا توجد مباراة عامة الآن. ستظهر المباراة التالية هنا فور بدئها.",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "الستة تمنح رمية أخرى. حذارِ من الثعبان الأخير!" },
    classic: { name: PRESETS.Classic, blurb: "نرد واحد، بلا مفاجآت." },
    party: { name: PRESETS.Party, blurb: "نردان، وإزاحات، ومربعات خاصة." },
    tactics: { name: PRESETS.Tactics, blurb: "نردان، واختيار الحركة لك." },
    little: { name: PRESETS.Little, blurb: "ثلاثون مربعًا، لأصغر اللاعبين." },
  },
  own: { name: "كما هي", blurb: "لوحة هذه الغرفة وقواعدها." },
  custom: "تشكيلة من اختيارك.",
  more: "المزيد",
  preview: "اللوحة المختارة",
  size: "المربعات",
  shuffle: "خلط",
  length: (rolls) => `نحو ${ROLLS.genitive(rolls)} حتى القمة.`,
  editor: "تصميم لوحتك الخاصة",
  editThis: "فتحها في المحرر",
};

export const replayText: Words["replayText"] = {
  play: "تشغيل",
  missing: "لا توجد مباراة منتهية بهذا الرابط. ربما لم تنتهِ بعد، أو حُذفت لأنها قديمة.",
  lost: "سجل هذه المباراة مفقود، فقد تلف ما حفظه الخادم منه.",
  slider: "لحظة من المباراة",
  position: (roll, rolls) => `الرمية ${roll} من ${rolls}`,
  speed: "السرعة",
  times: (speed) => ltr(`${speed}×`),
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${POINTS.genitive(Number(all.toFixed(all < 1 ? 1 : 0)))}${exact ? "" : " تقريبًا"}`;
}

export const reviewText: Words["reviewText"] = {
  title: "الاختيارات الأكثر كلفة",
  waiting: "نراجع الاختيارات…",
  failed: "تعذّرت مراجعة الاختيارات الآن.",
  unit: `النقطة تساوي ${percent(0.01)} من فرصة الفوز.`,
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `كان اختيار ${name} في الرمية ${roll} هو ${distance}. والأفضل ${best}، بفارق ${points(cost, exact)}.`,
  flawless: (names) => `كانت اختيارات ${list(names)} كلها موفّقة.`,
  goTo: (name, roll) => `أكثر اختيارات ${name} كلفة، في الرمية ${roll}`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported: "سجل هذه المباراة من إصدار أحدث مما تدعمه هذه الصفحة، فلا يمكنها الحكم عليه.",
    verified: "كل الرميات سليمة، وقد شارك هذا الجهاز في رجّ النرد. لم يكن بوسع الخادم أن يختارها.",
    noStir:
      "كل الرميات تطابق سر الخادم المختوم. ليس لدى هذا الجهاز ما يثبت مشاركته في رجّ النرد، فلا يضمن أكثر من ذلك.",
    leftOut:
      "كل الرميات تطابق سر الخادم المختوم. لكن هذا الجهاز أرسل مساهمة لم تُحتسب، فكان بوسع الخادم أن يختار الرميات.",
  },
  faults: {
    malformed: "السجل ناقص، أو بصيغة لا تعرفها هذه الصفحة.",
    commitment: "هذا ليس سجل المباراة التي رأى هذا الجهاز ختمها.",
    secret: "السر الذي كشفه الخادم غير السر الذي ختمه.",
    setup: "تغيّرت اللوحة أو القواعد أو المقاعد بعد تثبيتها.",
    first: "بدأ اللعب من مقعد غير صحيح.",
    stirs: "المساهمات في السجل غير التي بدأت بها المباراة.",
    strayStir: "إحدى المساهمات في رجّ النرد في غير ترتيبها، أو جاءت ممن لا مقعد له.",
    die: (roll, face, due) => `أظهرت الرمية ${roll} الرقم ${face}، بينما يعطي السر الرقم ${due}.`,
    move: (roll) => `الرمية ${roll} في السجل غير التي رآها هذا الجهاز.`,
    distance: (roll) => `لم تُلعب الرمية ${roll} بأحد النردين ولا بمجموعهما.`,
    end: "نهاية السجل لا تطابق نهاية المباراة.",
  },
  how: "قبل المباراة، ختم الخادم سرًا. ثم أضاف جهاز كل لاعب أرقامًا عشوائية من عنده. ومن السر والأرقام معًا تُحسب كل رمية. والآن بعد كشف السر، أعاد هذا الجهاز حساب كل الرميات.",
  limits:
    "يبقى بوسع من يدير الخادم أن يعرف الرميات مسبقًا، أو يقطع مباراة، أو يأخذ مقعدًا ويجرّب المساهمات حتى تناسبه إحداها. وهو أيضًا من يقدّم هذه الصفحة.",
  command: "لفحص لا يعتمد على هذه الصفحة، ويشمل كل خطوة أيضًا:",
  copyLink: "نسخ رابط هذه المباراة",
};

export const tableText: Words["tableText"] = {
  table: (number) => `الطاولة ${number}`,
  round: (number) => `الجولة ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) =>
    `الوقت المتبقي: ${MINUTES.nominative(Math.floor(seconds / 60))} و${SECONDS.nominative(seconds % 60)}`,
  placesSoFar: (name, places) => `مراكز ${name} حتى الآن: ${list(places.map(ordinal))}.`,
  name: {
    ask: "ما اسمك؟",
    accept: "هذا اسمي",
    change: "تغيير اسمك",
  },
  companion: {
    name: "اسم من معك",
    add: "إضافة",
    willMove: "هذه الطاولة ممتلئة، لذا سننقلكم معًا إلى طاولة أخرى.",
    notNow:
      "هذه الطاولة ممتلئة، والانتقال يضيّع عليك مباراتك أو نتائجك. يمكن لمن معك الانضمام من جهاز آخر.",
    closed: "أغلق المضيف الفصل أمام الجدد.",
  },
};

export const wallText: Words["wallText"] = {
  title: "الفصل كله",
  ended: "انتهى هذا الفصل، وحُذفت أسماؤه ونتائجه.",
  notHost: "رابط المضيف هذا غير صحيح، لذا يمكنك المشاهدة فقط.",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "الفصل ممتلئ، لذا يمكنك المشاهدة فقط.",
    [ErrorCode.ROOM_CLOSED]: "الفصل مغلق أمام الجدد، لذا يمكنك المشاهدة فقط.",
    [ErrorCode.REMOVED]: "أخرجك المضيف من هذا الفصل. يمكنك المشاهدة فقط.",
  },
  tables: "الطاولات",
  allTables: "كل الطاولات",
  nobodyYet: "ستظهر هنا أسماء من ينضمون.",
  here: (people) => PLAYERS.nominative(people),
  roundOver: (number) => `انتهت الجولة ${number}`,
  invite: {
    title: "طريقة الانضمام",
    closed: "مغلق أمام الجدد",
  },
  status: {
    empty: "فارغة",
    starting: "تبدأ…",
    timeUp: "انتهى الوقت",
    finished: "انتهت",
    asleep: "بلا اتصال",
    waited: (seconds) =>
      `انتظار ${seconds < 60 ? `${seconds} ث` : `${Math.floor(seconds / 60)} د`}`,
  },
  controls: {
    label: "أزرار التحكم",
    start: "بدء",
    endRound: "إنهاء الجولة",
    nextRound: "الجولة التالية",
    people: "اللاعبون",
    results: "النتائج",
    options: "الخيارات",
  },
  endRound: {
    title: "هل ننهي الجولة؟",
    sentence: (games) =>
      `ستنتهي الآن ${GAMES.nominative(games)}، وتُحدَّد المراكز حسب المربعات التي بلغتها القطع.`,
  },
  nextRound: {
    title: "هل ننتقل إلى الجولة التالية؟",
    sentence: (games) =>
      `ما زال اللعب جاريًا في ${GAMES.genitive(games)}. يمكن تحديد المراكز حسب المربعات التي بلغتها القطع.`,
    rank: "تحديد المراكز",
    drop: "عدم الاحتساب",
  },
  people: {
    none: "لم ينضم أحد بعد.",
    rename: (name) => `تغيير اسم ${name}`,
    newName: "الاسم الجديد",
    save: "تغيير الاسم",
    reset: "اسم حيوان لطيف",
    remove: (name) => `إخراج ${name}`,
    forget: (name) => `حذف نتائج ${name}`,
    forgetTitle: "هل نحذف هذه النتائج؟",
    forgetSentence: (name) => `لن تظهر مباريات ${name} في النتائج بعد الآن.`,
    forgetVerb: "حذف",
  },
  options: {
    roundTime: "مدة الجولة بالدقائق",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "بلا حد"),
    fromNow: "تُحسب المدة الجديدة من الآن.",
    tableSize: "مقاعد كل طاولة",
    hostLink: "الاستضافة من جهاز آخر",
    endGroup: "إنهاء الفصل",
  },
  hostLink: {
    warning:
      "من يفتح هذا الرابط يمكنه فعل كل ما يمكنك فعله. يرجى عدم إظهاره والآخرون يرون هذه الشاشة.",
    show: "إظهار رمز QR للرابط",
    copy: "نسخ رابط المضيف",
    notCopied: "لم يسمح هذا المتصفح بنسخ الرابط.",
    qr: "رمز QR لرابط المضيف",
  },
  endGroup: {
    title: "هل ننهي الفصل؟",
    sentence:
      "ستنتهي كل المباريات، وتُحذف كل الأسماء والنتائج. للاحتفاظ بالنتائج، يلزم تنزيلها أولًا.",
  },
  results: {
    none: "لا نتائج قبل أن تنتهي مباراة.",
    download: "تنزيل كجدول بيانات",
    file: (code) => `sullam-${code}.csv`,
    name: "الاسم",
    table: "الطاولة",
    games: "المباريات",
    wins: "مرات الفوز",
    places: (places) => phrases(places.map(String)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `السطر ${line}: ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "ثعبان" : "سلم"} من ${from} إلى ${to}`;

const grid = (columns: Amount, rows: Amount): string => ltr(`${columns} × ${rows}`);

const marks = { extra: "دور إضافي", missed: "دور ضائع" };

export const editorText: Words["editorText"] = {
  title: "تصميم لوحة",
  back: "رجوع",
  undo: "تراجع",
  redo: "إعادة",
  undone: "تم التراجع.",
  redone: "تمت الإعادة.",

  tools: { jump: "رسم", ...marks, erase: "مسح" },
  hints: {
    jump: "السحب إلى أعلى يرسم سلمًا، وإلى أسفل يرسم ثعبانًا.",
    extra: "نختار المربعات التي تمنح رمية أخرى.",
    missed: "نختار المربعات التي تضيّع دورًا.",
    erase: "نختار ثعبانًا أو سلمًا أو علامة للمسح.",
  },
  touchHint: "نلمس طرفي الثعبان أو السلم، أو نضغط مطولًا ثم نسحب.",
  keys: "الأسهم للتنقل، ومفتاح Enter لاختيار مربع، ومفتاح Escape للإلغاء، ومفتاح Delete للمسح.",
  squares: "المربعات",
  square: (square) => `المربع ${square}`,
  jump: jumpName,
  marks,
  atFault: "يجعل اللوحة غير صالحة للعب",
  started: (square) => `من المربع ${square}. والآن نختار مربع النهاية.`,
  cancelled: "لم يُرسم شيء.",
  addedJump: (jump) => `أُضيف ${jumpName(jump)}.`,
  erasedJump: (jump) => `مُسح ${jumpName(jump)}.`,
  addedMark: (kind, square) => `أُضيفت علامة «${marks[kind]}» إلى المربع ${square}.`,
  erasedMark: (kind, square) => `مُسحت علامة «${marks[kind]}» من المربع ${square}.`,
  nothingToErase: (square) => `لا شيء على المربع ${square}.`,

  verdict: "مدة المباراة",
  judging: "نحسب مدة المباراة…",
  unjudged: "لم تُفحص بعد",
  unplayable: "هذه اللوحة غير صالحة للعب",
  unplayableBecause: (problem) => `هذه اللوحة غير صالحة للعب. ${problem}`,
  meanRolls: (rolls) => `نحو ${ROLLS.genitive(rolls)} حتى النهاية`,
  spread: (median, least) =>
    `في نصف المرات ${ROLLS.nominative(median)} أو أقل، وفي أحسن الأحوال ${ROLLS.nominative(least)}.`,
  minutes: (minutes) => `اللعب بين اثنين يستغرق ${MINUTES.genitive(minutes)}.`,

  actions: "استخدام هذه اللوحة",
  play: "إنشاء غرفة",
  open: "فتح",
  save: "حفظ",
  share: "مشاركة",
  print: "طباعة",
  fileStem: "lawha",
  opened: (file, notes) => sentences([`تم فتح ${quoted(file)}.`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `قُرئ السطر ${line} على أنه الحجم، ${grid(columns, rows)}.`,
  saved: (file) => `تم الحفظ باسم ${quoted(file)}.`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `يحتاج الملف ${quoted(file)} إلى لوحة من ${SQUARES.genitive(needed)} على الأقل، وفي هذه اللوحة ${SQUARES.nominative(squares)}.`,
      line,
    ),
  enlarge: ({ columns, rows }) => `التكبير إلى ${grid(columns, rows)} وفتح الملف`,
  dismiss: "تجاهل",
  shareTitle: "مشاركة هذه اللوحة",
  shareHint: "يحمل الرابط اللوحة كاملة مع قواعدها. ومن يفتحه يحصل على نسخة خاصة به.",
  link: "رابط هذه اللوحة",
  copyLink: "نسخ الرابط",
  openedLink: "تم فتح لوحة من رابط. زر «تراجع» يعيد ما كان هنا.",
  brokenLink: "لا يحمل هذا الرابط أي لوحة. ربما وصل ناقصًا، فيرجى طلبه مرة أخرى.",

  ideas: "نبدأ من",
  aim: "المدة المطلوبة بالدقائق",
  anyLength: "أي مدة",
  generate: "توليد",
  generated: (minutes) => `تستغرق هذه اللوحة نحو ${MINUTES.genitive(minutes)}.`,
  outOfReach: (wanted, usual) =>
    `لم نجد لوحة تستغرق نحو ${MINUTES.genitive(wanted)}. المعتاد بهذا الحجم وهذه القواعد نحو ${MINUTES.genitive(usual)}. يمكنك تجربة ${wanted > usual ? "لوحة أكبر أو نرد بأوجه أقل" : "لوحة أصغر أو نرد بأوجه أكثر"}.`,
  overtaken: "لم يتم التوليد، لأن اللوحة أو قواعدها تغيّرت في أثناء ذلك.",
  clear: "فارغة",
  replaced: "زر «تراجع» يعيد اللوحة السابقة.",
  recent: "من تبويبات أخرى وزيارات سابقة",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `العودة إلى ${name ? quoted(name) : "لوحة"}: ${columns} في ${rows}، ${LADDERS.nominative(ladders.length)}، ${SNAKES.nominative(snakes.length)}`,

  board: (squares) => `لوحة من ${SQUARES.genitive(squares)}`,
  name: "الاسم",
  description: "الوصف",
  presetDescriptions: {
    Arcade: "الستة تمنح رمية أخرى، والرمية الزائدة تردّ القطعة إلى الخلف.",
    Classic: "نرد واحد، ولا وصول إلى النهاية إلا بالرقم المطلوب تمامًا.",
    Little: "لعبة قصيرة لأصغر اللاعبين. أي رمية تتجاوز النهاية تفوز.",
    Party: "نردان. تطابقهما يضاعف الحركة، والقطع يزيح بعضها بعضًا.",
    Tactics: "نتحرك بأحد النردين أو بمجموعهما، ونزيح الآخرين.",
  },
  presetDescription: "هذا وصف اللوحة الجاهزة، وسيختفي عند تغيير اللعبة.",
  misdescribed: "هذا الوصف لقواعد لوحة جاهزة لا لقواعدك، لذا لن يُطبع.",
  columns: "الأعمدة",
  rows: "الصفوف",
  firstSquare: "المربع 1 على",
  left: "اليسار",
  right: "اليمين",
  overflow: (things) =>
    `لم يبقَ مكان لوضع ${THINGS.genitive(things)}. تكبير اللوحة ${agreeing(things, "يعيده", "يعيدهما", "يعيدها")}.`,
  rules: "القواعد",

  untitled: "السلم والثعبان",
  dice: (dice, sides) =>
    `نلعب باستخدام ${DICE.genitive(dice)} من ${SIDES.genitive(sides)}.${sides === 2 ? " تكفي عملة معدنية: الصورة 1، والكتابة 2." : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) =>
    `${QUESTIONS.nominative(questions)}، ${atJumps ? "عند السلالم والثعابين" : "مع كل رمية"}`,
  add: "إضافة أسئلة",
  change: "تغيير الأسئلة",
  answerTime: "مدة الإجابة",
  yourQuestion: "سؤالك!",
  questionFor: (name) => `سؤال موجّه إلى ${name}`,
  right: "إجابة صحيحة!",
  wrong: "ليست صحيحة.",
  stays: (on) => `تبقى القطعة على ${on}.`,
  answerWas: (answer) => `الإجابة الصحيحة: ${answer}.`,
  changed: "غيّر المضيف الأسئلة.",
  limit: (seconds) =>
    seconds ? `مدة الإجابة الآن ${SECONDS.nominative(seconds)}.` : "مدة الإجابة الآن بلا حد.",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "إجابتك",
  send: "إرسال",
  minus: "إشارة السالب",
  pass: "لا أعرف",
  isTyping: "تجري كتابة الإجابة…",
  aloud: "نجيب بصوت مسموع، ويحكم على الإجابة شخص آخر على الطاولة.",
  judge: "نجيب بصوت مسموع. هل الإجابة صحيحة؟",
  wasRight: "صحيحة",
  wasWrong: "غير صحيحة",
  rightAnswer: "إجابة صحيحة",
  wrongAnswer: "إجابة خاطئة",
};

export const pickerText: Words["pickerText"] = {
  questions: "الأسئلة",
  sources: {
    none: "بلا أسئلة",
    times: "جدول الضرب",
    sums: "جمع وطرح",
    own: "أسئلتك",
  },
  whichTables: "أي الجداول؟",
  allTables: "الكل",
  howFar: "مدى الأعداد",
  within: (bound) => `حتى ${bound}`,
  typed: "كتابة الإجابات",
  when: "متى نسأل؟",
  everyRoll: "مع كل رمية",
  atJumps: "عند السلالم والثعابين",
  everyRollMeans: "الإجابة الصحيحة تحرّك قطعتك.",
  atJumpsMeans: "بالإجابة الصحيحة نصعد السلم، أو ننجو من الثعبان.",
};

const CSV = quoted("CSV UTF-8");

export const decksText: Words["decksText"] = {
  title: "أسئلتك",
  name: "اسم هذه المجموعة",
  unnamed: "أسئلتي",
  count: (questions) => QUESTIONS.nominative(questions),
  newDeck: "مجموعة جديدة",
  otherDecks: "مجموعاتك الأخرى",
  deleting: {
    title: "هل نحذف هذه المجموعة؟",
    sentence: "ستُحذف من هذا الجهاز، ويبقى أي ملف حُفظت فيه.",
    verb: "حذف المجموعة",
  },
  // The Arabic comma does not part cells, so this names the one that does.
  paste:
    "نكتب أو نلصق في كل سطر: السؤال، ثم الإجابة الصحيحة، ثم أي إجابات خاطئة، وبينها فاصلة إنجليزية (,)",
  // The sum is in a sentence, so that both rows run right to left with no hidden marks.
  example: "أيها من الثدييات؟,الحوت,القرش,السلمون\nكم يساوي 7 × 8؟,56",
  addPasted: "إضافة الأسئلة",
  addToDeck: "إضافة إلى هذه المجموعة",
  asNewDeck: "إنشاء مجموعة جديدة منها",
  notAdded: "يلزم أولًا إضافة ما في الحقل أو مسحه.",
  open: "فتح ملف",
  files:
    "يمكن أن يكون الملف جدول CSV أو Excel، أو من Quizlet أو Gimkit أو Blooket أو Kahoot أو \u2066Moodle (Aiken)\u2069.",
  save: "حفظ في ملف",
  print: "طباعة بطاقات",
  answerSheet: "ورقة الإجابات",
  addQuestion: "إضافة سؤال",
  mend: (number) => `تعديل السؤال ${number}`,
  remove: (number) => `حذف السؤال ${number}`,
  question: "السؤال",
  answer: (number) => `الإجابة ${number}`,
  isRight: (number) => `الإجابة ${number} صحيحة`,
  addAnswer: "إضافة إجابة",
  keep: "حفظ",
  kinds: { picked: "اختيار من متعدد", typed: "إجابة مكتوبة", spoken: "إجابة شفهية" },
  onLine: (line, remark) => `السطر ${line}: ${remark}`,
  toMend: (questions) =>
    `تعذّرت قراءة ${QUESTIONS.genitive(questions)}. يلزم ${agreeing(questions, "تعديله أو حذفه", "تعديلهما أو حذفهما", "تعديلها أو حذفها")} قبل اللعب.`,
  empty: "لا أسئلة في مجموعتك بعد.",
  tooLarge: (questions, kib) =>
    `الحد الأقصى للمجموعة ${QUESTIONS.nominative(questions)}، بحجم ${kib} كيلوبايت. يرجى تقسيمها إلى مجموعتين.`,
  noAnswers:
    "لم نجد إجابات. إن كانت في السطور إجابات فيلزم وضع فاصلة إنجليزية (,) أو مسافة جدولة قبل كل إجابة.",
  firstSheet: "قُرئت الورقة الأولى فقط من المصنف.",
  asStored: `يرجى مراجعة التواريخ والأوقات والكسور والنسب المئوية: تُقرأ ${percent(0.5)} على أنها 0.5.`,
  badWorkbook: `تعذّرت قراءة هذا المصنف. يرجى حفظه بصيغة ${CSV}، ثم فتح الملف الناتج.`,
  unsaved: "لم يحتفظ هذا المتصفح بالمجموعة. يرجى حفظها في ملف.",
};

export const reportText: Words["reportText"] = {
  answers: "الإجابات",
  scores: "الإجابات الصحيحة",
  score: (right, asked) => `الصحيح: ${right} من ${asked}`,
  mostMissed: "أصعب الأسئلة",
  toPractise: "للتدريب",
  missed: (missed, asked) => `الأخطاء: ${missed} من ${asked}`,
  misses: (missed) => `الأخطاء: ${missed}`,
  times: (times) => `(${TIMES.nominative(times)})`,
  noneMissed: "لا أخطاء في أي سؤال.",
  showAll: (questions) => `عرض الكل (${questions})`,
  practise: "لنتدرّب عليها",
  onTheWall: "إظهار سير الإجابات على هذه الشاشة",
  dropped: (answers) => `إجابات قديمة لم تعد محفوظة: ${answers}`,
  download: "تنزيل الإجابات",
  file: (code) => `sullam-ijabat-${code}.csv`,
  columns: {
    name: "الاسم",
    table: "الطاولة",
    round: "الجولة",
    question: "السؤال",
    given: "الإجابة المقدَّمة",
    result: "النتيجة",
    rightAnswer: "الإجابة الصحيحة",
  },
  results: { right: "صحيحة", wrong: "خاطئة", late: "انتهى الوقت" },
};

const closed = "هذه الغرفة مغلقة أمام الجدد.";
const removed = "أخرجك المضيف. يمكنك المشاهدة فقط.";
const seatsTurn = ({ seat }: Values) => `الدور الآن للمقعد ${seat}.`;
const answerFirst = "نجيب عن السؤال أولًا.";
const changedHands = ({ seat }: Values) => `صار المقعد ${seat} لشخص آخر، لذا لم يتغير شيء.`;
const roundOver = "انتهت الجولة.";
const tableGone = "لم تعد تلك الطاولة موجودة.";
const outage = "في الخادم مشكلة. يرجى المحاولة بعد لحظة.";
const tooSlow = "حساب ذلك على هذه اللوحة يستغرق وقتًا طويلًا جدًا.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `يجب أن تبقى القفزة من ${from} إلى ${to} بين المربعين 1 و${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `لا يمكن أن تبدأ القفزة من ${from} إلى ${to} على المربع الأخير.`;
const mustGoDown = ({ from, to }: Values) => `الثعبان من ${from} إلى ${to} يجب أن يتجه إلى أسفل.`;
const mustGoUp = ({ from, to }: Values) => `السلم من ${from} إلى ${to} يجب أن يتجه إلى أعلى.`;
const signOffBoard = ({ square, squares }: Values) =>
  `العلامة التي على ${square} يجب أن تكون بين المربعين 1 و${squares}.`;
const signOnLast = ({ square }: Values) => `المربع ${square} هو الأخير، فلا يمكن وضع علامة عليه.`;
const signOnJump = ({ square }: Values) =>
  `يبدأ ثعبان أو سلم من المربع ${square}، فلا يمكن وضع علامة عليه.`;
const saveAsCsv = `يرجى حفظ الملف بصيغة ${CSV}، ثم فتح الملف الناتج.`;
const needsEnds = "تحتاج كل قفزة إلى «from» و«to».";
const strayKey = ({ text }: Values) => `لا مكان هنا للنص ${quoted(text)}. المطلوب «from» و«to».`;
const notAJump = ({ text }: Values) =>
  `النص ${quoted(text)} ليس قفزة. يلزم كتابة رقمي مربعين، أو بدء السطر بالرمز #.`;
const lineSkipped = ({ line, text }: Values) => `تم تخطي السطر ${line}: ${quoted(text)}.`;
const columnSkipped = ({ column }: Values) => `تم تخطي العمود ${column}.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `تم تخطي العمود ${column}، وعنوانه ${quoted(name)}.`;
const noRightAnswer = "لم تُحدَّد أي إجابة صحيحة.";

export const refusalText: Words["refusalText"] = {
  no_such_room: noSuchRoom,
  no_seat_to_resume: "لم يعد مقعدك موجودًا. يمكنك محاولة الانضمام من جديد.",
  room_full: "الغرفة ممتلئة، لكن يمكنك المشاهدة.",
  group_full: ({ people }) => `الفصل ممتلئ، ففيه ${PEOPLE.nominative(people)}، لكن يمكنك المشاهدة.`,
  match_made: "بدأت تلك المباراة. يرجى إعادة المحاولة.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "يلزم إعادة تحميل الصفحة للعب هذه المباراة.",
  too_many_companions: ({ seats }) => `الحد الأقصى للجهاز الواحد ${PEOPLE.nominative(seats)}.`,
  one_seat_in_quick_match: "للعب معًا على جهاز واحد، يلزم إنشاء غرفة خاصة بك.",
  name_too_long: ({ most }) => `الحد الأقصى للاسم ${LETTERS.nominative(most)}.`,

  removed,
  replaced: "انتقلت مباراتك إلى تبويب أو جهاز آخر.",
  room_ended: "انتهت هذه الغرفة.",
  group_ended: "انتهى هذا الفصل.",
  room_damaged: "هذه الغرفة تالفة. يرجى إنشاء غرفة جديدة.",

  not_seated: "يلزم أخذ مقعد لفعل ذلك.",
  seat_not_yours: ({ seat }) => `المقعد ${seat} ليس لك.`,
  game_not_started: "لم تبدأ المباراة بعد.",
  game_started: "بدأت المباراة بالفعل.",
  game_over: "انتهت المباراة.",
  game_paused: isPaused,
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `انتهى الدور ${turn}.`,
  turn_chosen: ({ turn, options, distance }) =>
    `انتهى الدور ${turn}. كانت الخيارات ${apart(options)}، ووقع الاختيار على ${distance}.`,
  choice_awaited: ({ options }) => `يرجى الاختيار من بين ${apart(options)}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "الحكم على هذه الإجابة لشخص آخر.",
  typed_answer_too_long: "هذه الإجابة طويلة جدًا.",
  deck_unreadable: "تتعذّر قراءة الأسئلة الآن.",

  not_host: hostOnly,
  restart_needs_seat: "إعادة البدء متاحة للمضيف واللاعبين فقط.",
  restart_needs_host: hostOnly,
  not_in_lobby: "لا يمكن ذلك إلا قبل بدء المباراة.",
  no_empty_seat: "لا يوجد مقعد فارغ.",
  seat_empty: ({ seat }) => `المقعد ${seat} فارغ.`,
  seat_taken: ({ seat }) => `المقعد ${seat} مشغول، فلا يمكن إزالته.`,
  own_seat: "هذا مقعدك أنت.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "اسم الروبوت لا يتغير.",
  name_invisible: "يرجى كتابة اسم.",
  names_are_given: namesAreGiven,
  questions_need_private_room: "الأسئلة متاحة في الغرف الخاصة فقط.",
  player_too_old: ({ name }) => `على ${apart(name)} إعادة تحميل الصفحة للعب بهذه القواعد.`,
  round_not_started: "لم تبدأ الجولة بعد.",
  round_started: "بدأت الجولة بالفعل.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "جلس اللاعبون، فلا يمكن تغيير حجم الطاولات.",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "رموز خاطئة كثيرة. يرجى المحاولة بعد لحظة.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "الأجهزة المتصلة من شبكتك أكثر من المسموح.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "لا يسمح الخادم باللعب من هذا العنوان.",
  body_too_large: "هذا أكبر من أن يُرسل.",
  no_such_game: "هذه المباراة لم تنتهِ، أو لم تعد محفوظة.",
  record_damaged: "سجل هذه المباراة تالف.",
  record_too_new: "هذه المباراة من إصدار أحدث من هذا الخادم.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `عدد أعمدة اللوحة من ${least} إلى ${most}، وليس ${columns}.`,
  bad_rows: ({ least, most, rows }) => `عدد صفوف اللوحة من ${least} إلى ${most}، وليس ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `يجب أن يكون عدد أحجار النرد من 1 إلى ${most_dice}، وعدد الأوجه من ${least_sides} إلى ${most_sides}.`,
  dice_exceed_board: ({ highest, squares }) =>
    `قد تصل الرمية إلى ${highest}، لكن اللوحة تنتهي عند ${squares}.`,
  doubles_need_dice: "يحتاج التطابق إلى أكثر من نرد واحد.",
  choice_needs_two_dice: "يحتاج اختيار النرد إلى نردين بالضبط.",
  third_needs_extra_turn: "تحتاج قاعدة «الثالثة على التوالي» إلى رمية تمنح دورًا إضافيًا.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `لا يمكن أن يبدأ من المربع ${square} أكثر من ثعبان أو سلم واحد.`,
  jumps_loop: ({ square }) => `الثعابين والسلالم من المربع ${square} تدور في حلقة مغلقة.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `لا يقبل المربع ${square} إلا علامة واحدة.`,
  trap: ({ square }) => `القطعة التي تقف على ${square} لن تصل إلى النهاية أبدًا.`,
  game_too_long: ({ rolls }) =>
    `ستستغرق المباراة نحو ${ROLLS.genitive(rolls)}. يرجى حذف ثعابين أو إضافة سلالم.`,
  game_far_too_long: "ستطول المباراة حتى لا تكاد تنتهي. يرجى حذف ثعابين أو إضافة سلالم.",
  square_needs_snake: ({ square }) => `ستعلق القطع على المربع ${square}. يرجى مسح علامته.`,
  no_room_for_jumps: "لا تترك العلامات مكانًا للثعابين والسلالم.",
  no_board_so_short: ({ rolls }) =>
    `لمباراة من ${ROLLS.genitive(rolls)}، يمكنك تجربة لوحة أصغر أو نرد بأوجه أكثر.`,
  no_board_so_long: ({ rolls }) =>
    `لمباراة من ${ROLLS.genitive(rolls)}، يمكنك تجربة لوحة أكبر أو نرد بأوجه أقل.`,

  board_file_too_large: ({ kib }) => `الحد الأقصى لحجم الملف ${kib} كيلوبايت.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "الملف فارغ.",
  not_a_square: ({ text }) => `النص ${quoted(text)} ليس رقم مربع.`,
  yaml_unreadable: "تتعذّر قراءة هذا بصيغة YAML أو JSON.",
  yaml_more_follows: "يوجد نص بعد نهاية اللوحة.",
  yaml_too_deep: "مستويات التداخل هنا أكثر من اللازم.",
  yaml_stray_comma: "توجد فاصلة أو «---» في غير موضعها.",
  yaml_no_break_space: "يلزم وضع مسافة عادية بعد كل نقطتين رأسيتين، لا مسافة غير فاصلة.",
  yaml_tabs: "تكون المسافة البادئة بمفتاح المسافة، لا بمفتاح Tab.",
  not_a_board: "هذا ليس ملف لوحة. إن كان جدولًا، فيجب أن ينتهي اسمه بالامتداد «\u2066.csv\u2069».",
  unknown_key: ({ text }) => `المفتاح ${quoted(text)} غير معروف.`,
  misspelt_key: ({ text, key }) => `المفتاح ${quoted(text)} غير معروف. هل المقصود ${quoted(key)}؟`,
  key_twice: ({ key }) => `ورد المفتاح ${quoted(key)} مرتين.`,
  key_takes_one_value: ({ key }) => `يأخذ المفتاح ${quoted(key)} قيمة واحدة، لا قائمة.`,
  key_takes_squares: ({ key }) =>
    `يأخذ المفتاح ${quoted(key)} قائمة مربعات، مثل \u2066[12, 33]\u2069.`,
  key_takes_flag: ({ key, text }) =>
    `يجب أن تكون قيمة ${quoted(key)} إما «true» وإما «false»، لا ${quoted(text)}.`,
  key_takes_word: ({ key, text, words }) =>
    `لا يقبل المفتاح ${quoted(key)} القيمة ${quoted(text)}. القيم المتاحة: ${apart(words)}.`,
  key_takes_side: ({ key, text }) => `يجب أن تكون قيمة ${quoted(key)} عددًا، لا ${quoted(text)}.`,
  key_not_utf8: ({ key }) => `تتعذّر قراءة ${quoted(key)}. يرجى حفظ الملف بترميز UTF-8.`,
  dice_not_one_value: "تُكتب قيمة «dice» مثل \u20662d6\u2069، أي نردان من ستة أوجه.",
  dice_unreadable: ({ text }) => `تُكتب قيمة «dice» مثل \u20662d6\u2069، لا ${quoted(text)}.`,
  size_unreadable: ({ text }) => `يجب أن تكون قيمة «size» عدد المربعات، لا ${quoted(text)}.`,
  size_against_sides: ({ size }) => `الحجم ${size} لا يطابق الأعمدة والصفوف.`,
  size_between_grids: ({ size, below, above }) =>
    `لا توجد لوحة بحجم ${size}. يمكنك تجربة ${below} أو ${above}.`,
  size_beyond_grids: ({ size, nearest }) => `لا توجد لوحة بحجم ${size}. يمكنك تجربة ${nearest}.`,
  size_is_a_side: ({ side, squares }) =>
    `قيمة «size» هي عدد المربعات: للوحة ${grid(side, side)} نكتب ${squares}.`,
  jump_needs_end: ({ from }) => `تحتاج القفزة من ${from} إلى مربع واحد تنتهي عنده.`,
  jump_of_other_kind: ({ text, key }) => `لا مكان للنص ${quoted(text)} في ${quoted(key)}.`,
  snake_not_a_pair: "يحتاج كل ثعبان إلى مربعين، مثل \u2066[[16, 6]]\u2069.",
  jump_not_a_pair: ({ key }) =>
    `يحتاج كل عنصر في ${quoted(key)} إلى مربعين، مثل \u2066[[1, 38]]\u2069.`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "لا قفزات في الجدول. يلزم كتابة قفزة في كل سطر، مثل «\u206638,9\u2069».",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) =>
    `النص ${quoted(text)} لا يناسب العناوين في السطر ${header}.`,
  line_opens_quote: ({ text }) => `يلزم إغلاق علامة الاقتباس في ${quoted(text)}.`,
  line_snake_or_ladder: ({ text }) =>
    `هل ${quoted(text)} ثعبان أم سلم؟ يلزم أن يكون عنوان عموده «Snake top» أو «Ladder top».`,
  line_jump_or_comment: ({ text }) =>
    `هل ${quoted(text)} قفزة؟ إن كان كذلك نحذف الرمز #، وإلا نضع بعده مسافة.`,
  line_jump_or_title: ({ text, jump }) =>
    `هل ${quoted(text)} قفزة؟ إن كان كذلك نكتب ${quoted(jump)}، وإلا نبدأه بالرمز #.`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `هل ${quoted(text)} هو الحجم، ${grid(columns, rows)}؟ إن كان كذلك نحذفه، وإلا نكتب ${quoted(jump)}.`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count: skipped }) => `مجموع ما تم تخطيه من السطور والأعمدة: ${skipped}.`,

  deck_too_large: ({ most, kib }) =>
    `الحد الأقصى ${QUESTIONS.nominative(most)}، بحجم ${kib} كيلوبايت. يرجى تقسيمها إلى مجموعتين.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: `تتعذّر قراءة الحروف. يرجى حفظ الملف بترميز UTF-8، أو بصيغة ${CSV}.`,
  deck_empty: "لا أسئلة في الملف.",
  too_many_cells: ({ most }) => `الحد الأقصى للصف ${CELLS.nominative(most)}.`,
  question_missing: "توجد إجابات بلا سؤال.",
  question_too_long: ({ most }) => `الحد الأقصى للسؤال ${LETTERS.nominative(most)}.`,
  answer_too_long: ({ most }) => `الحد الأقصى للإجابة ${LETTERS.nominative(most)}.`,
  too_many_answers: ({ most }) => `الحد الأقصى للسؤال ${ANSWERS.nominative(most)}.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `الإجابة ${quoted(text)} صحيحة وخاطئة في الوقت نفسه.`,
  no_such_answer_number: ({ text }) => `النص ${quoted(text)} ليس رقم إجابة.`,
  no_such_answer_letter: "يجب أن يذكر سطر «ANSWER» حرف إحدى الإجابات التي فوقه.",
  no_answer_line: "يلزم إضافة سطر مثل «\u2066ANSWER: A\u2069» بعد الإجابات.",

  taken_for_title: "قُرئ هذا على أنه عنوان.",
  question_continued: "قُرئ هذا على أنه جزء من السؤال الذي فوقه.",
  first_answer_right: "اعتُبرت الإجابة الأولى هي الصحيحة.",
  column_ignored: ({ name }) => `تم تخطي العمود ${quoted(name)}.`,
  column_of_wrong_answers: ({ name }) => `قُرئ العمود ${quoted(name)} على أنه إجابات خاطئة.`,
  more_cells_than_header:
    "الخلايا هنا أكثر من العناوين. يلزم وضع علامتي اقتباس حول كل خلية فيها فاصلة.",
  asked_aloud: "لا إجابة لهذا السؤال، لذا سيكون الحكم للاعبين.",
  more_notes: "توجد بعده سطور أخرى مثله.",
};

export const youngestText: Words["youngestText"] = {
  little: "لعبة قصيرة لأصغر اللاعبين",
  times: (times) => ltr(`${times}×`),
  speed: (times) => `السرعة: ${ltr(`${times}×`)}`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "لنعدّ معًا",
  countHint: "بعد الرمية، نلمس المربعات واحدًا بعد الآخر لنحرّك القطعة.",
  readAloud: "قراءة صوتية",
  tapNext: "نلمس المربع التالي",
  stepTo: (square) => `خطوة إلى ${square}`,
  counted: (square, step, steps) => `على المربع ${square}. الخطوة ${step} من ${steps}.`,
};

export const keptText: Words["keptText"] = {
  shelf: "لوحاتك",
  unnamed: (squares) => SQUARES.nominative(squares),
  ownBoard: "لوحة خاصة بك.",
  unshelve: "إزالتها من لوحاتك",
  recent: "آخر المباريات",
  won: (winner, others) => `فوز ${winner} على ${list(others)}.`,
  played: (names) => `مباراة بمشاركة ${list(names)}.`,
  forget: "مسح هذه المباريات",
};
