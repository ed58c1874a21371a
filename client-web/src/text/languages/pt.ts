// Portuguese: Brazilian, in words that are understood in Portugal too.
import { ErrorCode, type Jump } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";
import type { Throw } from "./en";

// "pt" counts 0 as "one", which gives "0 pessoa". "pt-PT" does not, and formats all else here alike.
const { count, list, number, percent, plural } = intl<"one" | "other">("pt-PT");

const sentences = (all: string[]): string => all.join(" ");

const phrases = (all: string[]): string => all.join(", ");

// "Lugar" is kept for a seat. A place in a game is a "posição", which takes "ª" in a sentence.
const ordinal = (place: number): string => `${place}º`;

const nSquares = (n: number): string => count(n, { one: "# casa", other: "# casas" });
const nDice = (n: number): string => count(n, { one: "# dado", other: "# dados" });
const nRolls = (n: number): string => count(n, { one: "# jogada", other: "# jogadas" });
const nMinutes = (n: number): string => count(n, { one: "# minuto", other: "# minutos" });
const nSeconds = (n: number): string => count(n, { one: "# segundo", other: "# segundos" });
const nQuestions = (n: number): string => count(n, { one: "# pergunta", other: "# perguntas" });

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `de ${from} para ${to}`)) || "nenhuma";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const GESTURES = ["", "Olá", "Palmas", "Risada", "Uau", "Choro", "Boa sorte"];
const LEVELS = ["Normal", "Fácil", "Normal", "Difícil"];

const PRESETS = {
  Arcade: "Arcade",
  Classic: "Clássico",
  Little: "Mini",
  Party: "Festa",
  Tactics: "Tática",
};

