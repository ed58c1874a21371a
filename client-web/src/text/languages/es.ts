// Spanish, worded for both Spain and Latin America.
import { ErrorCode, type Jump, type Prospect } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";
import type { Throw } from "./en";

const { count, list, number, percent, plural } = intl<"one" | "other">("es");

const sentences = (all: string[]): string => all.join(" ");

const phrases = (all: string[]): string => all.join(", ");

// It agrees with an unspoken "puesto", never with a player.
const ordinal = (place: number): string => `${place}.º`;

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `del ${from} al ${to}`)) || "ninguna";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const nSquares = (n: number): string => count(n, { one: "# casilla", other: "# casillas" });
const nDice = (n: number): string => count(n, { one: "# dado", other: "# dados" });
const nRolls = (n: number): string => count(n, { one: "# tirada", other: "# tiradas" });
const nSeconds = (n: number): string => count(n, { one: "# segundo", other: "# segundos" });
const nMinutes = (n: number): string => count(n, { one: "# minuto", other: "# minutos" });
const nQuestions = (n: number): string => count(n, { one: "# pregunta", other: "# preguntas" });
const aboutRolls = (n: number): string =>
  count(n, { one: "Más o menos # tirada", other: "Unas # tiradas" });
const aboutMinutes = (n: number): string =>
  count(n, { one: "más o menos # minuto", other: "unos # minutos" });

const GESTURES = ["", "Saludo", "Aplauso", "Risa", "Sorpresa", "Llanto", "Buena suerte"];
const LEVELS = ["Normal", "Fácil", "Normal", "Difícil"];

const PRESETS = {
  Arcade: "Arcade",
  Classic: "Clásico",
  Little: "Mini",
  Party: "Fiesta",
  Tactics: "Táctica",
};

function option(prospect: Prospect, from: number, bumped: string[]): string {
  const { distance, lands, ends, rollsAgain, owesTurn } = prospect;
  const parts = [
    `Mover ${distance}`,
    lands === from && ends === from ? `seguir en el ${from}` : `hasta el ${lands}`,
    ends !== lands && `luego ${ends > lands ? "subir" : "bajar"} al ${ends}`,
    bumped.length > 0 && `y mandar a ${list(bumped)} a la salida`,
    rollsAgain && "y tirar otra vez",
    owesTurn && "y perder un turno",
  ];
  return phrases(parts.filter((part) => part !== false));
}

const noSuchRoom = "No hay ninguna sala con ese código. Quizá esté mal escrito o ya no exista.";
const hostOnly = "Solo el anfitrión puede hacer eso.";
const paused = "La partida está en pausa.";
const tooFast = "Demasiadas cosas a la vez. Inténtalo de nuevo en un momento.";
const busy = "El servidor está ocupado. Inténtalo de nuevo en un rato.";
const roomEnded = "Esta sala ya no existe.";
const namesAreGiven = "Aquí los nombres los pone el juego.";

