// Simplified Chinese, in mainland usage.
import { ErrorCode, type Jump } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";

// No space goes between Chinese and digits or Latin letters, as `list` puts none.
// So never put a number right after a name, which may end in a digit.
const { list, number, percent } = intl<"other">("zh");

const sentences = (all: string[]): string => all.join("");

const phrases = (all: string[]): string => all.join("，");

const ordinal = (place: number): string => `第${place}名`;

const jumps = (all: Jump[]): string =>
  all.map(({ from, to }) => `${from}到${to}`).join("、") || "无";

const at = (square: number): string => (square ? `第${square}格` : "起点");

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const GESTURES = ["", "挥手", "鼓掌", "大笑", "哇", "大哭", "祝你好运"];
const LEVELS = ["普通", "简单", "普通", "困难"];

const PRESETS = {
  Arcade: "街机",
  Classic: "经典",
  Little: "迷你",
  Party: "派对",
  Tactics: "策略",
};

export const text: Words["text"] = {
  language: "zh",
  title: "蛇梯棋",
  sentences,
  phrases,
  play: "开始",
  pause: "暂停",
  goOn: "继续",
  leave: "退出",
  home: "返回首页",
  close: "关闭",
  done: "完成",
  tryAgain: "重试",
  copied: "已复制",
  fewer: (what) => `${what}：减少`,
  more: (what) => `${what}：增加`,
  connecting: "请稍等……",
  unreachable: "连不上服务器。请检查网络后重试。",
  unreachableYet: "连不上服务器，还在尝试……",
  interruption: {
    offline: "正在重新连接……",
    outage: "服务器暂时无法保存，游戏稍后会自动继续。",
  },
  outdated: {
    client: "这个房间用了新规则，当前页面还不支持。",
    server: "服务器版本太旧，这些规则不会生效。",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: "找不到这个房间。可能是房间号输错了，也可能房间已过期。",
    [ErrorCode.ROOM_FULL]: "房间已满，你正在观战。",
    [ErrorCode.ROOM_CLOSED]: "房间不再接受新玩家，你正在观战。",
    [ErrorCode.BAD_TOKEN]: "房间已过期。",
    [ErrorCode.NOT_HOST]: "只有主持人才能这样做。",
    [ErrorCode.PAUSED]: "游戏已暂停。",
    [ErrorCode.RATE_LIMITED]: "操作太快啦，等一下再试吧。",
    [ErrorCode.BUSY]: "服务器正忙，过一会儿再试吧。",
    [ErrorCode.REPLACED]: "你的游戏已转到另一个标签页。",
    [ErrorCode.REMOVED]: "主持人把你移出了房间，你只能观战。",
    [ErrorCode.ROOM_ENDED]: "房间已解散。",
  },
  notice: { useThisTab: "回到这里玩", someoneElse: "换个身份加入" },

  // Turtles, foxes, pigs, dogs, hens and ducks can all be insults.
  offeredNames: [
    "海獭",
    "熊猫",
    "小老虎",
    "考拉",
    "燕子",
    "斑马",
    "小鹿",
    "海豚",
    "小白兔",
    "企鹅",
    "松鼠",
    "小狮子",
    "喜鹊",
    "天鹅",
    "袋鼠",
    "羚羊",
    "海豹",
    "蓝鲸",
    "海鸥",
    "小蜜蜂",
  ],
  looks: {
    yours: "你的名字",
  },

  welcome: {
    solo: "单人",
    multiplayer: "多人",
    continue: "继续游戏",
    continueGroup: "回到课堂",
  },
  join: {
    placeholder: "房间号",
    needCode: "请先输入房间号。",
    join: "加入",
    watch: "观战",
  },
  boards: {
    board: "棋盘",
    presets: PRESETS,
  },
  summary: {
    squares: (squares) => `${squares}格`,
    dice: (dice, sides) => `${dice}个${sides === 6 ? "" : `${sides}面`}骰子`,
    choice: "自选走法",
    enter: (sides) => `掷出${sides}点才能出发`,
    thirdIsLost: "连中三次则第三次作废",
    thirdGoesBack: "连中三次退回起点",
    places: "决出全部名次",
  },
  levels: {
    label: "机器人难度",
    ofNewBots: "新机器人的难度",
    names: LEVELS,
    is: (level) => `新机器人：${LEVELS[level]}`,
  },

  invite: {
    code: "房间号",
    copy: "复制链接",
    watchLink: "复制观战链接",
    watchLinkCopied: "已复制链接，只能用来观战。",
    qr: "邀请链接的二维码",
    loopback: "这个链接只能在这台电脑上打开。想邀请同一Wi-Fi下的手机，请在启动服务器时加上",
    lanCommand: "--lan",
  },
  lobby: {
    title: "等候室",
    changeBoard: "换棋盘",
    seats: "座位",
    turnTime: "每回合限时",
    limit: (seconds) => (seconds ? `${seconds}秒` : "不限"),
    limitIs: (seconds) => (seconds ? `每回合限时${seconds}秒` : "每回合不限时"),
    givenNames: "给每人分配一个动物名字",
    botsFill: "空座位会由机器人补上。",
    waiting: "等待主持人开始",
    startsIn: (seconds) => (seconds ? `${seconds}秒后开始……` : "马上开始……"),
    lastGame: "上一局",
  },
  seats: {
    list: "座位",
    empty: "空座位",
    addBot: "添加机器人",
    addPerson: "在这台设备上添加玩家",
    dress: "名字和棋子",
    remove: (seat) => `移除${seat}号座位`,
    admit: "允许新玩家入座",
    takeSeat: "入座",
    newRoom: "用同一棋盘建新房间",
    shares: (names) => `与${list(names)}共用设备`,
    resetName: (seat) => `重置${seat}号座位的名字`,
    removed: "已移出",
    readmit: "允许回来",
    seatlessHost: (isThis, away) =>
      `主持人：${isThis ? "本屏幕" : "电视"}${away ? "（暂离）" : ""}`,
  },
  confirm: {
    cancel: "取消",
    restart: {
      title: "要重新开始吗？",
      sentence: "这一局将直接结束，不分胜负。",
      verb: "重新开始",
    },
    leave: (alone, seats) => ({
      title: "要退出游戏吗？",
      sentence: alone
        ? "这一局不会保留。"
        : seats
          ? `${seats > 1 ? "你们" : "你"}在这一局的座位不会保留。`
          : "本屏幕将不再担任主持人。",
      verb: "退出",
    }),
    leaveClass: {
      title: "要退出课堂吗？",
      sentence: "再回来时，你的成绩会从头算起。",
    },
    remove: (names, underWay, mine) => ({
      title: names.length > 1 ? "要把这几位玩家都移出吗？" : "要移出这位玩家吗？",
      sentence: sentences([
        names.length > 1
          ? `${list(names)}共用一台设备，会一起被移出。`
          : `${list(names)}将离开这一局。`,
        underWay ? "空出的座位由机器人接替。" : "",
        mine ? "" : "在你点“允许回来”之前，对方只能观战。",
      ]),
      verb: "移出",
    }),
  },
  news: {
    joined: (names) => `${list(names)}加入了游戏。`,
    left: (names) => `${list(names)}退出了房间。`,
    satOut: (names) => `${list(names)}不参加这一局。`,
    removed: (names) => `主持人移出了${list(names)}。`,
    readmitted: (name) => `主持人允许${name}回来了。`,
    called: (seat, name) => `${seat}号座位的玩家现在叫${name}。`,
    renamed: (seat, name) => `主持人把${seat}号座位的名字改成了${name}。`,
    givenNames: (given) => (given ? "主持人给每人分配了一个名字。" : "主持人让大家自己起名字。"),
    hosts: (name) => `现在由${name ?? "电视"}担任主持人。`,
    youHost: "现在你是主持人了。",
    noHost: "房间现在没有主持人。",
    hostAway: (away) => (away ? "主持人暂时离开了。" : "主持人回来了。"),
    closed: (closed) => `主持人${closed ? "不再" : "已"}允许新玩家加入。`,
    limit: (seconds) => (seconds ? `现在每回合限时${seconds}秒。` : "现在每回合不限时。"),
    variant: (sameBoard) => `主持人${sameBoard ? "修改了规则" : "换了棋盘"}。`,
    restarted: (name) => `${name ?? "主持人"}重新开始了游戏。`,
    rematch: (name) => `${name ?? "主持人"}发起了新的一局。`,
    wantsRematch: (name) => `${name}想再来一局。`,
    covered: "你不在的时候，机器人替你掷了骰子。",
    reopened: "房间已进入新的一局。",
  },
  players: {
    you: "你",
    host: "主持人",
    away: "暂离",
    bot: "机器人",
    program: "程序",
    covered: "托管中",
    left: "已退出",
    owes: "停一回合",
    wins: (n) => `${n}胜`,
    place: ordinal,
    square: "所在格：",
    watching: (n) => `${n}人观战`,
    chance: (chance, exact) => `${exact ? "" : "约"}${odds(chance)}`,
    toWin: "胜率",
    chanceTitle: (exact) => (exact ? "胜率" : "预估胜率"),
    emote: (name, gesture) => `${name}：${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "掷骰子",
    log: "游戏动态",
    board: (squares, { ladders, snakes }) =>
      `棋盘共${squares}格。梯子：${jumps(ladders)}。蛇：${jumps(snakes)}。`,
    ready: "准备……",
    whoStarts: "谁先走？",
    starts: (name) => `${name}先走！`,
    yourTurn: "轮到你啦！",
    titleOnTurn: "轮到你啦！· 蛇梯棋",
    turnOf: (name) => `轮到${name}了`,
    yourChoice: "选一种走法！",
    choiceOf: (name) => `${name}正在选走法`,
    options: "走法",
    option: ({ distance, lands, ends, rollsAgain, owesTurn }, from, bumped) =>
      phrases(
        [
          `走${distance}步`,
          lands === from && ends === from ? `留在${at(from)}` : `到第${lands}格`,
          ends !== lands && `再${ends > lands ? "爬" : "滑"}到第${ends}格`,
          bumped.length > 0 && `把${list(bumped)}撞回起点`,
          rollsAgain && "可以再掷一次",
          owesTurn && "要停一回合",
        ].filter((part) => part !== false),
      ),
    thrown: (name, dice, options) => `${name}掷出了${list(dice)}。${options.join("。或者：")}。`,
    secondsLeft: (seconds) => `还剩${seconds}秒`,
    paused: "已暂停",
    isPaused: "游戏已暂停。",
    asleep: "大家都暂时离开了",
    over: "游戏结束",
    hostIs: (name) => `主持人：${name}`,
    emotes: "表情",
    gestures: GESTURES,
  },
  settings: {
    title: "设置",
    sound: "声音",
    tutorial: "教程",
    tutorialTitle: "怎么玩",
    restart: "重新开始",
    hostRestarts: "游戏进行中，只有主持人才能重新开始。",
    chances: "显示胜率",
    language: "语言",
    licences: "许可协议",
  },

  result: {
    title: "结果",
    winner: (name) => `${name}赢啦！`,
    noWinner: "这一局不分胜负",
    timeUp: "时间到！",
    rolls: (n) => `掷了${n}次骰子`,
    places: "名次",
    score: "获胜局数",
    seeBoard: "看看棋盘",
    replay: "看回放",
    rematch: "再来一局",
    playAgain: "再玩一次",
    roundOver: "本轮结束了，等主持人开始下一轮吧。",
    agreed: (names, asked) => `${list(names)}想再来一局。${asked ? "你呢？" : "正在等其他人。"}`,
    lobbyOpen: "下一局的等候室已经开放。",
    nextBegun: "下一局已经开始了。",
    toNext: "去下一局",
  },
  chart: {
    title: "胜率变化",
    chart: (rolls) => `各座位的胜率变化图，共掷骰子${rolls}次`,
    lowest: (name, chance) => `${name}的胜率一度只有${odds(chance)}。`,
  },
  check: {
    checking: "正在验证骰子……",
    failed: "骰子未验证：请重试",
    lost: "骰子未验证：记录丢失",
    verdicts: {
      verified: "骰子验证通过",
      consistent: "骰子点数吻合",
      forged: "骰子有假",
      unsupported: "骰子未验证：版本较新",
    },
  },
};

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return `${total}点`;
  return distance ? `${list(dice)}，选择走${distance}步` : `${list(dice)}，一共${total}点`;
}

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `转盘选中${name}先走。` : `${name}先走。`),
  covered: (name) => `机器人替${name}走棋。`,
  rolls: (name, dice, distance) => `${name}掷出了${thrown(dice, distance)}。`,
  keptOut: (sides) => `掷出${sides}点才能出发。`,
  thirdStays: (on) => `连中三次！留在${at(on)}。`,
  thirdGoesBack: "连中三次！退回起点。",
  walk: (from, to) => `从${at(from)}走到第${to}格。`,
  bounce: (from, to) =>
    from === to ? `走过头啦！又退回第${to}格。` : `走过头啦！从${at(from)}出发，折回到第${to}格。`,
  stay: (_, on) => `点数太大啦！留在${at(on)}。`,
  ladder: (from, to) => `太好了，有梯子！从第${from}格爬到第${to}格。`,
  snake: (from, to) => `哎呀，有蛇！从第${from}格滑到第${to}格。`,
  miss: (_, on) => `糟糕！走到第${on}格要停一回合。`,
  bump: (name) => `砰！${name}被撞回了起点。`,
  doubleMove: "连走两次！",
  again: (name) => `${name}可以再掷一次。`,
  finished: (name) => `${name}到终点啦！`,
  skipped: (name) => `${name}停一回合。`,
  notShown: (moves) => `有${moves}次走棋未显示。`,
  standsOn: (name, square) => `${name}在${at(square)}。`,
  wins: (name) => `${name}赢了这一局！`,
  placed: (name, place) => `${name}获得${ordinal(place)}。`,
  timeUp: "时间到了。",
  noWinner: "游戏结束，不分胜负。",
};

/** Follows 掷出. */
const throwName = (what: { doubles: boolean; dice: number; sides: number }): string =>
  what.doubles ? "的点数全都相同" : `${what.dice > 1 ? "的全是" : ""}${what.sides}点`;

export const ruleText: Words["ruleText"] = {
  dice: { label: "骰子数" },
  sides: { label: "面数" },
  choice: { label: "任选一个骰子的点数，或两个相加" },
  overshoot: {
    label: "超过终点时",
    stay: "不动",
    bounce: "折回",
    win: "获胜",
    bounceLesson: "快到终点时，点数多出几点，就往回退几格。",
    stayLesson: (oneDie) =>
      `快到终点时，点数太大就原地不动。${oneDie ? "离终点很近时，只掷一个骰子。" : ""}`,
  },
  extraTurn: {
    label: "再掷一次",
    lesson: (what) => `掷出${throwName(what)}，可以再掷一次。`,
  },
  thirdInARow: {
    label: "连续第三次掷中",
    counts: "有效",
    loseTurn: "作废",
    backToStart: "退回起点",
    lesson: (what, back) =>
      `连续三次掷出${throwName(what)}，${back ? "就要退回起点" : "第三次作废"}。`,
  },
  enter: {
    label: "掷出最大点数才能出发",
    lesson: (dice, sides) => `${dice > 1 ? "至少有一个骰子" : ""}掷出${sides}点，才能从起点出发。`,
  },
  places: {
    label: "继续争夺第二、第三名",
    lesson: "有人获胜后，其他人接着玩，决出后面的名次。",
  },
  doubleMove: {
    label: "连走两次",
    lesson: (what) => `掷出${throwName(what)}，可以连走两次。`,
  },
  collisions: {
    label: "把别人撞回起点",
    lesson: "停在别人所在的格子上，就把对方撞回起点。",
  },
  firstPlayer: { label: "用转盘决定谁先走", lesson: "转盘转到谁，谁就先走。" },
};

export const triggerText: Words["triggerText"] = {
  never: "不启用",
  top: (dice, sides) => (dice > 1 ? `全是${sides}点` : `掷出${sides}点`),
  doubles: "点数相同",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1 ? "掷骰子，把点数加起来，是几就走几格。" : "掷骰子，掷出几点就走几格。",
  choose: "掷两个骰子。按其中一个的点数走，还是加起来走？你来选！",
  ladder: "停在梯子脚下，就能顺着梯子爬上去！",
  snake: "停在蛇头上，就会滑到蛇尾巴。",
  win: (last, orPast) =>
    orPast ? `谁先到达或超过第${last}格，谁就赢。` : `谁先正好走到第${last}格，谁就赢。`,
  extraSquare: "落在这个标记上，可以再掷一次。",
  missedSquare: "落在这个标记上，就要停一回合。",
};

const COLOURS = ["", "红色", "蓝色", "黄色", "绿色", "紫色", "橙色"];
const PIECES = ["", "兵", "马", "车", "象", "王后", "国王"];

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `玩家${seat}的名字`,
  change: (whose) => `选择棋子（${whose}）`,
  piece: "棋子",
  outfit: (colour, piece) => `${COLOURS[colour]}的${PIECES[piece]}`,
  nameless: "这里的名字是统一分配的。",
  tooLong: (fitted) => `名字太长了，会显示为“${fitted}”。`,
};

export const choicesText: Words["choicesText"] = {
  choices: "选项",
  against: "机器人对手",
  // A longer tile, here or in `ways`, breaks in the middle of a word on a phone.
  bots: (n) => `${n}个对手`,
  justWatch: "观战",
  how: "和谁玩",
  ways: {
    device: "同屏玩",
    room: "建房间",
    class: "全班玩",
    join: "进房间",
    quick: "找对手",
  },
  howMany: "人数",
  people: (n) => `${n}人`,
  quick: "和同样在找对手的人一起玩。10秒后，空座位由机器人补上。",
  class: "最多200人通过同一个链接加入课堂，分桌游戏。本屏幕会显示每一桌。",
  tableSize: "每桌座位数",
  listed: "公开房间，谁都能加入",
  tv: "本屏幕只当电视用",
};

export const roomListText: Words["roomListText"] = {
  listed: "公开房间",
  none: "现在还没有公开房间。",
  free: (seats, closed, begun) =>
    `${closed ? "不可加入" : seats ? `${seats}个空座位` : "已满"}${begun ? "，游戏中" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "观看正在进行的游戏",
  another: "换一局",
  noOther: "现在只有这一局。",
  none: "现在还没有公开的游戏。稍等一会儿，下一局会自动出现在这里。",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "掷出6再掷一次。小心最后的蛇！" },
    classic: { name: PRESETS.Classic, blurb: "一个骰子，原汁原味。" },
    party: { name: PRESETS.Party, blurb: "两个骰子，能撞棋子，有特殊格。" },
    tactics: { name: PRESETS.Tactics, blurb: "两个骰子，怎么走由你选。" },
    little: { name: PRESETS.Little, blurb: "只有30格，适合小小玩家。" },
  },
  own: { name: "不变", blurb: "沿用这个房间的棋盘和规则。" },
  custom: "你自己搭配的玩法。",
  more: "更多",
  preview: "选中的棋盘",
  size: "格数",
  shuffle: "换一换",
  length: (rolls) => `大约掷${number(rolls)}次到终点。`,
  editor: "自己做棋盘",
  editThis: "在编辑器中打开",
};