export const text: Words["text"] = {
  language: "pt",
  title: "Cobras e Escadas",
  sentences,
  phrases,
  play: "Jogar",
  pause: "Pausar",
  goOn: "Continuar",
  leave: "Sair",
  home: "Voltar ao menu",
  close: "Fechar",
  done: "Pronto",
  tryAgain: "Tentar de novo",
  copied: "Copiado",
  fewer: (what) => `${what}: menos`,
  more: (what) => `${what}: mais`,
  connecting: "Um momento…",
  unreachable: "O servidor não responde. Verifique sua conexão e tente de novo.",
  unreachableYet: "O servidor não responde. Continuamos tentando…",
  interruption: {
    offline: "Reconectando…",
    outage: "O servidor não consegue salvar agora. A partida vai continuar automaticamente.",
  },
  outdated: {
    client: "Esta sala usa regras mais novas do que esta página.",
    server: "Este servidor é antigo demais para essas regras e jogaria sem elas.",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]:
      "Nenhuma sala tem esse código. Ele pode estar errado, ou a sala pode ter expirado.",
    [ErrorCode.ROOM_FULL]: "Esta sala está cheia, por isso você está assistindo.",
    [ErrorCode.ROOM_CLOSED]: "Esta sala não aceita mais ninguém, por isso você está assistindo.",
    [ErrorCode.BAD_TOKEN]: "Esta sala expirou.",
    [ErrorCode.NOT_HOST]: "Só o anfitrião pode fazer isso.",
    [ErrorCode.PAUSED]: "A partida está em pausa.",
    [ErrorCode.RATE_LIMITED]: "Foi muita coisa de uma vez. Tente de novo daqui a pouco.",
    [ErrorCode.BUSY]: "O servidor está ocupado. Tente de novo daqui a pouco.",
    [ErrorCode.REPLACED]: "Sua partida passou para outra aba.",
    [ErrorCode.REMOVED]: "O anfitrião removeu você desta sala. Você só pode assistir.",
    [ErrorCode.ROOM_ENDED]: "Esta sala foi encerrada.",
  },
  notice: { useThisTab: "Trazer para cá", someoneElse: "Entrar como outra pessoa" },

  // Lontra, coruja and tucano are used to tease, in Portugal or in Brazil.
  offeredNames: [
    "Jaguar",
    "Panda",
    "Tigre",
    "Coala",
    "Sabiá",
    "Lince",
    "Puma",
    "Gaivota",
    "Coelho",
    "Pinguim",
    "Castor",
    "Raposa",
    "Águia",
    "Golfinho",
    "Esquilo",
    "Leão",
    "Falcão",
    "Canguru",
    "Colibri",
    "Abelha",
  ],
  looks: {
    yours: "Seu nome",
  },

  welcome: {
    solo: "Solo",
    multiplayer: "Em grupo",
    continue: "Continuar a partida",
    continueGroup: "Voltar à turma",
  },
  join: {
    placeholder: "Código",
    needCode: "Primeiro, digite o código da sala.",
    join: "Entrar",
    watch: "Assistir",
  },
  boards: {
    board: "Tabuleiro",
    presets: PRESETS,
  },
  summary: {
    squares: (squares) => nSquares(squares),
    dice: (dice, sides) => `${nDice(dice)}${sides === 6 ? "" : ` de ${sides} faces`}`,
    choice: "escolha de movimento",
    enter: (sides) => `só sai com ${sides}`,
    thirdIsLost: "a terceira seguida não vale",
    thirdGoesBack: "a terceira seguida leva ao início",
    places: "disputa de todas as posições",
  },
  levels: {
    label: "Nível dos robôs",
    ofNewBots: "Nível dos novos robôs",
    names: LEVELS,
    is: (level) => `Novos robôs: ${LEVELS[level]}`,
  },

  invite: {
    code: "Código da sala",
    copy: "Copiar link",
    watchLink: "Copiar link para assistir",
    watchLinkCopied: "Link copiado. Ele serve só para assistir.",
    qr: "Código QR do link de convite",
    loopback:
      "Este link só funciona neste computador. Para convidar outros aparelhos do seu Wi-Fi, inicie o servidor com",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Sala de espera",
    changeBoard: "Mudar tabuleiro",
    seats: "Lugares",
    turnTime: "Tempo por jogada",
    limit: (seconds) => (seconds ? `${seconds} s` : "Livre"),
    limitIs: (seconds) => `Tempo por jogada: ${seconds ? `${seconds} s` : "livre"}`,
    givenNames: "Dar nomes de animais a todos",
    botsFill: "Os robôs ocupam os lugares que sobrarem.",
    waiting: "Esperando o anfitrião começar",
    startsIn: (seconds) => (seconds ? `Começa em ${seconds}…` : "Começando…"),
    lastGame: "Última partida",
  },
  seats: {
    list: "Lugares",
    empty: "Lugar livre",
    addBot: "Adicionar robô",
    addPerson: "Adicionar alguém neste aparelho",
    dress: "Nome e peça",
    remove: (seat) => `Remover o lugar ${seat}`,
    admit: "Aceitar novos jogadores",
    takeSeat: "Ocupar um lugar",
    newRoom: "Nova sala, mesmo tabuleiro",
    shares: (names) => `No mesmo aparelho que ${list(names)}`,
    resetName: (seat) => `Redefinir o nome do lugar ${seat}`,
    removed: "Pessoas removidas",
    readmit: "Deixar voltar",
    seatlessHost: (isThis, away) =>
      `Anfitrião: ${isThis ? "esta tela" : "a TV"}${away ? ", que está ausente" : ""}`,
  },
  confirm: {
    cancel: "Cancelar",
    restart: {
      title: "Reiniciar a partida?",
      sentence: "Esta partida vai acabar sem vencedor.",
      verb: "Reiniciar",
    },
    leave: (alone, seats) => ({
      title: "Sair da partida?",
      sentence: alone
        ? "Não será possível continuar esta partida."
        : seats
          ? plural(seats, {
              one: "Você vai perder seu lugar nesta partida.",
              other: "Vocês vão perder seus lugares nesta partida.",
            })
          : "Esta tela deixará de ter o papel de anfitrião.",
      verb: "Sair",
    }),
    leaveClass: {
      title: "Sair da turma?",
      sentence: "Se você voltar, seus resultados começam do zero.",
    },
    remove: (names, underWay, mine) => {
      const several = names.length > 1;
      return {
        title: several ? "Remover estas pessoas?" : "Remover esta pessoa?",
        sentence: sentences(
          [
            several
              ? `${list(names)} usam o mesmo aparelho, por isso saem ao mesmo tempo.`
              : `${list(names)} vai ficar fora desta partida.`,
            underWay && (several ? "Robôs ocupam os lugares." : "Um robô ocupa o lugar."),
            !mine &&
              `Só ${several ? "poderão" : "poderá"} assistir, até você permitir que ${several ? "voltem" : "volte"}.`,
          ].filter((part) => part !== false),
        ),
        verb: "Remover",
      };
    },
  },
  news: {
    joined: (names) =>
      `${list(names)} ${plural(names.length, { one: "entrou", other: "entraram" })} na partida.`,
    left: (names) =>
      `${list(names)} ${plural(names.length, { one: "saiu", other: "saíram" })} da sala.`,
    satOut: (names) => `Esta partida será sem ${list(names)}.`,
    removed: (names) => `O anfitrião removeu ${list(names)}.`,
    readmitted: (name) => `O anfitrião deixou ${name} voltar.`,
    called: (seat, name) => `Quem está no lugar ${seat} agora se chama ${name}.`,
    renamed: (seat, name) => `O anfitrião mudou o nome de quem está no lugar ${seat} para ${name}.`,
    givenNames: (given) =>
      given
        ? "O anfitrião deixou o jogo escolher os nomes."
        : "O anfitrião deixou cada pessoa escolher seu nome.",
    hosts: (name) => `O papel de anfitrião passou para ${name ?? "a TV"}.`,
    youHost: "O papel de anfitrião passou para você.",
    noHost: "A sala ficou sem anfitrião.",
    hostAway: (away) => (away ? "O anfitrião está ausente." : "O anfitrião voltou."),
    closed: (closed) => `O anfitrião ${closed ? "fechou" : "abriu"} a sala a novos jogadores.`,
    limit: (seconds) =>
      seconds ? `Agora o tempo por jogada é de ${seconds} s.` : "Agora o tempo por jogada é livre.",
    variant: (sameBoard) => `O anfitrião mudou ${sameBoard ? "as regras" : "o tabuleiro"}.`,
    restarted: (name) => `${name ?? "O anfitrião"} reiniciou a partida.`,
    rematch: (name) => `${name ?? "O anfitrião"} começou uma revanche.`,
    wantsRematch: (name) => `${name} quer uma revanche.`,
    covered: "Um robô jogou por você na sua ausência.",
    reopened: "A sala passou para uma nova partida.",
  },
  players: {
    you: "Você",
    host: "Anfitrião",
    away: "Ausente",
    bot: "Robô",
    program: "Programa",
    covered: "Robô joga",
    left: "Saiu",
    owes: "Perde a vez",
    wins: (n) => count(n, { one: "# vitória", other: "# vitórias" }),
    place: ordinal,
    square: "na casa ",
    watching: (n) => `${n} assistindo`,
    chance: (chance, exact) => `${exact ? "" : "~"}${odds(chance)}`,
    toWin: " de chance",
    chanceTitle: (exact) => (exact ? "Chance de ganhar" : "Chance estimada de ganhar"),
    emote: (name, gesture) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    // Not "Jogar", which is `play`.
    roll: "Lançar",
    log: "O que aconteceu",
    board: (squares, { ladders, snakes }) =>
      `Tabuleiro de ${squares} casas. Escadas: ${jumps(ladders)}. Cobras: ${jumps(snakes)}.`,
    ready: "Prepare-se…",
    whoStarts: "Quem começa?",
    starts: (name) => `${name} começa!`,
    yourTurn: "Sua vez!",
    titleOnTurn: "Sua vez! · Cobras e Escadas",
    turnOf: (name) => `Vez de ${name}`,
    yourChoice: "Quanto quer andar?",
    choiceOf: (name) => `${name} está escolhendo`,
    options: "Movimentos",
    option: ({ distance, lands, ends, rollsAgain, owesTurn }, from, bumped) =>
      phrases(
        [
          `Andar ${distance}`,
          lands === from && ends === from ? `ficar na casa ${from}` : `até a casa ${lands}`,
          ends !== lands && `depois ${ends > lands ? "subir" : "descer"} para a ${ends}`,
          bumped.length > 0 && `derrubar ${list(bumped)}`,
          rollsAgain && "jogar de novo",
          owesTurn && "perder a vez",
        ].filter((part) => part !== false),
      ),
    thrown: (name, dice, options) => `${name} tirou ${list(dice)}. ${options.join(". Ou: ")}.`,
    secondsLeft: (seconds) =>
      count(seconds, { one: "Falta # segundo", other: "Faltam # segundos" }),
    paused: "Em pausa",
    isPaused: "A partida está em pausa.",
    asleep: "Todos estão ausentes",
    over: "Fim de jogo",
    hostIs: (name) => `Anfitrião: ${name}`,
    emotes: "Reações",
    gestures: GESTURES,
  },
  settings: {
    title: "Ajustes",
    sound: "Som",
    tutorial: "Tutorial",
    tutorialTitle: "Como jogar",
    restart: "Reiniciar",
    hostRestarts: "Só o anfitrião pode reiniciar uma partida em andamento.",
    chances: "Mostrar chances de ganhar",
    language: "Idioma",
    licences: "Licenças",
  },

  result: {
    title: "Resultado",
    winner: (name) => `${name} ganhou!`,
    noWinner: "Desta vez ninguém ganhou",
    timeUp: "Acabou o tempo!",
    rolls: (n) => `após ${nRolls(n)}`,
    places: "Posições",
    score: "Vitórias",
    seeBoard: "Ver tabuleiro",
    replay: "Rever",
    rematch: "Revanche",
    playAgain: "Outra partida",
    roundOver: "Esta rodada acabou. O anfitrião começa a próxima.",
    agreed: (names, asked) =>
      `${list(names)} ${plural(names.length, { one: "quer", other: "querem" })} jogar de novo. ${asked ? "E você?" : "Esperando os outros."}`,
    lobbyOpen: "A sala de espera está aberta para a próxima partida.",
    nextBegun: "A próxima partida já começou.",
    toNext: "Próxima partida",
  },
  chart: {
    title: "O sobe e desce das chances",
    chart: (rolls) => `Gráfico da chance de ganhar de cada jogador, ao longo de ${nRolls(rolls)}`,
    lowest: (name, chance) => `${name} chegou a ter só ${odds(chance)} de chance.`,
  },
  // "Dados verificados" would be read as "data verified".
  check: {
    checking: "Verificando o sorteio…",
    failed: "Sorteio não verificado: tentar de novo",
    lost: "Sorteio não verificado: registro perdido",
    verdicts: {
      verified: "Sorteio verificado",
      consistent: "Sorteio coerente",
      forged: "Sorteio adulterado",
      unsupported: "Sorteio não verificado: versão mais nova",
    },
  },
};

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return `${total}`;
  return distance ? `${list(dice)}, e escolhe ${distance}` : `${list(dice)}, que somam ${total}`;
}

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `A roleta escolhe ${name} para começar.` : `${name} começa.`),
  covered: (name) => `Um robô joga por ${name}.`,
  rolls: (name, dice, distance) => `${name} tira ${thrown(dice, distance)}.`,
  keptOut: (sides) => `É preciso tirar ${sides} para sair do início.`,
  thirdStays: (on) => `Três seguidas! Fica na casa ${on}.`,
  thirdGoesBack: "Três seguidas! Volta ao início.",
  walk: (from, to) => `Vai da casa ${from} para a ${to}.`,
  bounce: (from, to) =>
    from === to
      ? `Passou do fim! Bate e volta para a casa ${to}.`
      : `Passou do fim! Bate e volta, da casa ${from} para a ${to}.`,
  stay: (_, on) => `Passou do fim! Fica na casa ${on}.`,
  ladder: (from, to) => `Viva! Uma escada! Sobe da casa ${from} para a ${to}.`,
  snake: (from, to) => `Ai! Uma cobra! Desce da casa ${from} para a ${to}.`,
  miss: (_, on) => `Ah, não! A casa ${on} faz perder a vez.`,
  bump: (name) => `Bum! ${name} volta ao início.`,
  doubleMove: "Anda em dobro!",
  again: (name) => `${name} joga de novo.`,
  finished: (name) => `${name} chegou ao fim!`,
  skipped: (name) => `${name} perde a vez.`,
  notShown: (moves) =>
    count(moves, { one: "# jogada não aparece aqui.", other: "# jogadas não aparecem aqui." }),
  standsOn: (name, square) =>
    square ? `${name} está na casa ${square}.` : `${name} está no início.`,
  wins: (name) => `${name} ganha a partida!`,
  placed: (name, place) => `${name} fica na ${place}ª posição.`,
  timeUp: "Acabou o tempo.",
  noWinner: "A partida acaba sem vencedor.",
};

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return "o mesmo número em todos os dados";
  return dice > 1 ? `${sides} em todos os dados` : `${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "Dados" },
  sides: { label: "Faces" },
  choice: { label: "Escolher um dos dados ou a soma" },
  overshoot: {
    label: "Se passar da última casa",
    stay: "Fica",
    bounce: "Volta",
    win: "Ganha",
    bounceLesson: "Se passar da última casa, você volta as casas que sobraram.",
    stayLesson: (oneDie) =>
      `Se tirar mais do que falta, você fica onde está.${oneDie ? " Bem perto do fim, você lança só um dado." : ""}`,
  },
  extraTurn: {
    label: "Jogar de novo",
    lesson: (what) => `Se tirar ${throwName(what)}, você joga de novo.`,
  },
  thirdInARow: {
    label: "A terceira seguida",
    counts: "Vale",
    loseTurn: "Não vale",
    backToStart: "Ao início",
    lesson: (what, back) =>
      `Se tirar ${throwName(what)} três vezes seguidas, ${back ? "você volta ao início" : "a terceira não vale"}.`,
  },
  enter: {
    label: "Só sair do início com o número mais alto",
    lesson: (dice, sides) =>
      `Você precisa tirar ${sides}${dice > 1 ? " em um dos dados" : ""} para sair do início.`,
  },
  places: {
    label: "Disputar a 2ª e a 3ª posição",
    lesson: "Quando alguém ganha, os demais continuam e disputam as outras posições.",
  },
  doubleMove: {
    label: "Andar em dobro",
    lesson: (what) => `Se tirar ${throwName(what)}, você anda duas vezes.`,
  },
  collisions: {
    label: "Derrubar as outras peças",
    lesson: "Se você cair na casa de outra peça, ela volta ao início.",
  },
  firstPlayer: {
    label: "Uma roleta escolhe quem começa",
    lesson: "A roleta escolhe quem joga primeiro.",
  },
};

export const triggerText: Words["triggerText"] = {
  never: "Nunca",
  top: (dice, sides) => (dice > 1 ? `Todos ${sides}` : `Com ${sides}`),
  doubles: "Iguais",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1
      ? "Lance os dados, some os pontos e ande esse número de casas."
      : "Lance o dado e ande o número de casas que sair.",
  choose: "Lance dois dados. Ande o valor de um deles ou a soma dos dois: você escolhe!",
  ladder: "Parou no pé de uma escada? Suba até o topo!",
  snake: "Parou na cabeça de uma cobra? Escorregue até a cauda.",
  win: (last, orPast) =>
    orPast
      ? `Ganha quem primeiro chegar à casa ${last} ou passar dela.`
      : `Ganha quem primeiro parar na casa ${last}.`,
  extraSquare: "Se parar neste símbolo, você joga de novo.",
  missedSquare: "Se parar neste símbolo, você perde a vez.",
};

const MASCULINE = ["", "vermelho", "azul", "amarelo", "verde", "roxo", "laranja"];
const FEMININE = ["", "vermelha", "azul", "amarela", "verde", "roxa", "laranja"];
const PIECES = ["", "Peão", "Cavalo", "Torre", "Bispo", "Rainha", "Rei"];
const coloursOf = (piece = ""): string[] =>
  ["Torre", "Rainha"].includes(piece) ? FEMININE : MASCULINE;

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `Nome ${seat}`,
  change: (whose) => `Escolher peça (${whose})`,
  piece: "Peça",
  outfit: (colour, piece) => `${PIECES[piece]} ${coloursOf(PIECES[piece])[colour]}`,
  nameless: "Aqui, é o jogo que escolhe os nomes.",
  tooLong: (fitted) => `Muito comprido. Vai ficar “${fitted}”.`,
};

export const choicesText: Words["choicesText"] = {
  choices: "Opções",
  against: "Contra",
  bots: (n) => count(n, { one: "# robô", other: "# robôs" }),
  justWatch: "Assistir",
  how: "Com quem",
  ways: {
    device: "Neste aparelho",
    room: "Nova sala",
    class: "Turma toda",
    join: "Entrar",
    quick: "Partida rápida",
  },
  howMany: "Quantas pessoas",
  people: (n) => count(n, { one: "# pessoa", other: "# pessoas" }),
  quick:
    "Jogue com quem também procura uma partida. Depois de dez segundos, os robôs ocupam os lugares livres.",
  class: "Até 200 pessoas entram pelo mesmo link e são divididas em mesas. Esta tela mostra todas.",
  tableSize: "Lugares por mesa",
  listed: "Mostrar na lista de salas abertas",
  tv: "Esta tela é só a TV",
};

export const roomListText: Words["roomListText"] = {
  listed: "Salas abertas",
  none: "Não há salas na lista agora.",
  free: (seats, closed, begun) =>
    `${closed ? "Fechada" : seats ? count(seats, { one: "# lugar livre", other: "# lugares livres" }) : "Cheia"}${begun ? ", em jogo" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "Assistir a uma partida ao vivo",
  another: "Outra partida",
  noOther: "Não há outra partida agora.",
  none: "Não há partidas públicas agora. Fique mais um pouco, e a próxima aparece aqui.",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "Com 6, jogue de novo. Cuidado com a última cobra!" },
    classic: { name: PRESETS.Classic, blurb: "Um dado, sem surpresas." },
    party: { name: PRESETS.Party, blurb: "Dois dados, peças derrubadas e casas especiais." },
    tactics: { name: PRESETS.Tactics, blurb: "Dois dados, e você escolhe quanto andar." },
    little: { name: PRESETS.Little, blurb: "Trinta casas, para os mais novos." },
  },
  own: { name: "Atual", blurb: "O tabuleiro e as regras desta sala." },
  custom: "Do seu jeito.",
  more: "Mais",
  preview: "O tabuleiro escolhido",
  size: "Casas",
  shuffle: "Misturar",
  length: (rolls) => `Cerca de ${nRolls(rolls)} até o topo.`,
  editor: "Criar seu tabuleiro",
  editThis: "Abrir no editor",
};