// "El anfitrión" names a role, which a screen can have too. A player has it, and is never called it.
export const text: Words["text"] = {
  language: "es",
  title: "Serpientes y escaleras",
  sentences,
  phrases,
  play: "Jugar",
  pause: "Pausa",
  goOn: "Seguir",
  leave: "Salir",
  home: "Volver al inicio",
  close: "Cerrar",
  done: "Listo",
  tryAgain: "Reintentar",
  copied: "Copiado",
  fewer: (what) => `${what}: menos`,
  more: (what) => `${what}: más`,
  connecting: "Un momento…",
  unreachable: "No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.",
  unreachableYet: "No se puede conectar con el servidor. Seguimos intentándolo…",
  interruption: {
    offline: "Reconectando…",
    outage: "El servidor no puede guardar ahora. La partida se reanudará sola.",
  },
  outdated: {
    client: "Esta sala usa reglas más nuevas que esta página.",
    server: "Este servidor es demasiado antiguo para esas reglas y jugaría sin ellas.",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: noSuchRoom,
    [ErrorCode.ROOM_FULL]: "Esta sala está llena, así que solo puedes mirar.",
    [ErrorCode.ROOM_CLOSED]: "Esta sala no admite a nadie más, así que solo puedes mirar.",
    [ErrorCode.BAD_TOKEN]: "Esta sala ya no existe.",
    [ErrorCode.NOT_HOST]: hostOnly,
    [ErrorCode.PAUSED]: paused,
    [ErrorCode.RATE_LIMITED]: tooFast,
    [ErrorCode.BUSY]: busy,
    [ErrorCode.REPLACED]: "Tu partida pasó a otra pestaña.",
    [ErrorCode.REMOVED]: "El anfitrión te sacó de esta sala. Solo puedes mirar.",
    [ErrorCode.ROOM_ENDED]: roomEnded,
  },
  notice: { useThisTab: "Traerla aquí", someoneElse: "Entrar como otra persona" },

  // Zorro, foca, hipopótamo, pato, sapo and mariposa are all insults somewhere.
  offeredNames: [
    "Nutria",
    "Panda",
    "Tigre",
    "Koala",
    "Colibrí",
    "Cebra",
    "Alpaca",
    "Delfín",
    "Ardilla",
    "Pingüino",
    "Castor",
    "Lince",
    "Búho",
    "Jaguar",
    "Lémur",
    "Puma",
    "Halcón",
    "Canguro",
    "León",
    "Abeja",
  ],
  looks: {
    yours: "Tu nombre",
  },

  welcome: {
    solo: "A solas",
    multiplayer: "En grupo",
    continue: "Continuar tu partida",
    continueGroup: "Continuar tu clase",
  },
  join: {
    placeholder: "Código",
    needCode: "Escribe primero el código de la sala.",
    join: "Entrar",
    watch: "Mirar",
  },
  boards: {
    board: "Tablero",
    presets: PRESETS,
  },
  summary: {
    squares: nSquares,
    dice: (dice, sides) => `${nDice(dice)}${sides === 6 ? "" : ` de ${sides} caras`}`,
    choice: "jugadas a elegir",
    enter: (sides) => `un ${sides} para salir`,
    thirdIsLost: "la tercera tirada seguida se pierde",
    thirdGoesBack: "la tercera tirada seguida manda a la salida",
    places: "se juegan todos los puestos",
  },
  levels: {
    label: "Nivel de los bots",
    ofNewBots: "Nivel de los bots nuevos",
    names: LEVELS,
    is: (level) => `Bots nuevos: ${LEVELS[level]}`,
  },

  invite: {
    code: "Código de la sala",
    copy: "Copiar enlace",
    watchLink: "Copiar enlace para mirar",
    watchLinkCopied: "Se copió un enlace solo para mirar.",
    qr: "Código QR del enlace de invitación",
    loopback:
      "Este enlace solo funciona en este dispositivo. Para invitar a otros por wifi, inicia el servidor con",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Sala de espera",
    changeBoard: "Cambiar tablero",
    seats: "Asientos",
    turnTime: "Tiempo por turno",
    limit: (seconds) => (seconds ? `${seconds} s` : "Libre"),
    limitIs: (seconds) => `Tiempo por turno: ${seconds ? `${seconds} s` : "libre"}`,
    givenNames: "Poner a todos un nombre de animal",
    botsFill: "Los bots ocuparán los asientos que queden libres.",
    waiting: "Esperando al anfitrión",
    startsIn: (seconds) => (seconds ? `Empezamos en ${seconds}…` : "Empezamos…"),
    lastGame: "Última partida",
  },
  seats: {
    list: "Asientos",
    empty: "Asiento libre",
    addBot: "Añadir bot",
    addPerson: "Añadir a alguien en este dispositivo",
    dress: "Nombre y ficha",
    remove: (seat) => `Quitar el asiento ${seat}`,
    admit: "Dejar que se siente más gente",
    takeSeat: "Sentarme",
    newRoom: "Otra sala, mismo tablero",
    shares: (names) => `Comparte dispositivo con ${list(names)}`,
    resetName: (seat) => `Restablecer el nombre del asiento ${seat}`,
    removed: "Fuera de la sala",
    readmit: "Readmitir",
    seatlessHost: (isThis, away) =>
      `Anfitrión: ${isThis ? "esta pantalla" : "la tele"}${away ? ", que está ausente" : ""}`,
  },
  confirm: {
    cancel: "Cancelar",
    restart: {
      title: "¿Reiniciar la partida?",
      sentence: "Esta partida terminará sin que nadie gane.",
      verb: "Reiniciar",
    },
    leave: (alone, seats) => ({
      title: "¿Salir de la partida?",
      sentence: alone
        ? "Esta partida no se guardará."
        : seats
          ? plural(seats, {
              one: "Perderás tu asiento en esta partida.",
              other: "Perderás tus asientos en esta partida.",
            })
          : "Esta pantalla dejará de ser el anfitrión.",
      verb: "Salir",
    }),
    leaveClass: {
      title: "¿Salir de la clase?",
      sentence: "Si vuelves, tus resultados empezarán de cero.",
    },
    remove: (names, underWay, mine) => {
      const many = names.length > 1;
      const parts = [
        many
          ? `${list(names)} comparten dispositivo, así que salen a la vez.`
          : `${list(names)} quedará fuera de esta partida.`,
        underWay && (many ? "Unos bots ocuparán sus asientos." : "Un bot ocupará su asiento."),
        !mine &&
          (many
            ? "Solo podrán mirar hasta que les permitas volver."
            : "Solo podrá mirar hasta que le permitas volver."),
      ];
      return {
        title: many ? "¿Sacar a estas personas?" : "¿Sacar a esta persona?",
        sentence: sentences(parts.filter((part) => part !== false)),
        verb: "Sacar",
      };
    },
  },
  news: {
    joined: (names) =>
      `${list(names)} ${plural(names.length, { one: "entró", other: "entraron" })} en la partida.`,
    left: (names) =>
      `${list(names)} ${plural(names.length, { one: "salió", other: "salieron" })} de la sala.`,
    satOut: (names) => `Esta partida se juega sin ${list(names)}.`,
    removed: (names) => `El anfitrión sacó a ${list(names)}.`,
    readmitted: (name) => `El anfitrión readmitió a ${name}.`,
    called: (seat, name) => `Quien ocupa el asiento ${seat} ahora se llama ${name}.`,
    renamed: (seat, name) => `El anfitrión cambió el nombre del asiento ${seat} a ${name}.`,
    givenNames: (given) =>
      given
        ? "El anfitrión decidió que los nombres los pone el juego."
        : "El anfitrión deja que cada cual elija su nombre.",
    hosts: (name) => `${name ?? "La tele"} tiene ahora el papel de anfitrión.`,
    youHost: "Ahora tienes el papel de anfitrión.",
    noHost: "La sala se quedó sin anfitrión.",
    hostAway: (away) => (away ? "El anfitrión está ausente." : "El anfitrión está de vuelta."),
    closed: (closed) =>
      closed
        ? "El anfitrión cerró la sala: no admite a nadie más."
        : "El anfitrión abrió la sala a más gente.",
    limit: (seconds) =>
      seconds
        ? `Ahora cada turno tiene un límite de ${seconds} s.`
        : "Ahora los turnos no tienen límite de tiempo.",
    variant: (sameBoard) => `El anfitrión cambió ${sameBoard ? "las reglas" : "el tablero"}.`,
    restarted: (name) => `${name ?? "El anfitrión"} reinició la partida.`,
    rematch: (name) => `${name ?? "El anfitrión"} inició la revancha.`,
    wantsRematch: (name) => `${name} quiere la revancha.`,
    covered: "Un bot tiró por ti mientras no estabas.",
    reopened: "La sala pasó a una partida nueva.",
  },
  players: {
    you: "Tú",
    host: "Anfitrión",
    away: "Ausente",
    bot: "Bot",
    program: "Programa",
    covered: "Juega un bot",
    left: "Se fue",
    owes: "Pierde turno",
    wins: (n) => count(n, { one: "# victoria", other: "# victorias" }),
    place: ordinal,
    square: "en la casilla ",
    watching: (n) => `${n} mirando`,
    chance: (chance, exact) => `${exact ? "" : "~"}${odds(chance)}`,
    toWin: " de ganar",
    chanceTitle: (exact) => (exact ? "Probabilidad de ganar" : "Probabilidad estimada de ganar"),
    emote: (name, gesture) => `${name}: ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "Tirar",
    log: "Lo que ha pasado",
    board: (squares, { ladders, snakes }) =>
      `Un tablero de ${nSquares(squares)}. Escaleras: ${jumps(ladders)}. Serpientes: ${jumps(snakes)}.`,
    ready: "Prepárate…",
    whoStarts: "¿Quién empieza?",
    starts: (name) => `¡Empieza ${name}!`,
    yourTurn: "¡Te toca!",
    titleOnTurn: "¡Te toca! · Serpientes y escaleras",
    turnOf: (name) => `Le toca a ${name}`,
    yourChoice: "¡Elige jugada!",
    choiceOf: (name) => `${name} elige jugada`,
    options: "Jugadas",
    option,
    thrown: (name, dice, options) => `${name} sacó ${list(dice)}. ${options.join(". O bien: ")}.`,
    secondsLeft: (seconds) =>
      count(seconds, { one: "Queda # segundo", other: "Quedan # segundos" }),
    paused: "En pausa",
    isPaused: paused,
    asleep: "No hay nadie",
    over: "Fin de la partida",
    hostIs: (name) => `Anfitrión: ${name}`,
    emotes: "Reacciones",
    gestures: GESTURES,
  },
  settings: {
    title: "Ajustes",
    sound: "Sonido",
    tutorial: "Tutorial",
    tutorialTitle: "Cómo se juega",
    restart: "Reiniciar",
    hostRestarts: "Solo el anfitrión puede reiniciar una partida en curso.",
    chances: "Ver probabilidades de ganar",
    language: "Idioma",
    licences: "Licencias",
  },

  result: {
    title: "Resultado",
    winner: (name) => `¡Gana ${name}!`,
    noWinner: "Esta vez no gana nadie",
    timeUp: "¡Se acabó el tiempo!",
    rolls: (n) => `tras ${nRolls(n)}`,
    places: "Puestos",
    score: "Partidas ganadas",
    seeBoard: "Ver el tablero",
    replay: "Volver a ver",
    rematch: "Revancha",
    playAgain: "Otra partida",
    roundOver: "Esta ronda terminó. El anfitrión empezará la siguiente.",
    agreed: (names, asked) =>
      `${list(names)} ${plural(names.length, { one: "quiere", other: "quieren" })} jugar otra vez. ${asked ? "¿Y tú?" : "Esperando al resto."}`,
    lobbyOpen: "La sala de espera está abierta para la siguiente partida.",
    nextBegun: "La siguiente partida ya empezó.",
    toNext: "Ir a la siguiente",
  },
  chart: {
    title: "Así cambiaron las probabilidades",
    chart: (rolls) =>
      `Gráfico de la probabilidad de ganar de cada asiento, a lo largo de ${nRolls(rolls)}`,
    lowest: (name, chance) =>
      `${name} llegó a tener solo un ${odds(chance)} de probabilidad de ganar.`,
  },
  check: {
    checking: "Revisando los dados…",
    failed: "Dados sin revisar: reintentar",
    lost: "Dados sin revisar: registro perdido",
    verdicts: {
      verified: "Dados verificados",
      consistent: "Dados coherentes",
      forged: "Dados trucados",
      unsupported: "Dados sin revisar: versión más nueva",
    },
  },
};

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return `un ${total}`;
  return distance ? `${list(dice)}, y elige ${distance}` : `${list(dice)}, que suman ${total}`;
}

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `La ruleta decide: empieza ${name}.` : `Empieza ${name}.`),
  covered: (name) => `Un bot juega por ${name}.`,
  rolls: (name, dice, distance) => `${name} saca ${thrown(dice, distance)}.`,
  keptOut: (sides) => `Hace falta un ${sides} para salir.`,
  thirdStays: (on) => `¡Tres seguidas! Se queda en el ${on}.`,
  thirdGoesBack: "¡Tres seguidas! Vuelve a la salida.",
  walk: (from, to) => `Va del ${from} al ${to}.`,
  bounce: (from, to) =>
    from === to ? `¡Se pasa! Rebota y vuelve al ${to}.` : `¡Se pasa! Rebota del ${from} al ${to}.`,
  stay: (_, on) => `¡Se pasa! Se queda en el ${on}.`,
  ladder: (from, to) => `¡Bien! ¡Una escalera! Sube del ${from} al ${to}.`,
  snake: (from, to) => `¡Uy! ¡Una serpiente! Baja del ${from} al ${to}.`,
  miss: (_, on) => `¡Ay, no! En la casilla ${on} se pierde un turno.`,
  bump: (name) => `¡Choque! ${name} vuelve a la salida.`,
  doubleMove: "¡Jugada doble!",
  again: (name) => `${name} tira otra vez.`,
  finished: (name) => `¡${name} llega a la meta!`,
  skipped: (name) => `${name} pierde un turno.`,
  notShown: (moves) =>
    count(moves, { one: "No se muestra # jugada.", other: "No se muestran # jugadas." }),
  standsOn: (name, square) =>
    square ? `${name} está en el ${square}.` : `${name} está en la salida.`,
  wins: (name) => `¡${name} gana la partida!`,
  placed: (name, place) => `${name} queda en el puesto ${place}.`,
  timeUp: "Se acabó el tiempo.",
  noWinner: "La partida termina sin que nadie gane.",
};

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return "lo mismo en todos los dados";
  return dice > 1 ? `un ${sides} en todos los dados` : `un ${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "Dados" },
  sides: { label: "Caras" },
  choice: { label: "Elegir un dado o la suma" },
  overshoot: {
    label: "Si te pasas de la meta",
    stay: "Esperas",
    bounce: "Rebotas",
    win: "Ganas",
    bounceLesson: "Si te pasas de la meta, rebotas hacia atrás.",
    stayLesson: (oneDie) =>
      `Si sacas de más para llegar a la meta, no te mueves.${oneDie ? " Muy cerca de ella, tiras un solo dado." : ""}`,
  },
  extraTurn: {
    label: "Turno extra",
    lesson: (what) => `Si sacas ${throwName(what)}, tiras otra vez.`,
  },
  thirdInARow: {
    label: "La tercera seguida",
    counts: "Vale",
    loseTurn: "Se pierde",
    backToStart: "A la salida",
    lesson: (what, back) =>
      `Si sacas ${throwName(what)} tres veces seguidas, ${back ? "vuelves a la salida" : "la tercera se pierde"}.`,
  },
  enter: {
    label: "Salir solo con el número más alto",
    lesson: (dice, sides) =>
      `Necesitas un ${sides}${dice > 1 ? " en algún dado" : ""} para dejar la salida.`,
  },
  places: {
    label: "Jugar por el segundo y el tercer puesto",
    lesson: "Cuando alguien gana, el resto sigue jugando por los demás puestos.",
  },
  doubleMove: {
    label: "Mover dos veces",
    lesson: (what) => `Si sacas ${throwName(what)}, mueves dos veces.`,
  },
  collisions: {
    label: "Los choques mandan a la salida",
    lesson: "Si caes donde hay otra ficha, la mandas a la salida.",
  },
  firstPlayer: {
    label: "Una ruleta decide quién empieza",
    lesson: "La ruleta decide quién tira primero.",
  },
};

export const triggerText: Words["triggerText"] = {
  never: "Nunca",
  top: (dice, sides) => (dice > 1 ? `Todos ${sides}` : `Con ${sides}`),
  doubles: "Dobles",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1
      ? "Tira los dados y avanza tantas casillas como sumen."
      : "Tira el dado y avanza las casillas que marque.",
  choose: "Tira dos dados. Avanza lo que marque uno o la suma de los dos: ¡tú eliges!",
  ladder: "Si caes al pie de una escalera, ¡subes!",
  snake: "Si caes en la cabeza de una serpiente, resbalas hasta su cola.",
  win: (last, orPast) =>
    orPast
      ? `Gana quien llegue primero a la casilla ${last}, aunque se pase.`
      : `Gana quien caiga primero en la casilla ${last}.`,
  extraSquare: "Si caes en esta señal, tiras otra vez.",
  missedSquare: "Si caes en esta señal, pierdes un turno.",
};

const COLOURS = ["", "rojo", "azul", "amarillo", "verde", "morado", "naranja"];
const FEMININE_COLOURS = ["", "roja", "azul", "amarilla", "verde", "morada", "naranja"];
const PIECES = ["", "Peón", "Caballo", "Torre", "Alfil", "Reina", "Rey"];
const FEMININE_PIECES = [3, 5];

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `Nombre ${seat}`,
  change: (whose) => `Elegir ficha (${whose})`,
  piece: "Ficha",
  outfit: (colour, piece) =>
    `${PIECES[piece]} ${(FEMININE_PIECES.includes(piece) ? FEMININE_COLOURS : COLOURS)[colour]}`,
  nameless: namesAreGiven,
  tooLong: (fitted) => `Es demasiado largo. Quedará como «${fitted}».`,
};