export const replayText: Words["replayText"] = {
  play: "播放",
  missing: "找不到这个链接的回放。这一局可能还没结束，也可能时间太久，已不再保存。",
  lost: "这一局的记录丢失了：服务器上保存的数据已损坏。",
  slider: "回放进度",
  position: (roll, rolls) => `已掷${roll}次，共${rolls}次`,
  speed: "速度",
  times: (speed) => `${speed}×`,
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "约"}${number(Number(all.toFixed(all < 1 ? 1 : 0)))}个百分点`;
}

export const reviewText: Words["reviewText"] = {
  title: "最可惜的选择",
  waiting: "正在复盘……",
  failed: "暂时无法复盘。",
  unit: "1个百分点就是1%的胜率。",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `第${roll}次掷骰时，${name}走了${distance}步。如果走${best}步，胜率能高出${points(cost, exact)}。`,
  flawless: (names) => `${list(names)}没有明显的失误。`,
  goTo: (name, roll) => `${name}最可惜的选择：第${roll}次掷骰`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported: "这一局的记录版本较新，当前页面还不支持，所以无法判断。",
    verified: "每次的点数都核对无误，而且这台设备也参与了摇骰子，服务器不可能操纵点数。",
    noStir:
      "每次的点数都与服务器封存的秘密数字吻合。不过，这台设备上查不到它是否参与了摇骰子，所以只能确认这一点。",
    leftOut:
      "每次的点数都与服务器封存的秘密数字吻合。但这台设备提供的随机数没有被采用，所以服务器有可能操纵了点数。",
  },
  faults: {
    malformed: "记录不完整，或者当前页面无法识别它的格式。",
    commitment: "记录与这台设备见过的封条对不上，不是同一局游戏。",
    secret: "服务器公开的秘密数字不是当初封存的那个。",
    setup: "棋盘、规则或座位在确定之后又被改动了。",
    first: "先走的座位不对。",
    stirs: "记录里的随机数与开局时的不一样。",
    strayStir: "有一个摇骰子用的随机数顺序不对，或者不是入座的玩家提供的。",
    die: (roll, face, due) => `第${roll}次掷出了${face}点，但按秘密数字算应该是${due}点。`,
    move: (roll) => `记录里的第${roll}次掷骰与这台设备看到的不一样。`,
    distance: (roll) => `第${roll}次掷骰后走的步数，既不是某个骰子的点数，也不是点数之和。`,
    end: "记录的结局与实际的不一样。",
  },
  how: "开局前，服务器先封存一个秘密数字，每位玩家的设备再各自加入随机数。每次的点数都由这两部分共同决定。现在秘密数字已经公开，这台设备把每次的点数重新算了一遍。",
  limits:
    "运营服务器的人仍然可以预知点数、中途终止游戏，或者自己入座，反复尝试随机数，直到满意为止。这个页面也是由他们提供的。",
  command: "想不依赖这个页面，连每一步走棋也一起验证，可以运行：",
  copyLink: "复制这一局的链接",
};

export const tableText: Words["tableText"] = {
  table: (number) => `${number}号桌`,
  round: (number) => `第${number}轮`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) => `还剩${Math.floor(seconds / 60)}分${seconds % 60}秒`,
  placesSoFar: (name, places) => `${name}的各局名次：${places.map(ordinal).join("、")}。`,
  name: {
    ask: "你叫什么名字？",
    accept: "就叫这个",
    change: "改名字",
  },
  companion: {
    name: "伙伴的名字",
    add: "添加",
    willMove: "这一桌坐满了，你们会一起换到另一桌。",
    notNow: "这一桌坐满了，换桌会让你丢掉这一局或已有的成绩。请伙伴用另一台设备加入吧。",
    closed: "主持人不再允许新玩家加入课堂。",
  },
};

export const wallText: Words["wallText"] = {
  title: "全班总览",
  ended: "课堂已结束，名字和成绩都已删除。",
  notHost: "这个主持人链接不正确，你只能观战。",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "课堂已满，你正在观战。",
    [ErrorCode.ROOM_CLOSED]: "课堂不再接受新玩家，你正在观战。",
    [ErrorCode.REMOVED]: "主持人把你移出了课堂，你只能观战。",
  },
  tables: "各桌",
  allTables: "所有桌",
  nobodyYet: "大家加入后，名字会显示在这里。",
  here: (people) => `${people}位玩家`,
  roundOver: (number) => `第${number}轮结束`,
  invite: {
    title: "怎么加入",
    closed: "不可加入",
  },
  status: {
    empty: "空桌",
    starting: "马上开始",
    timeUp: "时间到",
    finished: "已结束",
    asleep: "全员暂离",
    waited: (seconds) => `已等${seconds < 60 ? `${seconds}秒` : `${Math.floor(seconds / 60)}分钟`}`,
  },
  controls: {
    label: "控制栏",
    start: "开始",
    endRound: "结束本轮",
    nextRound: "下一轮",
    people: "成员",
    results: "成绩",
    options: "选项",
  },
  endRound: {
    title: "要结束本轮吗？",
    sentence: (games) => `${games}局游戏将立即结束，按各人走到的格数排名次。`,
  },
  nextRound: {
    title: "要进入下一轮吗？",
    sentence: (games) => `还有${games}局游戏没结束，可以按各人走到的格数排名次。`,
    rank: "排名次",
    drop: "不计成绩",
  },
  people: {
    none: "还没有人加入。",
    rename: (name) => `给${name}改名`,
    newName: "新名字",
    save: "改名",
    reset: "分配动物名字",
    remove: (name) => `移出${name}`,
    forget: (name) => `删除${name}的成绩`,
    forgetTitle: "要删除这些成绩吗？",
    forgetSentence: (name) => `${name}玩过的各局将不再计入成绩。`,
    forgetVerb: "删除",
  },
  options: {
    roundTime: "每轮限时（分钟）",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "不限"),
    fromNow: "新的限时从现在算起。",
    tableSize: "每桌座位数",
    hostLink: "在另一台设备上主持",
    endGroup: "结束课堂",
  },
  hostLink: {
    warning: "打开这个链接的人将拥有和你一样的权限。别人能看到屏幕时，请不要显示它。",
    show: "显示二维码",
    copy: "复制主持人链接",
    notCopied: "这个浏览器无法复制链接。",
    qr: "主持人链接的二维码",
  },
  endGroup: {
    title: "要结束课堂吗？",
    sentence: "所有游戏都会结束，名字和成绩将全部删除。想保留成绩，请先下载。",
  },
  results: {
    none: "玩完一局才会有成绩。",
    download: "下载成绩表",
    file: (code) => `ladders-${code}.csv`,
    name: "名字",
    table: "桌号",
    games: "局数",
    wins: "胜局",
    places: (places) => places.map(ordinal).join("、"),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `第${line}行：${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `从第${from}格到第${to}格的${from > to ? "蛇" : "梯子"}`;

const marks = { extra: "再掷一次", missed: "停一回合" };

export const editorText: Words["editorText"] = {
  title: "制作棋盘",
  back: "返回",
  undo: "撤销",
  redo: "重做",
  undone: "已撤销。",
  redone: "已重做。",

  tools: { jump: "画笔", extra: marks.extra, missed: marks.missed, erase: "橡皮" },
  hints: {
    jump: "往上拖，画梯子；往下拖，画蛇。",
    extra: "点选可以再掷一次的格子。",
    missed: "点选要停一回合的格子。",
    erase: "点一下蛇、梯子或标记，就能擦掉。",
  },
  touchHint: "分别点一下蛇或梯子的两端，也可以按住拖动。",
  keys: "按方向键移动，回车键选择格子，Esc键取消，Delete键擦除。",
  squares: "格子",
  square: (square) => `第${square}格`,
  jump: jumpName,
  marks,
  atFault: "导致棋盘没法玩",
  started: (square) => `从第${square}格开始。再选一格作为另一端。`,
  cancelled: "什么也没有画。",
  addedJump: (jump) => `已添加${jumpName(jump)}。`,
  erasedJump: (jump) => `已擦掉${jumpName(jump)}。`,
  addedMark: (kind, square) => `已在第${square}格添加“${marks[kind]}”标记。`,
  erasedMark: (kind, square) => `已擦掉第${square}格的“${marks[kind]}”标记。`,
  nothingToErase: (square) => `第${square}格上什么也没有。`,

  verdict: "一局要多久",
  judging: "正在计算一局要多久……",
  unjudged: "还没检查",
  unplayable: "这个棋盘没法玩",
  unplayableBecause: (problem) => `这个棋盘没法玩。${problem}`,
  meanRolls: (rolls) => `大约掷${number(rolls)}次到终点`,
  spread: (median, least) => `有一半的机会不超过${median}次，最快只要${least}次。`,
  minutes: (minutes) => `两人玩大约需要${number(minutes)}分钟。`,

  actions: "使用这个棋盘",
  play: "新建房间",
  open: "打开",
  save: "保存",
  share: "分享",
  print: "打印",
  fileStem: "qipan",
  opened: (file, notes) => sentences([`已打开“${file}”。`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) => `第${line}行已识别为棋盘大小：${columns}×${rows}。`,
  saved: (file) => `已保存为“${file}”。`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(`“${file}”需要至少${needed}格的棋盘，而这个棋盘只有${squares}格。`, line),
  enlarge: ({ columns, rows }) => `扩大到${columns}×${rows}并打开`,
  dismiss: "知道了",
  shareTitle: "分享这个棋盘",
  shareHint: "链接里有整个棋盘和它的规则。打开链接的人都会得到自己的一份。",
  link: "这个棋盘的链接",
  copyLink: "复制链接",
  openedLink: "已打开分享的棋盘。点“撤销”可以找回原来的棋盘。",
  brokenLink: "这个链接里没有棋盘。链接可能不完整，请让对方再发一次。",

  ideas: "选个模板",
  aim: "想玩几分钟",
  anyLength: "不限",
  generate: "生成",
  generated: (minutes) => `这个棋盘大约要玩${number(minutes)}分钟。`,
  outOfReach: (wanted, usual) =>
    `没找到能玩${number(wanted)}分钟左右的棋盘。按现在的大小和规则，一局通常要${number(usual)}分钟左右。试试${wanted > usual ? "更大的棋盘，或点数更小的骰子" : "更小的棋盘，或点数更大的骰子"}吧。`,
  overtaken: "棋盘或规则刚才有改动，所以没有生成。",
  clear: "空白",
  replaced: "点“撤销”可以找回上一个棋盘。",
  recent: "以前或在其他标签页做的棋盘",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `回到${name ? `“${name}”` : "未命名的棋盘"}：${columns}列${rows}行，${ladders.length}架梯子，${snakes.length}条蛇`,

  board: (squares) => `${squares}格的棋盘`,
  name: "名称",
  description: "简介",
  presetDescriptions: {
    Arcade: "掷出6点再掷一次，超过终点要折回。",
    Classic: "一个骰子，正好走到终点才算赢。",
    Little: "适合小小玩家，很快就能玩一局。超过终点也算赢。",
    Party: "两个骰子。点数相同就连走两次，棋子还能互相撞。",
    Tactics: "按一个骰子的点数走，或者两个加起来走，还能撞别人的棋子。",
  },
  presetDescription: "这是模板自带的简介，改动棋盘或规则后就会消失。",
  misdescribed: "这段简介说的是模板的规则，和你的不一样，所以不会打印。",
  columns: "列数",
  rows: "行数",
  firstSquare: "第1格在",
  left: "左边",
  right: "右边",
  overflow: (things) => `有${things}处蛇、梯子或标记放不下了。把棋盘调大就能找回来。`,
  rules: "规则",

  untitled: "蛇梯棋",
  dice: (dice, sides) =>
    `用${dice}个${sides}面骰子来玩。${sides === 2 ? "用硬币也行：正面算1点，反面算2点。" : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) =>
    `${questions}道题，${atJumps ? "遇到蛇或梯子" : "每次掷骰"}时提问`,
  add: "添加题目",
  change: "更换题目",
  answerTime: "答题限时",
  yourQuestion: "该你答题啦！",
  questionFor: (name) => `请${name}答题`,
  right: "答对啦！",
  wrong: "不太对哦。",
  stays: (on) => `留在${at(on)}。`,
  answerWas: (answer) => `正确答案是“${answer}”。`,
  changed: "主持人更换了题目。",
  limit: (seconds) => (seconds ? `现在每题限时${seconds}秒。` : "现在答题不限时。"),
};

export const askingText: Words["askingText"] = {
  yourAnswer: "你的答案",
  send: "提交",
  minus: "负号",
  pass: "我不知道",
  isTyping: "正在输入答案……",
  aloud: "大声说出答案，这一桌的另一位玩家会来判断对错。",
  judge: "请大声说出答案。答对了吗？",
  wasRight: "答对了",
  wasWrong: "不太对",
  rightAnswer: "正确答案",
  wrongAnswer: "错误答案",
};

export const pickerText: Words["pickerText"] = {
  questions: "题目",
  sources: {
    none: "不答题",
    times: "乘法表",
    sums: "加减法",
    own: "自己出题",
  },
  whichTables: "练哪些乘法",
  allTables: "全部",
  howFar: "范围",
  within: (bound) => `${bound}以内`,
  typed: "自己输入答案",
  when: "什么时候提问",
  everyRoll: "每次掷骰",
  atJumps: "遇到蛇或梯子",
  everyRollMeans: "答对了，棋子才能走。",
  atJumpsMeans: "答对了，就能爬上梯子或躲开蛇。",
};

export const decksText: Words["decksText"] = {
  title: "你的题目",
  name: "题库名称",
  unnamed: "我的题库",
  count: (questions) => `${questions}道题`,
  newDeck: "新建题库",
  otherDecks: "你的其他题库",
  deleting: {
    title: "要删除这个题库吗？",
    sentence: "题库将从这台设备上删除，已保存的文件不受影响。",
    verb: "删除题库",
  },
  // A Chinese keyboard types full-width commas, so this asks for ASCII ones.
  paste: "粘贴或输入，每行一题：依次写题目、正确答案、错误答案（可不写），用英文逗号隔开",
  example: "哪个是哺乳动物？,鲸,鲨鱼,金鱼\n7 × 8,56",
  addPasted: "添加这些题",
  addToDeck: "加入本题库",
  asNewDeck: "用这些题新建题库",
  notAdded: "请先添加输入框里的题目，或把它清空。",
  open: "打开文件",
  files: "可以用CSV或Excel表格，也可以用Quizlet、Gimkit、Blooket、Kahoot或Moodle（Aiken）的文件。",
  save: "保存为文件",
  print: "打印题卡",
  answerSheet: "参考答案",
  addQuestion: "添加一道题",
  mend: (number) => `修改第${number}题`,
  remove: (number) => `删除第${number}题`,
  question: "题目",
  answer: (number) => `答案${number}`,
  isRight: (number) => `答案${number}是对的`,
  addAnswer: "添加答案",
  keep: "保存",
  kinds: { picked: "选择题", typed: "填空题", spoken: "口答题" },
  onLine: (line, remark) => `第${line}行：${remark}`,
  toMend: (questions) => `有${questions}道题无法识别。请先修改或删除，再开始游戏。`,
  empty: "你的题库里还没有题目。",
  tooLarge: (questions, kib) => `一个题库最多${questions}道题，大小不超过${kib} KiB。请拆成两个。`,
  noAnswers: "没有找到答案。如果各行里有答案，请在每个答案前加英文逗号（,）或制表符。",
  firstSheet: "只读取了工作簿的第一张工作表。",
  asStored: "请检查日期、时间、分数和百分数：50%会被读成0.5。",
  badWorkbook: "无法读取这个工作簿。请另存为“CSV UTF-8”后再打开。",
  unsaved: "这个浏览器无法保存题库。请把它保存为文件。",
};

export const reportText: Words["reportText"] = {
  answers: "答题情况",
  scores: "答对题数",
  score: (right, asked) => `答对${right}/${asked}题`,
  mostMissed: "易错题",
  toPractise: "还要多练",
  missed: (missed, asked) => `答${asked}次，错${missed}次`,
  misses: (missed) => `错${missed}次`,
  times: (times) => `（${times}次）`,
  noneMissed: "没有错题。",
  showAll: (questions) => `显示全部${questions}道题`,
  practise: "练习这些题",
  onTheWall: "在本屏幕上显示答题情况",
  dropped: (answers) => `较早的${answers}条答题记录已不再保留`,
  download: "下载答题记录",
  file: (code) => `ladders-dati-${code}.csv`,
  columns: {
    name: "名字",
    table: "桌号",
    round: "轮次",
    question: "题目",
    given: "作答内容",
    result: "结果",
    rightAnswer: "正确答案",
  },
  results: { right: "正确", wrong: "错误", late: "超时" },
};

const closed = "房间不再接受新玩家。";
const removed = "你已被主持人移出，只能观战。";
const seatsTurn = ({ seat }: Values) => `现在轮到${seat}号座位。`;
const answerFirst = "请先答题。";
const hostOnly = "只有主持人才能这样做。";
const changedHands = ({ seat }: Values) => `${seat}号座位已经换人了，所以操作没有生效。`;
const roundOver = "本轮已经结束。";
const tableGone = "那一桌已经解散了。";
const tooFast = "操作太快啦，等一下再试吧。";
const busy = "服务器正忙，过一会儿再试吧。";
const outage = "服务器出了点问题，等一下再试吧。";
const tooSlow = "这个棋盘算起来太费时间，无法给出结果。";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `从${from}到${to}的蛇或梯子必须在第1格到第${squares}格之间。`;
const jumpFromLast = ({ from, to }: Values) => `从${from}到${to}的蛇或梯子不能从最后一格开始。`;
const mustGoDown = ({ from, to }: Values) => `从${from}到${to}的蛇必须通往更小的格号。`;
const mustGoUp = ({ from, to }: Values) => `从${from}到${to}的梯子必须通往更大的格号。`;
const signOffBoard = ({ square, squares }: Values) =>
  `第${square}格的标记必须放在第1格到第${squares}格之间。`;
const signOnLast = ({ square }: Values) => `第${square}格是终点，不能放标记。`;
const signOnJump = ({ square }: Values) => `第${square}格是蛇头或梯子底端，不能放标记。`;
const saveAsCsv = "请把文件另存为“CSV UTF-8”后再打开。";
const needsEnds = "蛇和梯子都要写上“from”和“to”。";
const strayKey = ({ text }: Values) => `“${text}”不能写在这里。请用“from”和“to”。`;
const notAJump = ({ text }: Values) => `“${text}”不是蛇或梯子。请写两个格号，或在行首加上#。`;
const lineSkipped = ({ line, text }: Values) => `已跳过第${line}行：“${text}”。`;
const columnSkipped = ({ column }: Values) => `已跳过第${column}列。`;
const namedColumnSkipped = ({ column, name }: Values) => `已跳过第${column}列“${name}”。`;
const noRightAnswer = "没有标出正确答案。";

export const refusalText: Words["refusalText"] = {
  no_such_room: "找不到这个房间。可能是房间号输错了，也可能房间已过期。",
  no_seat_to_resume: "你的座位已经不在了，试试重新加入吧。",
  room_full: "房间已满，不过你可以观战。",
  group_full: ({ people }) => `课堂已满${people}人，不过你可以观战。`,
  match_made: "那一局已经开始了，请重试。",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "请刷新页面后再玩这一局。",
  too_many_companions: ({ seats }) => `一台设备最多${seats}人共用。`,
  one_seat_in_quick_match: "想共用一台设备，请自己新建房间。",
  name_too_long: ({ most }) => `名字最多${most}个字符。`,

  removed,
  replaced: "你的游戏已转到另一个标签页或另一台设备。",
  room_ended: "房间已解散。",
  group_ended: "课堂已结束。",
  room_damaged: "这个房间的数据已损坏，请新建一个。",

  not_seated: "请先入座。",
  seat_not_yours: ({ seat }) => `${seat}号座位不是你的。`,
  game_not_started: "游戏还没开始。",
  game_started: "游戏已经开始了。",
  game_over: "游戏已经结束了。",
  game_paused: "游戏已暂停。",
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `第${turn}回合已经结束。`,
  turn_chosen: ({ turn, options, distance }) =>
    `第${turn}回合已经结束。可选的步数有${options}，选的是${distance}。`,
  choice_awaited: ({ options }) => `请从${options}中选一个。`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "这道题由别人来判断对错。",
  typed_answer_too_long: "答案太长了。",
  deck_unreadable: "暂时无法读取题目。",

  not_host: hostOnly,
  restart_needs_seat: "只有主持人或玩家才能重新开始。",
  restart_needs_host: hostOnly,
  not_in_lobby: "只能在游戏开始前这样做。",
  no_empty_seat: "没有空座位了。",
  seat_empty: ({ seat }) => `${seat}号座位是空的。`,
  seat_taken: ({ seat }) => `${seat}号座位有人，不能移除。`,
  own_seat: "这是你自己的座位。",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "机器人不能改名。",
  name_invisible: "请输入名字。",
  names_are_given: "这里的名字是统一分配的。",
  questions_need_private_room: "只有不公开的房间才能添加题目。",
  player_too_old: ({ name }) => `${name}需要刷新页面，才能按这些规则玩。`,
  round_not_started: "本轮还没开始。",
  round_started: "本轮已经开始了。",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "已经有人入座，不能再改每桌座位数。",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "房间号输错太多次了，等一下再试吧。",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "同一网络下连接的设备太多了。",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "服务器不允许从这个网址进入游戏。",
  body_too_large: "内容太大，无法发送。",
  no_such_game: "这一局还没结束，或者已不再保存。",
  record_damaged: "这一局的记录已损坏。",
  record_too_new: "这一局的版本太新，服务器还不支持。",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) => `棋盘应有${least}到${most}列，不能是${columns}列。`,
  bad_rows: ({ least, most, rows }) => `棋盘应有${least}到${most}行，不能是${rows}行。`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `请用1到${most_dice}个骰子，每个${least_sides}到${most_sides}面。`,
  dice_exceed_board: ({ highest, squares }) => `骰子能掷出${highest}点，可棋盘只有${squares}格。`,
  doubles_need_dice: "“点数相同”至少需要两个骰子。",
  choice_needs_two_dice: "自选走法需要正好两个骰子。",
  third_needs_extra_turn: "要用“连续第三次掷中”，得先启用“再掷一次”。",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `从第${square}格开始的蛇或梯子只能有一个。`,
  jumps_loop: ({ square }) => `从第${square}格开始的蛇和梯子绕成了一个圈。`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `第${square}格只能放一个标记。`,
  trap: ({ square }) => `棋子走到第${square}格，就永远到不了终点。`,
  game_too_long: ({ rolls }) => `一局大约要掷${rolls}次。请少放几条蛇，或多加几架梯子。`,
  game_far_too_long: "这样一局几乎永远玩不完。请少放几条蛇，或多加几架梯子。",
  square_needs_snake: ({ square }) => `棋子会卡在第${square}格。请去掉那里的标记。`,
  no_room_for_jumps: "标记太多，没地方放蛇和梯子了。",
  no_board_so_short: ({ rolls }) => `想掷${rolls}次就到终点，试试更小的棋盘，或点数更大的骰子。`,
  no_board_so_long: ({ rolls }) => `想掷${rolls}次才到终点，试试更大的棋盘，或点数更小的骰子。`,

  board_file_too_large: ({ kib }) => `文件不能超过${kib} KiB。`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "文件是空的。",
  not_a_square: ({ text }) => `“${text}”不是格号。`,
  yaml_unreadable: "无法按YAML或JSON格式读取。",
  yaml_more_follows: "棋盘数据后面还有多余的内容。",
  yaml_too_deep: "嵌套层数太多了。",
  yaml_stray_comma: "有多余的逗号或“---”。",
  yaml_no_break_space: "每个冒号后面请用普通空格，不要用不间断空格。",
  yaml_tabs: "请用空格缩进，不要用制表符。",
  not_a_board: "这不是棋盘文件。如果是表格，文件名请以“.csv”结尾。",
  unknown_key: ({ text }) => `无法识别“${text}”。`,
  misspelt_key: ({ text, key }) => `无法识别“${text}”。你是想写“${key}”吗？`,
  key_twice: ({ key }) => `“${key}”写了两次。`,
  key_takes_one_value: ({ key }) => `“${key}”只能填一个值，不能填列表。`,
  key_takes_squares: ({ key }) => `“${key}”要填格号列表，例如[12, 33]。`,
  key_takes_flag: ({ key, text }) => `“${key}”必须是“true”或“false”，不能是“${text}”。`,
  key_takes_word: ({ key, text, words }) =>
    `“${key}”不能是“${text}”。请从这些值中选一个：${words}。`,
  key_takes_side: ({ key, text }) => `“${key}”必须是数字，不能是“${text}”。`,
  key_not_utf8: ({ key }) => `无法读取“${key}”。请用UTF-8编码保存文件。`,
  dice_not_one_value: "“dice”要写成2d6这样的格式，表示两个六面骰子。",
  dice_unreadable: ({ text }) => `“dice”要写成2d6这样的格式，不能是“${text}”。`,
  size_unreadable: ({ text }) => `“size”必须是格数，不能是“${text}”。`,
  size_against_sides: ({ size }) => `${size}格与列数、行数对不上。`,
  size_between_grids: ({ size, below, above }) =>
    `没有${size}格的棋盘。试试${below}格或${above}格。`,
  size_beyond_grids: ({ size, nearest }) => `没有${size}格的棋盘。试试${nearest}格。`,
  size_is_a_side: ({ side, squares }) => `“size”是总格数：${side}×${side}的棋盘请写${squares}。`,
  jump_needs_end: ({ from }) => `从第${from}格开始的蛇或梯子，要写明通往哪一格。`,
  jump_of_other_kind: ({ text, key }) => `“${text}”不能写在“${key}”里。`,
  snake_not_a_pair: "每条蛇都要有两个格号，例如[[16, 6]]。",
  jump_not_a_pair: ({ key }) => `“${key}”的每一项都要有两个格号，例如[[1, 38]]。`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "表格里没有蛇或梯子。请每行写一个，例如“38,9”。",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) => `“${text}”与第${header}行的表头对不上。`,
  line_opens_quote: ({ text }) => `请补上“${text}”里缺少的后引号。`,
  line_snake_or_ladder: ({ text }) =>
    `“${text}”是蛇还是梯子？请把这一列的表头写成“Snake top”或“Ladder top”。`,
  line_jump_or_comment: ({ text }) =>
    `“${text}”表示蛇或梯子吗？如果是，请去掉#；如果不是，请在#后面加一个空格。`,
  line_jump_or_title: ({ text, jump }) =>
    `“${text}”表示蛇或梯子吗？如果是，请写成“${jump}”；如果不是，请在行首加上#。`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `“${text}”表示棋盘大小${columns}×${rows}吗？如果是，请删掉它；如果不是，请写成“${jump}”。`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count: skipped }) => `跳过的行和列共有${skipped}处。`,

  deck_too_large: ({ most, kib }) => `最多${most}道题，大小不超过${kib} KiB。请拆成两份。`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "无法读取文字。请用UTF-8编码保存文件，或另存为“CSV UTF-8”。",
  deck_empty: "文件里没有题目。",
  too_many_cells: ({ most }) => `一行最多${most}个单元格。`,
  question_missing: "只有答案，没有题目。",
  question_too_long: ({ most }) => `题目最多${most}个字符。`,
  answer_too_long: ({ most }) => `答案最多${most}个字符。`,
  too_many_answers: ({ most }) => `一道题最多${most}个答案。`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `“${text}”同时被列为正确答案和错误答案。`,
  no_such_answer_number: ({ text }) => `没有编号为“${text}”的答案。`,
  no_such_answer_letter: "“ANSWER”后面必须写上方某个答案的字母。",
  no_answer_line: "请在答案后面加一行，例如“ANSWER: A”。",

  taken_for_title: "这一行已识别为标题。",
  question_continued: "这一行已识别为上一道题的一部分。",
  first_answer_right: "已把第一个答案当作正确答案。",
  column_ignored: ({ name }) => `已跳过“${name}”列。`,
  column_of_wrong_answers: ({ name }) => `“${name}”列已识别为错误答案。`,
  more_cells_than_header: "这一行的单元格比表头多。含有逗号的内容，请用英文双引号括起来。",
  asked_aloud: "这道题没有答案，将由玩家判断对错。",
  more_notes: "后面还有类似的行。",
};

export const youngestText: Words["youngestText"] = {
  little: "给小小玩家的迷你棋",
  times: (times) => `${times}×`,
  speed: (times) => `速度：${times}倍`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "边数边走",
  countHint: "掷完骰子，一格一格地点，带着棋子往前走。",
  readAloud: "朗读",
  tapNext: "点一点下一格",
  stepTo: (square) => `走到第${square}格`,
  counted: (square, step, steps) => `到了第${square}格。第${step}步，共${steps}步。`,
};

export const keptText: Words["keptText"] = {
  shelf: "你的棋盘",
  unnamed: (squares) => `${squares}格`,
  ownBoard: "你自己做的棋盘。",
  unshelve: "从列表中移除",
  recent: "最近的游戏",
  won: (winner, others) => `${winner}战胜了${list(others)}。`,
  played: (names) => `${list(names)}玩了一局。`,
  forget: "清除这些记录",
};