export const replayText: Words["replayText"] = {
  play: "Reproduzir",
  missing:
    "Nenhuma partida terminada tem este link. Talvez ela não tenha acabado, ou seja antiga demais.",
  lost: "O registro desta partida se perdeu: o que o servidor guardou está danificado.",
  slider: "Momento da partida",
  position: (roll, rolls) => `Jogada ${roll} de ${rolls}`,
  speed: "Velocidade",
  times: (speed) => `${number(speed)}×`,
};

// In Brazil a fraction is singular, as in "0,5 ponto", and `count` would make it plural.
function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  const n = Number(all.toFixed(all < 1 ? 1 : 0));
  return `${exact ? "" : "cerca de "}${number(n)} ${n > 0 && n < 2 ? "ponto" : "pontos"}`;
}

export const reviewText: Words["reviewText"] = {
  title: "As escolhas que custaram mais",
  waiting: "Analisando as escolhas…",
  failed: "Não foi possível analisar as escolhas agora.",
  unit: "Um ponto é 1% de chance de ganhar.",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `${name} escolheu ${distance} na jogada ${roll}. Escolher ${best} daria ${points(cost, exact)} a mais.`,
  flawless: (names) => `Nenhuma escolha de ${list(names)} custou caro.`,
  goTo: (name, roll) => `A escolha que mais custou a ${name}, na jogada ${roll}`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported:
      "O registro desta partida é de uma versão mais nova do que esta página, por isso ela não consegue verificá-lo.",
    verified:
      "Todas as jogadas conferem, e este aparelho ajudou a sacudir os dados. O servidor não teve como escolher os resultados.",
    noStir:
      "Todas as jogadas conferem com o segredo selado pelo servidor. Este aparelho não tem registro de ter ajudado a sacudir os dados, por isso não pode garantir mais do que isso.",
    leftOut:
      "Todas as jogadas conferem com o segredo selado pelo servidor. Mas este aparelho enviou uma contribuição que ficou de fora, por isso o servidor poderia ter escolhido os resultados.",
  },
  faults: {
    malformed: "O registro está incompleto, ou em um formato que esta página não conhece.",
    commitment: "O registro não é da partida cujo selo este aparelho viu.",
    secret: "O segredo que o servidor revelou não é o mesmo que ele selou.",
    setup: "O tabuleiro, as regras ou os lugares mudaram depois de definidos.",
    first: "Quem começou não era quem devia começar.",
    stirs: "As contribuições do registro não são as do começo da partida.",
    strayStir: "Uma contribuição para o sorteio está fora de ordem, ou veio de alguém sem lugar.",
    die: (roll, face, due) => `Na jogada ${roll} saiu ${face}, mas o segredo dá ${due}.`,
    move: (roll) => `A jogada ${roll} do registro não é a que este aparelho viu.`,
    distance: (roll) => `A jogada ${roll} não usou nenhum dos dados nem a soma deles.`,
    end: "O registro não acaba como a partida acabou.",
  },
  how: "Antes da partida, o servidor selou um segredo. Depois, o aparelho de cada jogador acrescentou seus próprios números aleatórios. Cada jogada resulta dessas duas partes. Agora que o segredo foi revelado, este aparelho calculou de novo todas as jogadas.",
  limits:
    "Quem controla o servidor ainda poderia prever as jogadas, abandonar uma partida, ou ocupar um lugar e testar contribuições até achar uma favorável. Esta página também vem desse servidor.",
  command: "Para uma verificação que não depende desta página e também confere cada passo:",
  copyLink: "Copiar o link da partida",
};