export const choicesText: Words["choicesText"] = {
  choices: "Opciones",
  against: "Contra",
  bots: (n) => count(n, { one: "# bot", other: "# bots" }),
  justWatch: "Mirar",
  how: "Con quién",
  ways: {
    device: "Aquí mismo",
    room: "Nueva sala",
    class: "En clase",
    join: "Unirse",
    quick: "Partida rápida",
  },
  howMany: "Cuánta gente",
  people: (n) => count(n, { one: "# persona", other: "# personas" }),
  quick:
    "Juega con quien esté buscando partida. A los diez segundos, los bots ocupan los asientos libres.",
  class:
    "Hasta 200 personas entran con un mismo enlace y se reparten en mesas. Esta pantalla las muestra todas.",
  tableSize: "Asientos por mesa",
  listed: "Publicarla para que entre cualquiera",
  tv: "Esta pantalla solo hace de tele",
};

export const roomListText: Words["roomListText"] = {
  listed: "Salas abiertas",
  none: "Ahora mismo no hay salas publicadas.",
  free: (seats, closed, begun) =>
    `${closed ? "Cerrada" : seats ? count(seats, { one: "# asiento libre", other: "# asientos libres" }) : "Llena"}${begun ? ", en juego" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "Mirar una partida en directo",
  another: "Otra partida",
  noOther: "Ahora mismo no hay otra partida.",
  none: "Ahora mismo no hay partidas públicas. Quédate un rato y la siguiente aparecerá aquí.",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "Con un seis repites. ¡Ojo con la última serpiente!" },
    classic: { name: PRESETS.Classic, blurb: "Un dado y ninguna sorpresa." },
    party: { name: PRESETS.Party, blurb: "Dos dados, choques y casillas especiales." },
    tactics: { name: PRESETS.Tactics, blurb: "Dos dados, y tú eliges la jugada." },
    little: { name: PRESETS.Little, blurb: "Treinta casillas, para peques." },
  },
  own: { name: "Actual", blurb: "El tablero y las reglas de esta sala." },
  custom: "A tu manera.",
  more: "Más",
  preview: "El tablero elegido",
  size: "Casillas",
  shuffle: "Mezclar",
  length: (rolls) => `${aboutRolls(rolls)} hasta la meta.`,
  editor: "Crea tu propio tablero",
  editThis: "Abrirlo en el editor",
};

export const replayText: Words["replayText"] = {
  play: "Reproducir",
  missing:
    "No hay ninguna partida terminada con este enlace. Quizá no terminó, o es tan antigua que ya no se guarda.",
  lost: "El registro de esta partida se perdió: lo que guardó el servidor está dañado.",
  slider: "Momento de la partida",
  position: (roll, rolls) => `Tirada ${roll} de ${rolls}`,
  speed: "Velocidad",
  times: (speed) => `${number(speed)}×`,
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "cerca de "}${count(Number(all.toFixed(all < 1 ? 1 : 0)), { one: "# punto", other: "# puntos" })}`;
}

export const reviewText: Words["reviewText"] = {
  title: "Las jugadas más costosas",
  waiting: "Repasando las jugadas…",
  failed: "Ahora mismo no se pueden repasar las jugadas.",
  unit: "Un punto es un 1 % de probabilidad de ganar.",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `${name} eligió ${distance} en la tirada ${roll}. Elegir ${best} le habría dado ${points(cost, exact)} más.`,
  flawless: (names) =>
    `${list(names)} no ${plural(names.length, { one: "hizo", other: "hicieron" })} ninguna mala jugada.`,
  goTo: (name, roll) => `La jugada más costosa de ${name}, en la tirada ${roll}`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported:
      "El registro de esta partida es de una versión más nueva que esta página, así que no se puede revisar aquí.",
    verified:
      "Todas las tiradas son correctas, y este dispositivo ayudó a agitar los dados. El servidor no pudo haberlas elegido.",
    noStir:
      "Todas las tiradas coinciden con el secreto que selló el servidor. A este dispositivo no le consta haber ayudado a agitar los dados, así que no puede asegurar más.",
    leftOut:
      "Todas las tiradas coinciden con el secreto que selló el servidor. Pero este dispositivo envió una aportación que quedó fuera, así que el servidor podría haber elegido las tiradas.",
  },
  faults: {
    malformed: "El registro está incompleto o tiene un formato que esta página no conoce.",
    commitment: "El registro no es de la partida cuyo sello vio este dispositivo.",
    secret: "El secreto que reveló el servidor no es el que había sellado.",
    setup: "El tablero, las reglas o los asientos cambiaron después de quedar fijados.",
    first: "Empezó un asiento al que no le tocaba.",
    stirs: "Las aportaciones del registro no son las que había al empezar la partida.",
    strayStir: "Una aportación a los dados está fuera de orden o viene de alguien sin asiento.",
    die: (roll, face, due) =>
      `En la tirada ${roll} salió un ${face}, pero el secreto da un ${due}.`,
    move: (roll) => `La tirada ${roll} del registro no es la que vio este dispositivo.`,
    distance: (roll) => `La tirada ${roll} no se jugó con uno de los dados ni con su suma.`,
    end: "El registro no termina como terminó la partida.",
  },
  how: "Antes de la partida, el servidor selló un secreto. Luego, el dispositivo de cada participante aportó sus propios números al azar. Cada tirada sale de ambas cosas. Ahora que se conoce el secreto, este dispositivo ha vuelto a calcular todas las tiradas.",
  limits:
    "Aun así, quien maneja el servidor podría saber las tiradas de antemano, abandonar una partida u ocupar un asiento y probar aportaciones hasta que una le convenga. Además, es quien envía esta página.",
  command: "Para una revisión que no dependa de esta página y que incluya también cada paso:",
  copyLink: "Copiar el enlace de la partida",
};