export const tableText: Words["tableText"] = {
  table: (number) => `Mesa ${number}`,
  round: (number) => `Rodada ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) =>
    `Tempo restante: ${nMinutes(Math.floor(seconds / 60))} e ${nSeconds(seconds % 60)}`,
  placesSoFar: (name, places) => `${name} chegou em ${list(places.map(ordinal))}.`,
  name: {
    ask: "Qual é o seu nome?",
    accept: "Sou eu",
    change: "Mudar seu nome",
  },
  companion: {
    name: "Nome da pessoa",
    add: "Adicionar",
    willMove: "Esta mesa está cheia, por isso vocês vão mudar para outra.",
    notNow:
      "Esta mesa está cheia e, se mudar de mesa, você perde sua partida ou seus resultados. A pessoa pode entrar por outro aparelho.",
    closed: "O anfitrião fechou a turma a novos jogadores.",
  },
};

export const wallText: Words["wallText"] = {
  title: "A turma toda",
  ended: "Esta turma foi encerrada. Os nomes e os resultados foram apagados.",
  notHost: "Esse link de anfitrião não está certo, por isso você está só assistindo.",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "Esta turma está cheia, por isso você está assistindo.",
    [ErrorCode.ROOM_CLOSED]: "Esta turma não aceita mais ninguém, por isso você está assistindo.",
    [ErrorCode.REMOVED]: "O anfitrião removeu você desta turma. Você só pode assistir.",
  },
  tables: "Mesas",
  allTables: "Todas as mesas",
  nobodyYet: "Os nomes de quem entrar vão aparecer aqui.",
  here: (people) => count(people, { one: "# pessoa", other: "# pessoas" }),
  roundOver: (number) => `A rodada ${number} acabou`,
  invite: {
    title: "Como entrar",
    closed: "Fechada a novos jogadores",
  },
  status: {
    empty: "Vazia",
    starting: "Começando…",
    timeUp: "Tempo!",
    finished: "Acabou",
    asleep: "Ausentes",
    waited: (seconds) =>
      `Espera: ${seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`}`,
  },
  controls: {
    label: "Controles",
    start: "Começar",
    endRound: "Encerrar rodada",
    nextRound: "Nova rodada",
    people: "Pessoas",
    results: "Resultados",
    options: "Opções",
  },
  endRound: {
    title: "Encerrar a rodada?",
    sentence: (games) =>
      `${count(games, { one: "# partida vai", other: "# partidas vão" })} acabar agora. As posições dependem da casa a que cada peça chegou.`,
  },
  nextRound: {
    title: "Passar para a próxima rodada?",
    sentence: (games) =>
      `${count(games, { one: "# partida ainda está", other: "# partidas ainda estão" })} em andamento. As posições podem ser definidas pela casa a que cada peça chegou.`,
    rank: "Definir posições",
    drop: "Não contar",
  },
  people: {
    none: "Ninguém entrou ainda.",
    rename: (name) => `Mudar o nome de ${name}`,
    newName: "Novo nome",
    save: "Mudar",
    reset: "Dar nome de animal",
    remove: (name) => `Remover ${name}`,
    forget: (name) => `Apagar os resultados de ${name}`,
    forgetTitle: "Apagar estes resultados?",
    forgetSentence: (name) => `As partidas de ${name} vão sair dos resultados.`,
    forgetVerb: "Apagar",
  },
  options: {
    roundTime: "Minutos por rodada",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "Livre"),
    fromNow: "Um novo limite conta a partir de agora.",
    tableSize: "Lugares por mesa",
    hostLink: "Anfitrião em outro aparelho",
    endGroup: "Encerrar a turma",
  },
  hostLink: {
    warning:
      "Quem abrir este link pode fazer tudo o que você faz. Não o mostre enquanto outras pessoas puderem ver esta tela.",
    show: "Mostrar o código QR",
    copy: "Copiar o link de anfitrião",
    notCopied: "Este navegador não deixou copiar o link.",
    qr: "Código QR do link de anfitrião",
  },
  endGroup: {
    title: "Encerrar a turma?",
    sentence:
      "Todas as partidas acabam, e todos os nomes e resultados são apagados. Se quiser guardar os resultados, baixe-os antes.",
  },
  results: {
    none: "Os resultados aparecem quando uma partida acabar.",
    download: "Baixar como planilha",
    file: (code) => `cobras-e-escadas-${code}.csv`,
    name: "Nome",
    table: "Mesa",
    games: "Partidas",
    wins: "Vitórias",
    places: (places) => phrases(places.map(ordinal)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `Linha ${line}: ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "cobra" : "escada"} da casa ${from} para a ${to}`;

const marks = { extra: "jogue de novo", missed: "perca a vez" };

export const editorText: Words["editorText"] = {
  title: "Criar tabuleiro",
  back: "Voltar",
  undo: "Desfazer",
  redo: "Refazer",
  undone: "Desfeito.",
  redone: "Refeito.",

  tools: { jump: "Traçar", extra: "Jogue de novo", missed: "Perca a vez", erase: "Apagar" },
  hints: {
    jump: "Arraste para cima para traçar uma escada; para baixo, uma cobra.",
    extra: "Escolha as casas que fazem jogar de novo.",
    missed: "Escolha as casas que fazem perder a vez.",
    erase: "Escolha uma cobra, escada ou símbolo para apagar.",
  },
  touchHint: "Toque nas duas pontas da cobra ou da escada, ou segure e arraste.",
  keys: "As setas movem, Enter escolhe uma casa, Esc cancela e Delete apaga.",
  squares: "Casas",
  square: (square) => `Casa ${square}`,
  jump: jumpName,
  marks,
  atFault: "impede de jogar neste tabuleiro",
  started: (square) => `Começa na casa ${square}. Agora escolha onde acaba.`,
  cancelled: "Nada foi traçado.",
  addedJump: (jump) => `Você adicionou a ${jumpName(jump)}.`,
  erasedJump: (jump) => `Você apagou a ${jumpName(jump)}.`,
  addedMark: (kind, square) => `Você adicionou “${marks[kind]}” à casa ${square}.`,
  erasedMark: (kind, square) => `Você apagou “${marks[kind]}” da casa ${square}.`,
  nothingToErase: (square) => `Não há nada na casa ${square}.`,

  verdict: "Duração da partida",
  judging: "Calculando quanto dura uma partida…",
  unjudged: "Ainda não verificado",
  unplayable: "Não dá para jogar neste tabuleiro",
  unplayableBecause: (problem) => `Não dá para jogar neste tabuleiro. ${problem}`,
  meanRolls: (rolls) => `Cerca de ${nRolls(rolls)} até o fim`,
  spread: (median, least) => `Metade das vezes, ${median} ou menos. No mínimo, ${least}.`,
  minutes: (minutes) => `Reserve ${nMinutes(minutes)} para dois jogadores.`,

  actions: "Usar este tabuleiro",
  play: "Criar sala",
  open: "Abrir",
  save: "Salvar",
  share: "Enviar",
  print: "Imprimir",
  fileStem: "tabuleiro",
  opened: (file, notes) => sentences([`Você abriu ${file}.`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `A linha ${line} foi lida como o tamanho, ${columns} × ${rows}.`,
  saved: (file) => `Salvo como ${file}.`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `${file} precisa de um tabuleiro de pelo menos ${needed} casas, e este tem ${squares}.`,
      line,
    ),
  enlarge: ({ columns, rows }) => `Aumentar para ${columns} × ${rows} e abrir`,
  dismiss: "Fechar",
  shareTitle: "Enviar este tabuleiro",
  shareHint: "O link leva o tabuleiro inteiro e as regras. Quem o abrir recebe sua própria cópia.",
  link: "Link deste tabuleiro",
  copyLink: "Copiar link",
  openedLink: "Você abriu o tabuleiro de um link. “Desfazer” traz de volta o que estava aqui.",
  brokenLink: "Este link não tem um tabuleiro. Ele pode estar incompleto, por isso peça-o de novo.",

  ideas: "Começar com",
  aim: "Minutos desejados",
  anyLength: "Livre",
  generate: "Gerar",
  generated: (minutes) => `Neste, uma partida dura cerca de ${nMinutes(minutes)}.`,
  outOfReach: (wanted, usual) =>
    `Não encontramos um tabuleiro para cerca de ${nMinutes(wanted)}. Com este tamanho e estas regras, o normal é cerca de ${nMinutes(usual)}. Tente ${wanted > usual ? "um tabuleiro maior ou dados com menos faces" : "um tabuleiro menor ou dados com mais faces"}.`,
  overtaken: "Nada foi gerado, porque o tabuleiro ou as regras mudaram nesse meio-tempo.",
  clear: "Vazio",
  replaced: "“Desfazer” traz de volta o tabuleiro anterior.",
  recent: "De outras abas e visitas anteriores",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `Voltar para ${name || "um tabuleiro"}: ${columns} por ${rows}, ${count(ladders.length, { one: "# escada", other: "# escadas" })}, ${count(snakes.length, { one: "# cobra", other: "# cobras" })}`,

  board: (squares) => `Tabuleiro de ${squares} casas`,
  name: "Nome",
  description: "Descrição",
  presetDescriptions: {
    Arcade: "Quem tira 6 joga de novo, e quem passa do fim bate e volta.",
    Classic: "Um dado, e é preciso tirar o número exato para chegar.",
    Little: "Uma partida curta, para os mais novos. Passar do fim também dá a vitória.",
    Party: "Dois dados. Com números iguais, ande em dobro. As peças derrubam umas às outras.",
    Tactics: "Ande o valor de um dos dados ou a soma, e derrube os outros.",
  },
  presetDescription: "Este é o texto do modelo. Ele desaparece se você mudar o jogo.",
  misdescribed: "Este texto fala das regras de um modelo, não das suas, por isso não é impresso.",
  columns: "Colunas",
  rows: "Linhas",
  firstSquare: "A casa 1 fica à",
  left: "Esquerda",
  right: "Direita",
  overflow: (things) =>
    count(things, {
      one: "# item deixou de caber. Com um tabuleiro maior, ele volta.",
      other: "# itens deixaram de caber. Com um tabuleiro maior, eles voltam.",
    }),
  rules: "Regras",

  untitled: "Cobras e Escadas",
  dice: (dice, sides) =>
    `Jogue com ${nDice(dice)} de ${sides} faces.${sides === 2 ? " Uma moeda serve: cara vale 1 e coroa vale 2." : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) =>
    `${nQuestions(questions)}, ${questions > 1 ? "uma " : ""}a cada ${atJumps ? "cobra ou escada" : "jogada"}`,
  add: "Adicionar perguntas",
  change: "Mudar perguntas",
  answerTime: "Tempo para responder",
  yourQuestion: "Pergunta para você!",
  questionFor: (name) => `Pergunta para ${name}`,
  right: "Acertou!",
  wrong: "Não foi desta vez.",
  stays: (on) => `Fica na casa ${on}.`,
  answerWas: (answer) => `A resposta era ${answer}.`,
  changed: "O anfitrião mudou as perguntas.",
  limit: (seconds) =>
    seconds
      ? `Agora o tempo para responder é de ${seconds} s.`
      : "Agora o tempo para responder é livre.",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "Sua resposta",
  send: "Responder",
  minus: "Sinal de menos",
  pass: "Não sei",
  isTyping: "A resposta está sendo digitada…",
  aloud: "Responda em voz alta. Outra pessoa da mesa vai dizer se você acertou.",
  judge: "A resposta é em voz alta. Estava certa?",
  wasRight: "Certa",
  wasWrong: "Errada",
  rightAnswer: "Resposta certa",
  wrongAnswer: "Resposta errada",
};

export const pickerText: Words["pickerText"] = {
  questions: "Perguntas",
  sources: {
    none: "Sem perguntas",
    times: "Tabuada",
    sums: "Somar e subtrair",
    own: "As suas",
  },
  whichTables: "Quais tabuadas",
  allTables: "Todas",
  howFar: "Até quanto",
  within: (bound) => `Até ${bound}`,
  typed: "Digitar as respostas",
  when: "Quando perguntar",
  everyRoll: "A cada jogada",
  atJumps: "Nas cobras e escadas",
  everyRollMeans: "Se você acertar, sua peça anda.",
  atJumpsMeans: "Se você acertar, sobe a escada ou escapa da cobra.",
};

export const decksText: Words["decksText"] = {
  title: "Suas perguntas",
  name: "Nome deste baralho",
  unnamed: "Minhas perguntas",
  count: (questions) => nQuestions(questions),
  newDeck: "Novo baralho",
  otherDecks: "Seus outros baralhos",
  deleting: {
    title: "Apagar este baralho?",
    sentence: "Ele será apagado deste aparelho. Se você o salvou em um arquivo, o arquivo fica.",
    verb: "Apagar o baralho",
  },
  paste: "Cole ou digite uma por linha: a pergunta, a resposta certa e as erradas, se houver",
  example: "Qual é um mamífero?,Baleia,Tubarão,Sardinha\n7 × 8,56",
  addPasted: "Adicionar",
  addToDeck: "Adicionar a este baralho",
  asNewDeck: "Criar um baralho com estas",
  notAdded: "Primeiro, adicione ou apague o que está na caixa.",
  open: "Abrir arquivo",
  files:
    "O arquivo pode ser uma tabela CSV ou do Excel, ou vir do Quizlet, Gimkit, Blooket, Kahoot ou Moodle (Aiken).",
  save: "Salvar arquivo",
  print: "Imprimir cartas",
  answerSheet: "Folha de respostas",
  addQuestion: "Adicionar pergunta",
  mend: (number) => `Mudar a pergunta ${number}`,
  remove: (number) => `Remover a pergunta ${number}`,
  question: "Pergunta",
  answer: (number) => `Resposta ${number}`,
  isRight: (number) => `A resposta ${number} está certa`,
  addAnswer: "Adicionar resposta",
  keep: "Salvar",
  kinds: { picked: "Múltipla escolha", typed: "Para digitar", spoken: "Em voz alta" },
  onLine: (line, remark) => `Linha ${line}: ${remark}`,
  toMend: (questions) =>
    count(questions, {
      one: "Não foi possível ler # pergunta. Corrija-a ou remova-a antes de jogar.",
      other: "Não foi possível ler # perguntas. Corrija-as ou remova-as antes de jogar.",
    }),
  empty: "Seu baralho ainda não tem perguntas.",
  tooLarge: (questions, kib) =>
    `Um baralho pode ter no máximo ${questions} perguntas, em ${kib} KiB. Divida-o em dois.`,
  noAnswers:
    "Nenhuma resposta foi encontrada. Se as linhas têm respostas, ponha uma vírgula (,) ou uma tabulação antes de cada uma.",
  firstSheet: "Só a primeira planilha do arquivo foi lida.",
  asStored: "Confira datas, horas, frações e porcentagens: 50% é lido como 0.5.",
  badWorkbook:
    "Não foi possível ler esta planilha. Salve-a como “CSV UTF-8” e abra o novo arquivo.",
  unsaved: "Este navegador não deixou guardar o baralho. Salve-o em um arquivo.",
};

export const reportText: Words["reportText"] = {
  answers: "Respostas",
  scores: "Acertos",
  score: (right, asked) => `${count(right, { one: "# acerto", other: "# acertos" })} em ${asked}`,
  mostMissed: "Com mais erros",
  toPractise: "Para praticar",
  missed: (missed, asked) => `${count(missed, { one: "# erro", other: "# erros" })} em ${asked}`,
  misses: (missed) => count(missed, { one: "# erro", other: "# erros" }),
  times: (times) => `(${count(times, { one: "# vez", other: "# vezes" })})`,
  noneMissed: "Não houve nenhum erro.",
  showAll: (questions) => `Mostrar todas (${questions})`,
  practise: "Praticar estas",
  onTheWall: "Mostrar nesta tela como vão as respostas",
  dropped: (answers) => `Respostas antigas que já não estão guardadas: ${answers}`,
  download: "Baixar as respostas",
  file: (code) => `cobras-e-escadas-respostas-${code}.csv`,
  columns: {
    name: "Nome",
    table: "Mesa",
    round: "Rodada",
    question: "Pergunta",
    given: "Resposta dada",
    result: "Resultado",
    rightAnswer: "Resposta certa",
  },
  results: { right: "Certa", wrong: "Errada", late: "Tempo esgotado" },
};

const closed = "Esta sala não aceita mais ninguém.";
const removed = "O anfitrião removeu você. Você só pode assistir.";
const seatsTurn = ({ seat }: Values) => `É a vez de quem está no lugar ${seat}.`;
const answerFirst = "Primeiro, responda à pergunta.";
const hostOnly = "Só o anfitrião pode fazer isso.";
const changedHands = ({ seat }: Values) =>
  `O lugar ${seat} agora é de outra pessoa, por isso nada foi feito.`;
const roundOver = "A rodada acabou.";
const tableGone = "Essa mesa já não existe.";
const tooFast = "Foi muita coisa de uma vez. Tente de novo daqui a pouco.";
const busy = "O servidor está ocupado. Tente de novo daqui a pouco.";
const outage = "O servidor está com um problema. Tente de novo daqui a pouco.";
const tooSlow = "Neste tabuleiro, esse cálculo demora demais.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `O salto de ${from} para ${to} precisa ficar entre as casas 1 e ${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `O salto de ${from} para ${to} não pode começar na última casa.`;
const mustGoDown = ({ from, to }: Values) => `A cobra de ${from} para ${to} precisa descer.`;
const mustGoUp = ({ from, to }: Values) => `A escada de ${from} para ${to} precisa subir.`;
const signOffBoard = ({ square, squares }: Values) =>
  `O símbolo da casa ${square} precisa ficar entre as casas 1 e ${squares}.`;
const signOnLast = ({ square }: Values) =>
  `A casa ${square} é a última, por isso não pode ter símbolo.`;
const signOnJump = ({ square }: Values) =>
  `A casa ${square} não pode ter símbolo, porque nela começa uma cobra ou escada.`;
const saveAsCsv = "Salve como “CSV UTF-8” e abra o novo arquivo.";
const needsEnds = "Cada salto precisa de “from” e “to”.";
const strayKey = ({ text }: Values) => `“${text}” não pode ficar aqui. Use “from” e “to”.`;
const notAJump = ({ text }: Values) =>
  `“${text}” não é um salto. Escreva duas casas, ou comece a linha com #.`;
const lineSkipped = ({ line, text }: Values) => `A linha ${line} foi ignorada: “${text}”.`;
const columnSkipped = ({ column }: Values) => `A coluna ${column} foi ignorada.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `A coluna ${column}, “${name}”, foi ignorada.`;
const noRightAnswer = "Nenhuma resposta está marcada como certa.";

export const refusalText: Words["refusalText"] = {
  no_such_room: "Nenhuma sala tem esse código. Ele pode estar errado ou ter expirado.",
  no_seat_to_resume: "Seu lugar já não existe. Tente entrar de novo.",
  room_full: "Esta sala está cheia, mas você pode assistir.",
  group_full: ({ people }) =>
    `Esta turma está cheia, com ${people} pessoas, mas você pode assistir.`,
  match_made: "Essa partida já começou. Tente de novo.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Recarregue a página para jogar esta partida.",
  too_many_companions: ({ seats }) => `No máximo ${seats} pessoas podem usar o mesmo aparelho.`,
  one_seat_in_quick_match: "Para jogar com alguém no mesmo aparelho, crie sua própria sala.",
  name_too_long: ({ most }) => `Um nome pode ter no máximo ${most} caracteres.`,

  removed,
  replaced: "Sua partida passou para outra aba ou outro aparelho.",
  room_ended: "Esta sala foi encerrada.",
  group_ended: "Esta turma foi encerrada.",
  room_damaged: "Esta sala está danificada. Crie uma nova.",

  not_seated: "Ocupe um lugar para fazer isso.",
  seat_not_yours: ({ seat }) => `O lugar ${seat} não é seu.`,
  game_not_started: "A partida ainda não começou.",
  game_started: "A partida já começou.",
  game_over: "A partida acabou.",
  game_paused: "A partida está em pausa.",
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `A jogada ${turn} já passou.`,
  turn_chosen: ({ turn, options, distance }) =>
    `A jogada ${turn} já passou. As opções eram ${options}, e a escolha foi ${distance}.`,
  choice_awaited: ({ options }) => `Escolha uma destas opções: ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "Quem avalia esta resposta é outra pessoa.",
  typed_answer_too_long: "Essa resposta é longa demais.",
  deck_unreadable: "Não é possível ler as perguntas agora.",

  not_host: hostOnly,
  restart_needs_seat: "Só o anfitrião ou quem está jogando pode reiniciar.",
  restart_needs_host: hostOnly,
  not_in_lobby: "Isso só pode ser feito antes de a partida começar.",
  no_empty_seat: "Não há nenhum lugar livre.",
  seat_empty: ({ seat }) => `O lugar ${seat} está livre.`,
  seat_taken: ({ seat }) => `O lugar ${seat} está ocupado, por isso não pode ser removido.`,
  own_seat: "Esse é o seu próprio lugar.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "Os robôs não mudam de nome.",
  name_invisible: "Digite um nome.",
  names_are_given: "Aqui, é o jogo que escolhe os nomes.",
  questions_need_private_room: "Só uma sala privada pode ter perguntas.",
  player_too_old: ({ name }) => `${name} precisa recarregar a página para jogar com estas regras.`,
  round_not_started: "A rodada ainda não começou.",
  round_started: "A rodada já começou.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "Já há pessoas nas mesas, por isso elas não podem mudar de tamanho.",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Foram muitos códigos errados. Tente de novo daqui a pouco.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Há aparelhos demais conectados a partir da sua rede.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "O servidor não permite jogar a partir deste endereço.",
  body_too_large: "Isso é grande demais para enviar.",
  no_such_game: "Esta partida ainda não acabou, ou já não está guardada.",
  record_damaged: "O registro desta partida está danificado.",
  record_too_new: "Esta partida é de uma versão nova demais para este servidor.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `Um tabuleiro pode ter de ${least} a ${most} colunas, e não ${columns}.`,
  bad_rows: ({ least, most, rows }) =>
    `Um tabuleiro pode ter de ${least} a ${most} linhas, e não ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `Use de 1 a ${most_dice} dados, com ${least_sides} a ${most_sides} faces.`,
  dice_exceed_board: ({ highest, squares }) =>
    `Os dados podem dar ${highest}, mas o tabuleiro acaba na casa ${squares}.`,
  doubles_need_dice: "Para tirar números iguais, é preciso mais de um dado.",
  choice_needs_two_dice: "Para escolher um dado, é preciso ter exatamente dois.",
  third_needs_extra_turn: "“A terceira seguida” só funciona com a regra “Jogar de novo”.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `Só uma cobra ou escada pode começar na casa ${square}.`,
  jumps_loop: ({ square }) => `As cobras e escadas a partir da casa ${square} formam um círculo.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `A casa ${square} só pode ter um símbolo.`,
  trap: ({ square }) => `Uma peça na casa ${square} nunca chegaria ao fim.`,
  game_too_long: ({ rolls }) =>
    `Uma partida levaria cerca de ${rolls} jogadas. Remova cobras ou adicione escadas.`,
  game_far_too_long: "Uma partida quase nunca acabaria. Remova cobras ou adicione escadas.",
  square_needs_snake: ({ square }) =>
    `As peças ficariam presas na casa ${square}. Remova o símbolo dela.`,
  no_room_for_jumps: "Os símbolos não deixam espaço para cobras e escadas.",
  no_board_so_short: ({ rolls }) =>
    `Para ${nRolls(Number(rolls))}, tente um tabuleiro menor ou dados com mais faces.`,
  no_board_so_long: ({ rolls }) =>
    `Para ${nRolls(Number(rolls))}, tente um tabuleiro maior ou dados com menos faces.`,

  board_file_too_large: ({ kib }) => `O arquivo pode ter no máximo ${kib} KiB.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "O arquivo está vazio.",
  not_a_square: ({ text }) => `“${text}” não é o número de uma casa.`,
  yaml_unreadable: "Não é possível ler isto como YAML nem como JSON.",
  yaml_more_follows: "Há mais alguma coisa depois do fim do tabuleiro.",
  yaml_too_deep: "Há níveis demais, uns dentro dos outros.",
  yaml_stray_comma: "Há uma vírgula ou um “---” a mais.",
  yaml_no_break_space: "Depois dos dois-pontos, use sempre um espaço comum, e não um inseparável.",
  yaml_tabs: "Faça o recuo com espaços, e não com tabulações.",
  not_a_board: "Isto não é um tabuleiro. Se for uma tabela, o nome deve acabar em “.csv”.",
  unknown_key: ({ text }) => `“${text}” não é um termo conhecido.`,
  misspelt_key: ({ text, key }) => `“${text}” não é um termo conhecido. Você quis dizer “${key}”?`,
  key_twice: ({ key }) => `“${key}” aparece duas vezes.`,
  key_takes_one_value: ({ key }) => `“${key}” aceita um só valor, e não uma lista.`,
  key_takes_squares: ({ key }) => `“${key}” precisa de uma lista de casas, como [12, 33].`,
  key_takes_flag: ({ key, text }) => `“${key}” deve ser “true” ou “false”, e não “${text}”.`,
  key_takes_word: ({ key, text, words }) =>
    `“${key}” não pode ser “${text}”. Use uma destas opções: ${words}.`,
  key_takes_side: ({ key, text }) => `“${key}” deve ser um número, e não “${text}”.`,
  key_not_utf8: ({ key }) => `Não é possível ler “${key}”. Salve o arquivo como UTF-8.`,
  dice_not_one_value: "Escreva “dice” no formato 2d6, para dois dados de seis faces.",
  dice_unreadable: ({ text }) => `Escreva “dice” no formato 2d6, e não “${text}”.`,
  size_unreadable: ({ text }) => `“size” deve ser um número de casas, e não “${text}”.`,
  size_against_sides: ({ size }) => `O tamanho ${size} não corresponde às colunas e linhas.`,
  size_between_grids: ({ size, below, above }) =>
    `Nenhum tabuleiro tem tamanho ${size}. Tente ${below} ou ${above}.`,
  size_beyond_grids: ({ size, nearest }) =>
    `Nenhum tabuleiro tem tamanho ${size}. Tente ${nearest}.`,
  size_is_a_side: ({ side, squares }) =>
    `“size” é o total de casas: para ${side} × ${side}, escreva ${squares}.`,
  jump_needs_end: ({ from }) => `O salto que começa em ${from} precisa de uma só casa de chegada.`,
  jump_of_other_kind: ({ text, key }) => `“${text}” não pode ficar em “${key}”.`,
  snake_not_a_pair: "Cada cobra precisa de duas casas, como [[16, 6]].",
  jump_not_a_pair: ({ key }) => `Cada item de “${key}” precisa de duas casas, como [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "A tabela não tem saltos. Escreva um em cada linha, como “38,9”.",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) =>
    `“${text}” não corresponde aos cabeçalhos da linha ${header}.`,
  line_opens_quote: ({ text }) => `Feche as aspas em “${text}”.`,
  line_snake_or_ladder: ({ text }) =>
    `“${text}” é uma cobra ou uma escada? Use “Snake top” ou “Ladder top” como cabeçalho da coluna.`,
  line_jump_or_comment: ({ text }) =>
    `“${text}” é um salto? Se for, remova o #. Se não for, ponha um espaço depois do #.`,
  line_jump_or_title: ({ text, jump }) =>
    `“${text}” é um salto? Se for, escreva “${jump}”. Se não for, comece a linha com #.`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `“${text}” é o tamanho, ${columns} × ${rows}? Se for, remova a linha. Se não for, escreva “${jump}”.`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }) => `Ao todo, ${count} linhas ou colunas foram ignoradas.`,

  deck_too_large: ({ most, kib }) =>
    `O limite é de ${most} perguntas, em ${kib} KiB. Divida-as em duas partes.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "Não é possível ler as letras. Salve o arquivo como UTF-8 ou como “CSV UTF-8”.",
  deck_empty: "O arquivo não tem perguntas.",
  too_many_cells: ({ most }) => `Uma linha pode ter no máximo ${most} células.`,
  question_missing: "Há respostas, mas falta a pergunta.",
  question_too_long: ({ most }) => `Uma pergunta pode ter no máximo ${most} caracteres.`,
  answer_too_long: ({ most }) => `Uma resposta pode ter no máximo ${most} caracteres.`,
  too_many_answers: ({ most }) => `Uma pergunta pode ter no máximo ${most} respostas.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `A resposta “${text}” aparece como certa e como errada.`,
  no_such_answer_number: ({ text }) => `“${text}” não é o número de uma resposta.`,
  no_such_answer_letter: "“ANSWER” deve indicar a letra de uma das respostas acima.",
  no_answer_line: "Depois das respostas, adicione uma linha como “ANSWER: A”.",

  taken_for_title: "Isto foi lido como título.",
  question_continued: "Isto foi lido como parte da pergunta acima.",
  first_answer_right: "A primeira resposta foi considerada a certa.",
  column_ignored: ({ name }) => `A coluna “${name}” foi ignorada.`,
  column_of_wrong_answers: ({ name }) => `A coluna “${name}” foi lida como respostas erradas.`,
  more_cells_than_header:
    "Aqui há mais células do que cabeçalhos. Ponha entre aspas retas as que tiverem vírgula.",
  asked_aloud: "Esta pergunta não tem resposta, por isso os jogadores é que vão avaliar.",
  more_notes: "Há mais linhas assim.",
};

export const youngestText: Words["youngestText"] = {
  little: "Um joguinho para os mais novos",
  times: (times) => `${number(times)}×`,
  speed: (times) => `Velocidade: ${number(times)}×`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "Contar as casas",
  countHint: "Depois de lançar, toque nas casas, uma a uma, para mover sua peça.",
  readAloud: "Ler em voz alta",
  tapNext: "Toque na próxima casa",
  stepTo: (square) => `Ir para a casa ${square}`,
  counted: (square, step, steps) => `Casa ${square}. Passo ${step} de ${steps}.`,
};

export const keptText: Words["keptText"] = {
  shelf: "Seus tabuleiros",
  unnamed: (squares) => `${squares} casas`,
  ownBoard: "Um tabuleiro só seu.",
  unshelve: "Tirar da lista",
  recent: "Partidas recentes",
  won: (winner, others) => `${winner} venceu ${list(others)}.`,
  played: (names) => `${list(names)} ${plural(names.length, { one: "jogou", other: "jogaram" })}.`,
  forget: "Esquecer estas partidas",
};