export const tableText: Words["tableText"] = {
  table: (number) => `Mesa ${number}`,
  round: (number) => `Ronda ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) =>
    `Tiempo restante: ${nMinutes(Math.floor(seconds / 60))} y ${nSeconds(seconds % 60)}`,
  placesSoFar: (name, places) =>
    `${plural(places.length, { one: "Puesto", other: "Puestos" })} de ${name}: ${list(places.map(ordinal))}.`,
  name: {
    ask: "¿Cómo te llamas?",
    accept: "Soy yo",
    change: "Cambiar de nombre",
  },
  companion: {
    name: "Su nombre",
    add: "Añadir",
    willMove: "Esta mesa está llena, así que pasarás a otra con esa persona.",
    notNow:
      "Esta mesa está llena y, si te cambias, perderás tu partida o tus resultados. Esa persona puede entrar desde otro dispositivo.",
    closed: "El anfitrión cerró la clase: no admite a nadie más.",
  },
};

export const wallText: Words["wallText"] = {
  title: "Toda la clase",
  ended: "Esta clase terminó. Sus nombres y resultados se borraron.",
  notHost: "Ese enlace de anfitrión no es correcto, así que solo puedes mirar.",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "Esta clase está llena, así que solo puedes mirar.",
    [ErrorCode.ROOM_CLOSED]: "Esta clase no admite a nadie más, así que solo puedes mirar.",
    [ErrorCode.REMOVED]: "El anfitrión te sacó de esta clase. Solo puedes mirar.",
  },
  tables: "Mesas",
  allTables: "Todas las mesas",
  nobodyYet: "Los nombres aparecerán aquí a medida que entre la gente.",
  here: (people) => count(people, { one: "# persona", other: "# personas" }),
  roundOver: (number) => `Fin de la ronda ${number}`,
  invite: {
    title: "Cómo entrar",
    closed: "No admite a nadie más",
  },
  status: {
    empty: "Vacía",
    starting: "Empieza…",
    timeUp: "¡Tiempo!",
    finished: "Terminó",
    asleep: "Ausentes",
    waited: (seconds) =>
      `Espera: ${seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`}`,
  },
  controls: {
    label: "Controles",
    start: "Empezar",
    endRound: "Terminar ronda",
    nextRound: "Otra ronda",
    people: "Personas",
    results: "Resultados",
    options: "Opciones",
  },
  endRound: {
    title: "¿Terminar la ronda?",
    sentence: (games) =>
      `${count(games, { one: "# partida terminará", other: "# partidas terminarán" })} ahora. Los puestos se darán según la casilla alcanzada.`,
  },
  nextRound: {
    title: "¿Pasar a la siguiente ronda?",
    sentence: (games) =>
      `${count(games, { one: "# partida sigue", other: "# partidas siguen" })} en curso. Se pueden dar los puestos según la casilla alcanzada.`,
    rank: "Dar puestos",
    drop: "No contar",
  },
  people: {
    none: "Aún no ha entrado nadie.",
    rename: (name) => `Cambiar el nombre de ${name}`,
    newName: "Nuevo nombre",
    save: "Cambiar",
    reset: "Poner nombre de animal",
    remove: (name) => `Sacar a ${name}`,
    forget: (name) => `Borrar los resultados de ${name}`,
    forgetTitle: "¿Borrar estos resultados?",
    forgetSentence: (name) => `Las partidas de ${name} ya no aparecerán en los resultados.`,
    forgetVerb: "Borrar",
  },
  options: {
    roundTime: "Minutos por ronda",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "Libre"),
    fromNow: "Si cambias el límite, cuenta desde ahora.",
    tableSize: "Asientos por mesa",
    hostLink: "Anfitrión en otro dispositivo",
    endGroup: "Terminar la clase",
  },
  hostLink: {
    warning:
      "Quien abra este enlace podrá hacer lo mismo que tú. No lo muestres si alguien más puede ver esta pantalla.",
    show: "Mostrar su código QR",
    copy: "Copiar enlace de anfitrión",
    notCopied: "Este navegador no permitió copiar el enlace.",
    qr: "Código QR del enlace de anfitrión",
  },
  endGroup: {
    title: "¿Terminar la clase?",
    sentence:
      "Terminarán todas las partidas y se borrarán todos los nombres y resultados. Si quieres los resultados, descárgalos antes.",
  },
  results: {
    none: "No hay resultados hasta que termine una partida.",
    download: "Descargar como hoja de cálculo",
    file: (code) => `ladders-${code}.csv`,
    name: "Nombre",
    table: "Mesa",
    games: "Partidas",
    wins: "Victorias",
    places: (places) => phrases(places.map(ordinal)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `Línea ${line}: ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "serpiente" : "escalera"} del ${from} al ${to}`;

const marks = { extra: "turno extra", missed: "turno perdido" };

export const editorText: Words["editorText"] = {
  title: "Crear tablero",
  back: "Volver",
  undo: "Deshacer",
  redo: "Rehacer",
  undone: "Cambio deshecho.",
  redone: "Cambio rehecho.",

  tools: { jump: "Dibujar", extra: "Turno extra", missed: "Pierde turno", erase: "Borrar" },
  hints: {
    jump: "Arrastra hacia arriba para una escalera, o hacia abajo para una serpiente.",
    extra: "Elige las casillas que dan otra tirada.",
    missed: "Elige las casillas que hacen perder un turno.",
    erase: "Elige una serpiente, escalera o señal para borrarla.",
  },
  touchHint: "Toca los dos extremos de una serpiente o escalera, o mantén presionado y arrastra.",
  keys: "Muévete con las flechas. Enter elige una casilla, Esc cancela y Supr borra.",
  squares: "Casillas",
  square: (square) => `Casilla ${square}`,
  jump: jumpName,
  marks,
  atFault: "impide jugar en este tablero",
  started: (square) => `Desde el ${square}. Ahora elige dónde termina.`,
  cancelled: "No se dibujó nada.",
  addedJump: (jump) => `Se añadió la ${jumpName(jump)}.`,
  erasedJump: (jump) => `Se borró la ${jumpName(jump)}.`,
  addedMark: (kind, square) => `Se añadió la señal de ${marks[kind]} en la casilla ${square}.`,
  erasedMark: (kind, square) => `Se borró la señal de ${marks[kind]} de la casilla ${square}.`,
  nothingToErase: (square) => `No hay nada en la casilla ${square}.`,

  verdict: "Duración de una partida",
  judging: "Calculando cuánto dura una partida…",
  unjudged: "Aún sin revisar",
  unplayable: "En este tablero no se puede jugar",
  unplayableBecause: (problem) => `En este tablero no se puede jugar. ${problem}`,
  meanRolls: (rolls) => `${aboutRolls(rolls)} para terminar`,
  spread: (median, least) =>
    `La mitad de las veces, ${median} o menos; en el mejor caso, ${least}.`,
  minutes: (minutes) => `Con dos personas, ${aboutMinutes(minutes)}.`,

  actions: "Usar este tablero",
  play: "Crear sala",
  open: "Abrir",
  save: "Guardar",
  share: "Enviar",
  print: "Imprimir",
  fileStem: "tablero",
  opened: (file, notes) => sentences([`Se abrió ${file}.`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `La línea ${line} se leyó como el tamaño: ${columns} × ${rows}.`,
  saved: (file) => `Se guardó como ${file}.`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `${file} necesita un tablero de al menos ${nSquares(needed)}, y este tiene ${squares}.`,
      line,
    ),
  enlarge: ({ columns, rows }) => `Ampliar a ${columns} × ${rows} y abrirlo`,
  dismiss: "Cerrar",
  shareTitle: "Enviar este tablero",
  shareHint: "El enlace lleva todo el tablero y sus reglas. Quien lo abra tendrá su propia copia.",
  link: "Enlace a este tablero",
  copyLink: "Copiar enlace",
  openedLink: "Se abrió un tablero compartido. Con «Deshacer» vuelve lo que había.",
  brokenLink: "Este enlace no lleva ningún tablero. Quizá esté cortado: pídelo otra vez.",

  ideas: "Empezar con",
  aim: "Duración en minutos",
  anyLength: "Libre",
  generate: "Generar",
  generated: (minutes) => `Este dura ${aboutMinutes(minutes)}.`,
  outOfReach: (wanted, usual) =>
    `No se encontró un tablero que dure ${aboutMinutes(wanted)}. Con este tamaño y estas reglas, suele durar ${aboutMinutes(usual)}. Prueba con ${wanted > usual ? "un tablero más grande o dados de menos caras" : "un tablero más pequeño o dados de más caras"}.`,
  overtaken: "No se generó nada, porque el tablero o sus reglas cambiaron mientras tanto.",
  clear: "Vacío",
  replaced: "Con «Deshacer» vuelve el tablero anterior.",
  recent: "De otras pestañas y visitas anteriores",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `Volver a ${name || "un tablero"}: ${columns} por ${rows}, ${count(ladders.length, { one: "# escalera", other: "# escaleras" })}, ${count(snakes.length, { one: "# serpiente", other: "# serpientes" })}`,

  board: (squares) => `Tablero de ${nSquares(squares)}`,
  name: "Nombre",
  description: "Descripción",
  presetDescriptions: {
    Arcade: "Con un seis tiras otra vez, y si te pasas de la meta, rebotas.",
    Classic: "Un dado, y hay que llegar a la meta con el número exacto.",
    Little: "Una partida corta para peques. Ganas aunque te pases de la meta.",
    Party: "Dos dados. Con dobles mueves dos veces, y las fichas chocan entre sí.",
    Tactics: "Avanza con un dado o con la suma, y manda otras fichas a la salida.",
  },
  presetDescription: "Este texto es del tablero original. Se quitará si cambias el juego.",
  misdescribed:
    "Este texto habla de las reglas del tablero original, no de las tuyas, así que no se imprime.",
  columns: "Columnas",
  rows: "Filas",
  firstSquare: "La casilla 1 está a la",
  left: "Izquierda",
  right: "Derecha",
  overflow: (things) =>
    count(things, {
      one: "# elemento ya no cabe. Volverá si amplías el tablero.",
      other: "# elementos ya no caben. Volverán si amplías el tablero.",
    }),
  rules: "Reglas",

  untitled: "Serpientes y escaleras",
  // A coin's second side has another name in almost every country.
  dice: (dice, sides) =>
    `Juega con ${nDice(dice)} de ${sides} caras.${sides === 2 ? " Sirve una moneda: un lado vale 1 y el otro, 2." : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (questions, atJumps) =>
    `${nQuestions(questions)}, ${questions > 1 ? "una " : ""}en cada ${atJumps ? "serpiente o escalera" : "tirada"}`,
  add: "Añadir preguntas",
  change: "Cambiar preguntas",
  answerTime: "Tiempo para responder",
  yourQuestion: "¡Pregunta para ti!",
  questionFor: (name) => `Pregunta para ${name}`,
  right: "¡Correcto!",
  wrong: "Esta vez no.",
  stays: (on) => `Se queda en el ${on}.`,
  answerWas: (answer) => `La respuesta era ${answer}.`,
  changed: "El anfitrión cambió las preguntas.",
  limit: (seconds) =>
    seconds
      ? `Ahora hay ${seconds} s para responder.`
      : "Ahora no hay límite de tiempo para responder.",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "Tu respuesta",
  send: "Enviar",
  minus: "Signo menos",
  pass: "No lo sé",
  isTyping: "Se está escribiendo la respuesta…",
  aloud: "Responde en voz alta. Otra persona de la mesa dirá si acertaste.",
  judge: "Hay que responder en voz alta. ¿Fue correcto?",
  wasRight: "Correcto",
  wasWrong: "Esta vez no",
  rightAnswer: "Respuesta correcta",
  wrongAnswer: "Respuesta incorrecta",
};

export const pickerText: Words["pickerText"] = {
  questions: "Preguntas",
  sources: {
    none: "Sin preguntas",
    times: "Multiplicar",
    sums: "Sumar y restar",
    own: "Las tuyas",
  },
  whichTables: "Qué tablas",
  allTables: "Todas",
  howFar: "Hasta cuánto",
  within: (bound) => `Hasta ${bound}`,
  typed: "Escribir las respuestas",
  when: "Cuándo preguntar",
  everyRoll: "Cada tirada",
  atJumps: "En serpientes y escaleras",
  everyRollMeans: "Si aciertas, tu ficha avanza.",
  atJumpsMeans: "Si aciertas, subes la escalera o esquivas la serpiente.",
};

export const decksText: Words["decksText"] = {
  title: "Tus preguntas",
  name: "Nombre del mazo",
  unnamed: "Mis preguntas",
  count: nQuestions,
  newDeck: "Nuevo mazo",
  otherDecks: "Tus otros mazos",
  deleting: {
    title: "¿Borrar este mazo?",
    sentence: "Desaparecerá de este dispositivo. Si lo guardaste en un archivo, ese no se borra.",
    verb: "Borrar el mazo",
  },
  paste:
    "Pega o escribe en cada línea la pregunta, la respuesta correcta y, si quieres, otras incorrectas",
  example: "¿Cuál es un mamífero?,Ballena,Tiburón,Trucha\n7 × 8,56",
  addPasted: "Añadirlas",
  addToDeck: "Añadir a este mazo",
  asNewDeck: "Crear un mazo con ellas",
  notAdded: "Primero añade lo que hay en el cuadro, o bórralo.",
  open: "Abrir archivo",
  files:
    "El archivo puede ser una tabla CSV o de Excel, o venir de Quizlet, Gimkit, Blooket, Kahoot o Moodle (Aiken).",
  save: "Guardar archivo",
  print: "Imprimir tarjetas",
  answerSheet: "Hoja de respuestas",
  addQuestion: "Añadir pregunta",
  mend: (number) => `Cambiar la pregunta ${number}`,
  remove: (number) => `Quitar la pregunta ${number}`,
  question: "Pregunta",
  answer: (number) => `Respuesta ${number}`,
  isRight: (number) => `La respuesta ${number} es correcta`,
  addAnswer: "Añadir respuesta",
  keep: "Guardar",
  kinds: { picked: "Opción múltiple", typed: "Por escrito", spoken: "En voz alta" },
  onLine: (line, remark) => `Línea ${line}: ${remark}`,
  toMend: (questions) =>
    count(questions, {
      one: "No se pudo leer # pregunta. Corrígela o quítala antes de jugar.",
      other: "No se pudieron leer # preguntas. Corrígelas o quítalas antes de jugar.",
    }),
  empty: "Tu mazo aún no tiene preguntas.",
  tooLarge: (questions, kib) =>
    `Un mazo admite como máximo ${nQuestions(questions)} y ${kib} KiB. Divídelo en dos.`,
  noAnswers:
    "No se encontraron respuestas. Si las líneas tienen alguna, pon una coma (,) o un tabulador antes de cada una.",
  firstSheet: "Solo se leyó la primera hoja del libro.",
  asStored: "Revisa las fechas, horas, fracciones y porcentajes: 50 % se lee como 0.5.",
  badWorkbook: "No se puede leer este libro. Guárdalo como «CSV UTF-8» y abre ese archivo.",
  unsaved: "Este navegador no permitió guardar el mazo. Guárdalo como archivo.",
};

export const reportText: Words["reportText"] = {
  answers: "Respuestas",
  scores: "Aciertos",
  score: (right, asked) => `${count(right, { one: "# acierto", other: "# aciertos" })} de ${asked}`,
  mostMissed: "Con más errores",
  toPractise: "Para practicar",
  missed: (missed, asked) => `${count(missed, { one: "# error", other: "# errores" })} de ${asked}`,
  misses: (missed) => count(missed, { one: "# error", other: "# errores" }),
  times: (times) => `(${count(times, { one: "# vez", other: "# veces" })})`,
  noneMissed: "No hubo ningún error.",
  showAll: (questions) => `Ver todas (${questions})`,
  practise: "Practicarlas",
  onTheWall: "Mostrar en esta pantalla cómo van las respuestas",
  dropped: (answers) => `Respuestas antiguas que ya no se guardan: ${answers}`,
  download: "Descargar las respuestas",
  file: (code) => `ladders-respuestas-${code}.csv`,
  columns: {
    name: "Nombre",
    table: "Mesa",
    round: "Ronda",
    question: "Pregunta",
    given: "Respuesta dada",
    result: "Resultado",
    rightAnswer: "Respuesta correcta",
  },
  results: { right: "Correcta", wrong: "Incorrecta", late: "Fuera de tiempo" },
};

const closed = "Esta sala no admite a nadie más.";
const removed = "El anfitrión te sacó del juego. Solo puedes mirar.";
const seatsTurn = ({ seat }: Values) => `Le toca al asiento ${seat}.`;
const answerFirst = "Responde primero a la pregunta.";
const changedHands = ({ seat }: Values) =>
  `Ahora hay otra persona en el asiento ${seat}, así que no se hizo nada.`;
const roundOver = "La ronda ya terminó.";
const tableGone = "Esa mesa ya no existe.";
const outage = "El servidor tiene un problema. Inténtalo de nuevo en un momento.";
const tooSlow = "En este tablero, calcular eso lleva demasiado tiempo.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `El salto del ${from} al ${to} debe quedar entre el 1 y el ${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `El salto del ${from} al ${to} no puede empezar en la última casilla.`;
const mustGoDown = ({ from, to }: Values) => `La serpiente del ${from} al ${to} tiene que bajar.`;
const mustGoUp = ({ from, to }: Values) => `La escalera del ${from} al ${to} tiene que subir.`;
const signOffBoard = ({ square, squares }: Values) =>
  `La señal del ${square} debe quedar entre el 1 y el ${squares}.`;
const signOnLast = ({ square }: Values) =>
  `La casilla ${square} es la última, así que no puede tener una señal.`;
const signOnJump = ({ square }: Values) =>
  `En la casilla ${square} empieza una serpiente o escalera, así que no puede tener una señal.`;
const saveAsCsv = "Guarda el archivo como «CSV UTF-8» y abre esa copia.";
const needsEnds = "Cada salto necesita «from» y «to».";
const strayKey = ({ text }: Values) => `«${text}» no va aquí. Usa «from» y «to».`;
const notAJump = ({ text }: Values) =>
  `«${text}» no es un salto. Escribe dos casillas o empieza la línea con #.`;
const lineSkipped = ({ line, text }: Values) => `Se omitió la línea ${line}: «${text}».`;
const columnSkipped = ({ column }: Values) => `Se omitió la columna ${column}.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `Se omitió la columna ${column}, «${name}».`;
const noRightAnswer = "Ninguna respuesta está marcada como correcta.";

export const refusalText: Words["refusalText"] = {
  no_such_room: noSuchRoom,
  no_seat_to_resume: "Tu asiento ya no está. Intenta entrar de nuevo.",
  room_full: "Esta sala está llena, pero puedes mirar.",
  group_full: ({ people }) => `Esta clase está llena, con ${people} personas, pero puedes mirar.`,
  match_made: "Esa partida ya empezó. Inténtalo de nuevo.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Recarga la página para jugar esta partida.",
  too_many_companions: ({ seats }) =>
    `Como máximo, ${seats} personas pueden compartir un dispositivo.`,
  one_seat_in_quick_match: "Para compartir un dispositivo, crea tu propia sala.",
  name_too_long: ({ most }) => `Un nombre puede tener hasta ${most} caracteres.`,

  removed,
  replaced: "Tu partida pasó a otra pestaña o a otro dispositivo.",
  room_ended: roomEnded,
  group_ended: "Esta clase ya terminó.",
  room_damaged: "Esta sala está dañada. Crea una nueva.",

  not_seated: "Para hacer eso necesitas un asiento.",
  seat_not_yours: ({ seat }) => `El asiento ${seat} no es tuyo.`,
  game_not_started: "La partida aún no ha empezado.",
  game_started: "La partida ya empezó.",
  game_over: "La partida ya terminó.",
  game_paused: paused,
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `El turno ${turn} ya pasó.`,
  turn_chosen: ({ turn, options, distance }) =>
    `El turno ${turn} ya pasó. Las opciones eran ${options}, y se eligió ${distance}.`,
  choice_awaited: ({ options }) => `Elige una de estas opciones: ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "Esta respuesta la corrige otra persona.",
  typed_answer_too_long: "Esa respuesta es demasiado larga.",
  deck_unreadable: "Ahora mismo no se pueden leer las preguntas.",

  not_host: hostOnly,
  restart_needs_seat: "Solo puede reiniciar el anfitrión o alguien que esté jugando.",
  restart_needs_host: hostOnly,
  not_in_lobby: "Eso solo se puede hacer antes de empezar la partida.",
  no_empty_seat: "No hay asientos libres.",
  seat_empty: ({ seat }) => `El asiento ${seat} está libre.`,
  seat_taken: ({ seat }) => `El asiento ${seat} está ocupado, así que no se puede quitar.`,
  own_seat: "Ese es tu propio asiento.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "Los bots no cambian de nombre.",
  name_invisible: "Escribe un nombre.",
  names_are_given: namesAreGiven,
  questions_need_private_room: "Solo las salas privadas pueden tener preguntas.",
  player_too_old: ({ name }) => `${name} tiene que recargar la página para jugar con estas reglas.`,
  round_not_started: "La ronda aún no ha empezado.",
  round_started: "La ronda ya empezó.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed: "Ya hay gente sentada, así que las mesas no pueden cambiar de tamaño.",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Demasiados códigos incorrectos. Inténtalo de nuevo en un momento.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Hay demasiados dispositivos conectados desde tu red.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "El servidor no permite jugar desde esta dirección.",
  body_too_large: "Es demasiado grande para enviarlo.",
  no_such_game: "Esta partida no ha terminado o ya no se guarda.",
  record_damaged: "El registro de esta partida está dañado.",
  record_too_new: "Esta partida es de una versión demasiado nueva para este servidor.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `Un tablero tiene de ${least} a ${most} columnas, no ${columns}.`,
  bad_rows: ({ least, most, rows }) => `Un tablero tiene de ${least} a ${most} filas, no ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `Usa de 1 a ${most_dice} dados que tengan de ${least_sides} a ${most_sides} caras.`,
  dice_exceed_board: ({ highest, squares }) =>
    `Los dados pueden sacar ${highest}, pero el tablero termina en el ${squares}.`,
  doubles_need_dice: "Para sacar dobles hace falta más de un dado.",
  choice_needs_two_dice: "Para elegir un dado hacen falta exactamente dos.",
  third_needs_extra_turn: "«La tercera seguida» necesita una tirada que dé un turno extra.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) => `En la casilla ${square} solo puede empezar una serpiente o escalera.`,
  jumps_loop: ({ square }) =>
    `Desde la casilla ${square}, las serpientes y escaleras dan vueltas en círculo.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `La casilla ${square} solo puede tener una señal.`,
  trap: ({ square }) => `Una ficha en la casilla ${square} nunca llegaría a la meta.`,
  game_too_long: ({ rolls }) =>
    `Una partida duraría unas ${rolls} tiradas. Quita serpientes o añade escaleras.`,
  game_far_too_long: "Una partida no terminaría casi nunca. Quita serpientes o añade escaleras.",
  square_needs_snake: ({ square }) =>
    `Las fichas se quedarían atascadas en la casilla ${square}. Quita su señal.`,
  no_room_for_jumps: "Las señales no dejan espacio para serpientes y escaleras.",
  no_board_so_short: ({ rolls }) =>
    `Para que dure ${rolls} ${plural(Number(rolls), { one: "tirada", other: "tiradas" })}, prueba con un tablero más pequeño o dados de más caras.`,
  no_board_so_long: ({ rolls }) =>
    `Para que dure ${rolls} ${plural(Number(rolls), { one: "tirada", other: "tiradas" })}, prueba con un tablero más grande o dados de menos caras.`,

  board_file_too_large: ({ kib }) => `El archivo puede ocupar como máximo ${kib} KiB.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "El archivo está vacío.",
  not_a_square: ({ text }) => `«${text}» no es el número de una casilla.`,
  yaml_unreadable: "Esto no se puede leer como YAML ni como JSON.",
  yaml_more_follows: "Hay algo más después del final del tablero.",
  yaml_too_deep: "Esto tiene demasiados niveles anidados.",
  yaml_stray_comma: "Sobra una coma o un «---».",
  yaml_no_break_space: "Después de los dos puntos, pon un espacio normal, no uno de no separación.",
  yaml_tabs: "Haz la sangría con espacios, no con tabulaciones.",
  not_a_board: "Esto no es un tablero. Si es una tabla, su nombre debe terminar en «.csv».",
  unknown_key: ({ text }) => `No se reconoce «${text}».`,
  misspelt_key: ({ text, key }) => `No se reconoce «${text}». ¿Querías decir «${key}»?`,
  key_twice: ({ key }) => `«${key}» aparece dos veces.`,
  key_takes_one_value: ({ key }) => `«${key}» lleva un solo valor, no una lista.`,
  key_takes_squares: ({ key }) => `«${key}» lleva una lista de casillas, como [12, 33].`,
  key_takes_flag: ({ key, text }) => `«${key}» debe ser «true» o «false», no «${text}».`,
  key_takes_word: ({ key, text, words }) =>
    `«${key}» no puede ser «${text}». Usa uno de estos valores: ${words}.`,
  key_takes_side: ({ key, text }) => `«${key}» debe ser un número, no «${text}».`,
  key_not_utf8: ({ key }) => `No se puede leer «${key}». Guarda el archivo como UTF-8.`,
  dice_not_one_value: "En «dice», escribe algo como 2d6, que son dos dados de seis caras.",
  dice_unreadable: ({ text }) => `En «dice», escribe algo como 2d6, no «${text}».`,
  size_unreadable: ({ text }) => `«size» debe ser un número de casillas, no «${text}».`,
  size_against_sides: ({ size }) => `El tamaño ${size} no coincide con las columnas y las filas.`,
  size_between_grids: ({ size, below, above }) =>
    `No hay tableros de tamaño ${size}. Prueba con ${below} o con ${above}.`,
  size_beyond_grids: ({ size, nearest }) =>
    `No hay tableros de tamaño ${size}. Prueba con ${nearest}.`,
  size_is_a_side: ({ side, squares }) =>
    `«size» cuenta casillas: para ${side} × ${side}, escribe ${squares}.`,
  jump_needs_end: ({ from }) => `El salto desde el ${from} necesita una sola casilla de llegada.`,
  jump_of_other_kind: ({ text, key }) => `«${text}» no va en «${key}».`,
  snake_not_a_pair: "Cada serpiente necesita dos casillas, como [[16, 6]].",
  jump_not_a_pair: ({ key }) => `Cada elemento de «${key}» necesita dos casillas, como [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "La tabla no tiene saltos. Escribe uno en cada línea, como «38,9».",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) =>
    `«${text}» no encaja con los encabezados de la línea ${header}.`,
  line_opens_quote: ({ text }) => `Cierra las comillas en «${text}».`,
  line_snake_or_ladder: ({ text }) =>
    `¿«${text}» es una serpiente o una escalera? Titula su columna «Snake top» o «Ladder top».`,
  line_jump_or_comment: ({ text }) =>
    `¿«${text}» es un salto? Si lo es, quita el #. Si no, pon un espacio después del #.`,
  line_jump_or_title: ({ text, jump }) =>
    `¿«${text}» es un salto? Si lo es, escribe «${jump}». Si no, empieza la línea con #.`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `¿«${text}» es el tamaño, ${columns} × ${rows}? Si lo es, quítalo. Si no, escribe «${jump}».`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }) => `En total, se omitieron ${count} líneas o columnas.`,

  deck_too_large: ({ most, kib }) =>
    `El límite es de ${most} preguntas y ${kib} KiB. Repártelas en dos mazos.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8: "No se pueden leer las letras. Guarda el archivo como UTF-8 o como «CSV UTF-8».",
  deck_empty: "El archivo no tiene preguntas.",
  too_many_cells: ({ most }) => `Una fila puede tener hasta ${most} celdas.`,
  question_missing: "Hay respuestas, pero falta la pregunta.",
  question_too_long: ({ most }) => `Una pregunta puede tener hasta ${most} caracteres.`,
  answer_too_long: ({ most }) => `Una respuesta puede tener hasta ${most} caracteres.`,
  too_many_answers: ({ most }) => `Una pregunta puede tener hasta ${most} respuestas.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `«${text}» aparece como correcta y como incorrecta.`,
  no_such_answer_number: ({ text }) => `«${text}» no es el número de ninguna respuesta.`,
  no_such_answer_letter: "«ANSWER» debe indicar la letra de una de las respuestas de arriba.",
  no_answer_line: "Añade una línea como «ANSWER: A» después de las respuestas.",

  taken_for_title: "Esto se leyó como un título.",
  question_continued: "Esto se leyó como parte de la pregunta anterior.",
  first_answer_right: "Se tomó la primera respuesta como la correcta.",
  column_ignored: ({ name }) => `Se omitió la columna «${name}».`,
  column_of_wrong_answers: ({ name }) =>
    `La columna «${name}» se leyó como respuestas incorrectas.`,
  more_cells_than_header:
    'Aquí hay más celdas que encabezados. Pon entre comillas rectas (") las que lleven una coma.',
  asked_aloud: "Esta pregunta no tiene respuesta, así que la corregirán quienes jueguen.",
  more_notes: "Hay más líneas como esta.",
};

export const youngestText: Words["youngestText"] = {
  little: "Una partida mini, para peques",
  times: (times) => `${number(times)}×`,
  speed: (times) => `Velocidad: ${number(times)}×`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "Contar pasos",
  countHint: "Después de tirar, toca las casillas una a una para mover tu ficha.",
  readAloud: "Leer en voz alta",
  tapNext: "Toca la siguiente casilla",
  stepTo: (square) => `Ir al ${square}`,
  counted: (square, step, steps) => `En el ${square}. Paso ${step} de ${steps}.`,
};

export const keptText: Words["keptText"] = {
  shelf: "Tus tableros",
  unnamed: nSquares,
  ownBoard: "Un tablero hecho por ti.",
  unshelve: "Quitar de tus tableros",
  recent: "Partidas recientes",
  won: (winner, others) => `${winner} ganó contra ${list(others)}.`,
  played: (names) => `${plural(names.length, { one: "Jugó", other: "Jugaron" })} ${list(names)}.`,
  forget: "Olvidar estas partidas",
};
