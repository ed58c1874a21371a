// French.
import { type Board, ErrorCode, type Jump, type Prospect } from "@ladders/client/proto";
import { intl } from "../intl";
import type { Words } from "../languages";
import type { Values } from "../reasons";

// A no-break space (U+00A0) goes before ! ? : ; and inside « ».
const { count, list, nth, number, percent, plural } = intl<"one" | "other">("fr");

const sentences = (all: string[]): string => all.join(" ");

const phrases = (all: string[]): string => all.join(", ");

// "1er" and "1re" would give a player a gender. So a rank is "n° 1", or agrees with "place".
const rank = (place: number): string => `n° ${place}`;
const ordinal = (place: number): string => nth(place, { one: "#re", other: "#e" });

/** "de Bo", but "d’Ada". H and Y keep "de", as in "de Hibou" and "de Yanis". */
const de = (name: string): string =>
  /^[aeiou]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;

const cases = (n: number): string => count(n, { one: "# case", other: "# cases" });
const des = (n: number): string => count(n, { one: "# dé", other: "# dés" });
const lancers = (n: number): string => count(n, { one: "# lancer", other: "# lancers" });
const minutes = (n: number): string => count(n, { one: "# minute", other: "# minutes" });
const secondes = (n: number): string => count(n, { one: "# seconde", other: "# secondes" });
const joueurs = (n: number): string => count(n, { one: "# joueur", other: "# joueurs" });
const questions = (n: number): string => count(n, { one: "# question", other: "# questions" });
const erreurs = (n: number): string => count(n, { one: "# erreur", other: "# erreurs" });

/** "Ada a" or "Ada et Bo ont". Verbs that take "être" would give players a gender. */
const ont = (names: string[]): string =>
  `${list(names)} ${plural(names.length, { one: "a", other: "ont" })}`;

const jumps = (all: Jump[]): string =>
  phrases(all.map(({ from, to }) => `de ${from} à ${to}`)) || "il n’y en a pas";

const odds = (chance: number): string =>
  percent(Math.min(Math.max(Math.round(chance * 100), 1), 99) / 100);

const GESTURES = ["", "Coucou", "Bravo", "Ha ha", "Waouh", "Snif", "Bonne chance"];
const LEVELS = ["Normal", "Facile", "Normal", "Expert"];

const PRESETS = {
  Arcade: "Arcade",
  Classic: "Classique",
  Little: "Mini",
  Party: "Fête",
  Tactics: "Tactique",
};

function option(prospect: Prospect, from: number, bumped: string[]): string {
  const { distance, lands, ends, rollsAgain, owesTurn } = prospect;
  const parts = [
    `Avancer de ${distance}`,
    lands === from && ends === from ? `mais rester case ${from}` : `jusqu’à la case ${lands}`,
    ends !== lands && `puis ${ends > lands ? "monter" : "descendre"} à la case ${ends}`,
    bumped.length > 0 && `et éjecter ${list(bumped)}`,
    rollsAgain && "et rejouer",
    owesTurn && "et passer un tour",
  ];
  return phrases(parts.filter((part) => part !== false));
}

const noSuchRoom = "Aucun salon n’a ce code. Il est peut-être mal tapé, ou le salon a expiré.";
const hostOnly = "C’est réservé à l’hôte.";
const paused = "La partie est en pause.";
const tooFast = "Ça fait beaucoup d’un coup. Réessaie dans un instant.";
const busy = "Le serveur est occupé. Réessaie un peu plus tard.";
const roomEnded = "Ce salon n’existe plus.";
const namesGiven = "Ici, les noms sont donnés par le jeu.";

export const text: Words["text"] = {
  language: "fr",
  title: "Serpents et échelles",
  sentences,
  phrases,
  play: "Jouer",
  pause: "Pause",
  goOn: "Reprendre",
  leave: "Quitter",
  home: "Retour à l’accueil",
  close: "Fermer",
  done: "OK",
  tryAgain: "Réessayer",
  copied: "Copié",
  fewer: (what) => `${what} : moins`,
  more: (what) => `${what} : plus`,
  connecting: "Un instant…",
  unreachable: "Le serveur ne répond pas. Vérifie ta connexion et réessaie.",
  unreachableYet: "Le serveur ne répond pas. On réessaie…",
  interruption: {
    offline: "Reconnexion…",
    outage: "Le serveur ne peut rien enregistrer pour l’instant. La partie reprendra toute seule.",
  },
  outdated: {
    client: "Ce salon suit des règles plus récentes que cette page.",
    server: "Ce serveur est trop ancien pour ces règles : il ne les appliquerait pas.",
  },
  refusals: {
    [ErrorCode.NO_SUCH_ROOM]: noSuchRoom,
    [ErrorCode.ROOM_FULL]: "Ce salon est complet : tu peux seulement regarder.",
    [ErrorCode.ROOM_CLOSED]: "Ce salon n’accepte plus personne : tu peux seulement regarder.",
    [ErrorCode.BAD_TOKEN]: "Ce salon a expiré.",
    [ErrorCode.NOT_HOST]: hostOnly,
    [ErrorCode.PAUSED]: paused,
    [ErrorCode.RATE_LIMITED]: tooFast,
    [ErrorCode.BUSY]: busy,
    [ErrorCode.REPLACED]: "Ta partie continue dans un autre onglet.",
    [ErrorCode.REMOVED]: "L’hôte t’a retiré ta place dans ce salon. Tu peux seulement regarder.",
    [ErrorCode.ROOM_ENDED]: roomEnded,
  },
  notice: { useThisTab: "La reprendre ici", someoneElse: "Entrer sous un autre nom" },

  offeredNames: [
    "Loutre",
    "Panda",
    "Tigre",
    "Koala",
    "Colibri",
    "Zèbre",
    "Lama",
    "Gecko",
    "Lapin",
    "Dauphin",
    "Castor",
    "Renard",
    "Hibou",
    "Lynx",
    "Écureuil",
    "Caribou",
    "Toucan",
    "Aigle",
    "Chaton",
    "Abeille",
  ],
  looks: {
    yours: "Ton nom",
  },

  welcome: {
    solo: "Solo",
    multiplayer: "À plusieurs",
    continue: "Reprendre la partie",
    continueGroup: "Retrouver ta classe",
  },
  join: {
    placeholder: "Code",
    needCode: "Tape d’abord le code du salon.",
    join: "Entrer",
    watch: "Regarder",
  },
  boards: {
    board: "Plateau",
    presets: PRESETS,
  },
  summary: {
    squares: (squares) => cases(squares),
    dice: (dice, sides) => `${des(dice)}${sides === 6 ? "" : ` à ${sides} faces`}`,
    choice: "coup au choix",
    enter: (sides) => `un ${sides} pour partir`,
    thirdIsLost: "le troisième de suite est perdu",
    thirdGoesBack: "le troisième de suite renvoie au départ",
    places: "on continue pour le classement",
  },
  levels: {
    label: "Niveau des robots",
    ofNewBots: "Niveau des nouveaux robots",
    names: LEVELS,
    is: (level) => `Nouveaux robots : ${LEVELS[level]}`,
  },

  invite: {
    code: "Code du salon",
    copy: "Copier le lien",
    watchLink: "Copier un lien pour regarder",
    watchLinkCopied: "Lien copié. Il sert seulement à regarder.",
    qr: "QR code du lien d’invitation",
    loopback:
      "Ce lien ne marche que sur cet ordinateur. Pour inviter les téléphones de ton Wi-Fi, lance le serveur avec",
    lanCommand: "--lan",
  },
  lobby: {
    title: "Salle d’attente",
    changeBoard: "Autre plateau",
    seats: "Places",
    turnTime: "Temps par tour",
    limit: (seconds) => (seconds ? `${seconds} s` : "Illimité"),
    limitIs: (seconds) => `Temps par tour : ${seconds ? `${seconds} s` : "illimité"}`,
    givenNames: "Un nom d’animal pour tout le monde",
    botsFill: "Des robots prendront les places libres.",
    waiting: "L’hôte va lancer la partie",
    startsIn: (seconds) => (seconds ? `Départ dans ${seconds}…` : "C’est parti…"),
    lastGame: "Dernière partie",
  },
  seats: {
    list: "Places",
    empty: "Place libre",
    addBot: "Ajouter un robot",
    addPerson: "Ajouter quelqu’un sur cet appareil",
    dress: "Nom et pion",
    remove: (seat) => `Retirer la place ${seat}`,
    admit: "Accepter de nouveaux joueurs",
    takeSeat: "Prendre place",
    newRoom: "Autre salon, même plateau",
    shares: (names) => `Partage un appareil avec ${list(names)}`,
    resetName: (seat) => `Réinitialiser le nom de la place ${seat}`,
    removed: "Accès retiré",
    readmit: "Laisser revenir",
    seatlessHost: (isThis, away) =>
      `Hôte : ${isThis ? "cet écran" : "la télé"}${away ? ", hors ligne" : ""}`,
  },
  confirm: {
    cancel: "Annuler",
    restart: {
      title: "Refaire la partie ?",
      sentence: "Personne ne gagnera cette partie.",
      verb: "Refaire",
    },
    leave: (alone, seats) => ({
      title: "Quitter la partie ?",
      sentence: alone
        ? "Tu ne pourras pas la reprendre."
        : seats
          ? plural(seats, {
              one: "Tu perdras ta place dans cette partie.",
              other: "Vous perdrez vos places dans cette partie.",
            })
          : "Cet écran ne sera plus l’hôte.",
      verb: "Quitter",
    }),
    leaveClass: {
      title: "Quitter la classe ?",
      sentence: "Si tu reviens, tes résultats repartiront de zéro.",
    },
    remove: (names, underWay, mine) => ({
      title: names.length > 1 ? "Retirer ces personnes ?" : "Retirer cette personne ?",
      sentence: [
        names.length > 1
          ? `${list(names)} partagent un appareil et partiront donc ensemble.`
          : `${list(names)} ne jouera plus dans cette partie.`,
        underWay &&
          (names.length > 1 ? "Des robots prendront leurs places." : "Un robot prendra sa place."),
        !mine &&
          (names.length > 1
            ? "Ces personnes pourront seulement regarder, sauf si tu les laisses revenir."
            : "Cette personne pourra seulement regarder, sauf si tu la laisses revenir."),
      ]
        .filter(Boolean)
        .join(" "),
      verb: "Retirer",
    }),
  },
  news: {
    joined: (names) => `${ont(names)} rejoint la partie.`,
    left: (names) => `${ont(names)} quitté le salon.`,
    satOut: (names) => `Cette partie se joue sans ${list(names)}.`,
    removed: (names) => `L’hôte a retiré ${list(names)} de la partie.`,
    readmitted: (name) => `L’hôte autorise ${name} à revenir.`,
    called: (seat, name) => `La place ${seat} est maintenant au nom ${de(name)}.`,
    renamed: (seat, name) => `Place ${seat} : l’hôte a changé le nom en ${name}.`,
    givenNames: (given) =>
      given ? "L’hôte laisse le jeu choisir les noms." : "Tout le monde peut choisir son nom.",
    hosts: (name) => `${name ?? "La télé"} est maintenant l’hôte.`,
    youHost: "Maintenant, c’est toi l’hôte.",
    noHost: "Le salon n’a plus d’hôte.",
    hostAway: (away) => (away ? "L’hôte n’est pas là." : "L’hôte est de retour."),
    closed: (closed) => `L’hôte a ${closed ? "fermé" : "ouvert"} le salon aux nouveaux joueurs.`,
    limit: (seconds) =>
      seconds
        ? `Un tour est maintenant limité à ${seconds} s.`
        : "Le temps par tour n’est plus limité.",
    variant: (sameBoard) => `L’hôte a changé ${sameBoard ? "les règles" : "le plateau"}.`,
    restarted: (name) => `${name ?? "L’hôte"} a recommencé la partie.`,
    rematch: (name) => `${name ?? "L’hôte"} a lancé une revanche.`,
    wantsRematch: (name) => `${name} propose une revanche.`,
    covered: "Un robot a joué pour toi pendant ton absence.",
    reopened: "Le salon est passé à une nouvelle partie.",
  },
  players: {
    you: "Toi",
    host: "Hôte",
    away: "Pas là",
    bot: "Robot",
    program: "Programme",
    covered: "Un robot joue",
    left: "A quitté",
    owes: "Passe un tour",
    wins: (n) => count(n, { one: "# victoire", other: "# victoires" }),
    place: rank,
    square: "sur la case ",
    watching: (n) => `Public : ${n}`,
    chance: (chance, exact) => `${exact ? "" : "~"}${odds(chance)}`,
    toWin: " de chances",
    chanceTitle: (exact) => (exact ? "Chances de gagner" : "Chances de gagner estimées"),
    emote: (name, gesture) => `${name} : ${GESTURES[gesture] ?? ""}`,
  },
  game: {
    roll: "Lancer",
    log: "Ce qui s’est passé",
    board: (squares, { ladders, snakes }) =>
      `Un plateau de ${cases(squares)}. Échelles : ${jumps(ladders)}. Serpents : ${jumps(snakes)}.`,
    ready: "À vos marques…",
    whoStarts: "Qui commence ?",
    starts: (name) => `${name} commence !`,
    yourTurn: "À toi !",
    titleOnTurn: "À toi ! · Serpents et échelles",
    turnOf: (name) => `Au tour ${de(name)}`,
    yourChoice: "Choisis ton coup !",
    choiceOf: (name) => `${name} choisit son coup`,
    options: "Coups possibles",
    option,
    thrown: (name, dice, options) =>
      `${name} a fait ${list(dice)}. ${options.join(". Ou bien : ")}.`,
    secondsLeft: (seconds) => `Il reste ${secondes(seconds)}`,
    paused: "En pause",
    isPaused: paused,
    asleep: "Personne n’est là",
    over: "Partie terminée",
    hostIs: (name) => `Hôte : ${name}`,
    emotes: "Réactions",
    gestures: GESTURES,
  },
  settings: {
    title: "Réglages",
    sound: "Son",
    tutorial: "Tutoriel",
    tutorialTitle: "Comment jouer",
    // "Recommencer" is too wide, and "Relancer" would mean rolling again.
    restart: "Refaire",
    hostRestarts: "Recommencer une partie en cours est réservé à l’hôte.",
    chances: "Voir les chances de gagner",
    language: "Langue",
    licences: "Licences",
  },

  result: {
    title: "Résultat",
    winner: (name) => `${name} a gagné !`,
    noWinner: "Personne ne gagne cette fois",
    timeUp: "Temps écoulé !",
    rolls: (n) => `après ${lancers(n)}`,
    places: "Classement",
    score: "Victoires",
    seeBoard: "Voir le plateau",
    replay: "Revoir",
    rematch: "Revanche",
    playAgain: "Rejouer",
    roundOver: "Cette manche est terminée. L’hôte lancera la suivante.",
    agreed: (names, asked) =>
      `${list(names)} ${plural(names.length, { one: "veut", other: "veulent" })} rejouer. ${asked ? "Et toi ?" : "On attend les autres."}`,
    lobbyOpen: "La salle d’attente est ouverte pour la partie suivante.",
    nextBegun: "La partie suivante a commencé.",
    toNext: "Partie suivante",
  },
  chart: {
    title: "Les chances au fil de la partie",
    chart: (rolls) => `Graphique des chances de gagner de chaque joueur, sur ${lancers(rolls)}`,
    lowest: (name, chance) => `À un moment, ${name} n’avait que ${odds(chance)} de chances.`,
  },
  check: {
    checking: "Vérification des dés…",
    failed: "Dés non vérifiés : réessayer",
    lost: "Dés non vérifiés : relevé perdu",
    verdicts: {
      verified: "Dés vérifiés",
      consistent: "Dés cohérents",
      forged: "Dés truqués",
      unsupported: "Dés non vérifiés : partie trop récente",
    },
  },
};

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return `un ${total}`;
  return distance ? `${list(dice)}, et choisit ${distance}` : `${list(dice)}, soit ${total}`;
}

export const narration: Words["narration"] = {
  starts: (name, spun) => (spun ? `La roue a choisi : ${name} commence.` : `${name} commence.`),
  covered: (name) => `Un robot joue pour ${name}.`,
  rolls: (name, dice, distance) => `${name} fait ${thrown(dice, distance)}.`,
  keptOut: (sides) => `Il faut un ${sides} pour partir.`,
  thirdStays: (on) => `Trois fois de suite ! On reste case ${on}.`,
  thirdGoesBack: "Trois fois de suite ! Retour au départ.",
  walk: (from, to) => `On va de ${from} à ${to}.`,
  bounce: (from, to) =>
    from === to
      ? `Trop loin ! On revient case ${to}.`
      : `Trop loin ! On rebondit de ${from} à ${to}.`,
  stay: (_, on) => `Trop loin ! On reste case ${on}.`,
  ladder: (from, to) => `Youpi ! Une échelle ! On grimpe de ${from} à ${to}.`,
  snake: (from, to) => `Oups ! Un serpent ! On glisse de ${from} à ${to}.`,
  miss: (_, on) => `Oh non ! La case ${on} fait passer un tour.`,
  bump: (name) => `Boum ! ${name} retourne au départ.`,
  doubleMove: "On avance deux fois !",
  again: (name) => `${name} rejoue.`,
  finished: (name) => `${name} atteint l’arrivée !`,
  skipped: (name) => `${name} passe son tour.`,
  notShown: (moves) =>
    count(moves, { one: "# coup n’est pas affiché.", other: "# coups ne sont pas affichés." }),
  standsOn: (name, square) =>
    square ? `${name} est sur la case ${square}.` : `${name} est au départ.`,
  wins: (name) => `${name} gagne la partie !`,
  placed: (name, place) => `${name} termine à la ${ordinal(place)} place.`,
  timeUp: "Le temps est écoulé.",
  noWinner: "La partie se termine, et personne ne gagne.",
};

type Throw = Parameters<Words["ruleText"]["extraTurn"]["lesson"]>[0];

function throwName({ doubles, dice, sides }: Throw): string {
  if (doubles) return dice === 2 ? "un double" : "le même nombre avec chaque dé";
  return dice > 1 ? `un ${sides} avec chaque dé` : `un ${sides}`;
}

export const ruleText: Words["ruleText"] = {
  dice: { label: "Dés" },
  sides: { label: "Faces" },
  choice: { label: "Choisir un des dés, ou leur somme" },
  overshoot: {
    label: "Si on dépasse l’arrivée",
    stay: "Rester",
    bounce: "Rebondir",
    win: "Gagner",
    bounceLesson: "Si ton lancer dépasse l’arrivée, tu rebondis et tu recules.",
    stayLesson: (oneDie) =>
      `Si ton lancer dépasse l’arrivée, tu ne bouges pas.${oneDie ? " Tout près du but, tu ne lances qu’un dé." : ""}`,
  },
  extraTurn: {
    label: "Rejouer",
    lesson: (what) => `Si tu fais ${throwName(what)}, tu rejoues.`,
  },
  thirdInARow: {
    label: "Le troisième de suite",
    counts: "Compte",
    loseTurn: "Est perdu",
    backToStart: "Retour au départ",
    lesson: (what, back) =>
      `Si tu fais ${throwName(what)} trois fois de suite, ${back ? "tu retournes au départ" : "le troisième lancer est perdu"}.`,
  },
  enter: {
    label: "Ne partir qu’avec le nombre maximal",
    lesson: (dice, sides) =>
      `Il te faut un ${sides}${dice > 1 ? " sur l’un des dés" : ""} pour quitter le départ.`,
  },
  places: {
    label: "Continuer pour le classement",
    lesson: "Quand quelqu’un gagne, les autres continuent pour le classement.",
  },
  doubleMove: {
    label: "Avancer deux fois",
    lesson: (what) => `Si tu fais ${throwName(what)}, tu avances deux fois.`,
  },
  collisions: {
    label: "Éjecter les autres pions",
    lesson: "Si tu tombes sur un autre pion, il retourne au départ.",
  },
  firstPlayer: { label: "Une roue choisit qui commence", lesson: "La roue choisit qui commence." },
};

export const triggerText: Words["triggerText"] = {
  never: "Jamais",
  top: (dice, sides) => (dice > 1 ? `Que des ${sides}` : `Sur un ${sides}`),
  doubles: "Doubles",
};

export const lessonText: Words["lessonText"] = {
  move: (dice) =>
    dice > 1
      ? "Lance les dés, additionne-les et avance d’autant de cases."
      : "Lance le dé et avance du nombre de cases indiqué.",
  choose: "Lance deux dés. Avance avec un seul, ou avec la somme des deux : à toi de choisir !",
  ladder: "Tu arrives au pied d’une échelle ? Hop, tu grimpes !",
  snake: "Tu tombes sur la tête d’un serpent ? Tu glisses jusqu’à sa queue.",
  win: (last, orPast) =>
    orPast
      ? `Pour gagner, atteins ou dépasse la case ${last} avant les autres.`
      : `Pour gagner, arrive pile sur la case ${last} avant les autres.`,
  extraSquare: "Si tu t’arrêtes sur ce symbole, tu rejoues.",
  missedSquare: "Si tu t’arrêtes sur ce symbole, tu passes un tour.",
};

const COLOURS = ["", "rouge", "bleu", "jaune", "vert", "violet", "orange"];
const FEMININE_COLOURS = ["", "rouge", "bleue", "jaune", "verte", "violette", "orange"];
const PIECES = ["", "Pion", "Cavalier", "Tour", "Fou", "Reine", "Roi"];
const FEMININE_PIECES = [3, 5];

export const looksText: Words["looksText"] = {
  ofSeat: (seat) => `Nom ${seat}`,
  change: (whose) => `Choisir un pion (${whose})`,
  piece: "Pion",
  outfit: (colour, piece) =>
    `${PIECES[piece]} ${(FEMININE_PIECES.includes(piece) ? FEMININE_COLOURS : COLOURS)[colour]}`,
  nameless: namesGiven,
  tooLong: (fitted) => `Trop long. Ce sera « ${fitted} ».`,
};

export const choicesText: Words["choicesText"] = {
  choices: "Choix",
  against: "Contre",
  bots: (n) => count(n, { one: "# robot", other: "# robots" }),
  justWatch: "Voir",
  how: "Avec qui",
  ways: {
    device: "Même écran",
    room: "Créer salon",
    class: "En classe",
    join: "Entrer",
    quick: "Partie rapide",
  },
  howMany: "Combien",
  people: (n) => joueurs(n),
  quick:
    "Joue avec d’autres personnes qui cherchent une partie. Après dix secondes, des robots prennent les places libres.",
  class:
    "Jusqu’à 200 personnes entrent par le même lien et sont réparties par tables. Cet écran les montre toutes.",
  tableSize: "Places par table",
  listed: "Salon public, ouvert à tous",
  tv: "Cet écran sert juste de télé",
};

export const roomListText: Words["roomListText"] = {
  listed: "Salons publics",
  none: "Aucun salon public pour l’instant.",
  free: (seats, closed, begun) =>
    `${closed ? "Fermé" : seats ? count(seats, { one: "# place libre", other: "# places libres" }) : "Complet"}${begun ? ", en cours" : ""}`,
};

export const liveText: Words["liveText"] = {
  watch: "Regarder une partie en direct",
  another: "Autre partie",
  noOther: "C’est la seule partie pour l’instant.",
  none: "Aucune partie publique pour l’instant. La prochaine s’affichera ici dès qu’elle commencera.",
};

export const boardsText: Words["boardsText"] = {
  presets: {
    arcade: { name: PRESETS.Arcade, blurb: "Un six fait rejouer. Gare au dernier serpent !" },
    classic: { name: PRESETS.Classic, blurb: "Un dé, et pas de surprises." },
    party: { name: PRESETS.Party, blurb: "Deux dés, des pions éjectés, des cases spéciales." },
    tactics: { name: PRESETS.Tactics, blurb: "Deux dés, et tu choisis ton coup." },
    little: { name: PRESETS.Little, blurb: "Trente cases, pour les plus petits." },
  },
  own: { name: "Tel quel", blurb: "Le plateau et les règles de ce salon." },
  custom: "À ta façon.",
  more: "Plus",
  preview: "Le plateau choisi",
  size: "Cases",
  shuffle: "Mélanger",
  length: (rolls) => `Environ ${lancers(rolls)} jusqu’en haut.`,
  editor: "Crée ton plateau",
  editThis: "L’ouvrir dans l’éditeur",
};

export const replayText: Words["replayText"] = {
  play: "Lecture",
  missing:
    "Ce lien ne mène à aucune partie terminée. Elle est peut-être en cours, ou trop ancienne pour être conservée.",
  lost: "Le relevé de cette partie est perdu : ce que le serveur en a gardé est endommagé.",
  slider: "Moment de la partie",
  position: (roll, rolls) => `Lancer ${roll} sur ${rolls}`,
  speed: "Vitesse",
  times: (speed) => `×${number(speed)}`,
};

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "environ "}${count(Number(all.toFixed(all < 1 ? 1 : 0)), { one: "# point", other: "# points" })}`;
}

export const reviewText: Words["reviewText"] = {
  title: "Les choix qui ont coûté le plus cher",
  waiting: "Analyse des choix…",
  failed: "Impossible d’analyser les choix pour l’instant.",
  unit: "Un point, c’est 1 % de chances de gagner.",
  mistake: (name, { roll, distance, best, cost }, exact) =>
    `Au lancer ${roll}, ${name} a choisi ${distance}. Choisir ${best} valait ${points(cost, exact)} de plus.`,
  flawless: (names) =>
    `${list(names)} ${plural(names.length, { one: "n’a", other: "n’ont" })} fait aucun choix coûteux.`,
  goTo: (name, roll) => `Le choix le plus coûteux ${de(name)}, au lancer ${roll}`,
};

export const verdictText: Words["verdictText"] = {
  reasons: {
    unsupported:
      "Le relevé de cette partie est d’une version trop récente : cette page ne peut pas le vérifier.",
    verified:
      "Tous les lancers sont corrects, et cet appareil a aidé à secouer les dés. Le serveur n’a pas pu les choisir.",
    noStir:
      "Tous les lancers correspondent au secret scellé par le serveur. Rien n’indique que cet appareil a aidé à secouer les dés : il ne peut donc rien garantir de plus.",
    leftOut:
      "Tous les lancers correspondent au secret scellé par le serveur. Mais une contribution de cet appareil a été écartée : le serveur aurait donc pu choisir les lancers.",
  },
  faults: {
    malformed: "Le relevé est incomplet, ou dans un format que cette page ne connaît pas.",
    commitment: "Ce relevé n’est pas celui de la partie dont cet appareil a vu le sceau.",
    secret: "Le secret révélé par le serveur n’est pas celui qu’il avait scellé.",
    setup: "Le plateau, les règles ou les places ont changé après avoir été fixés.",
    first: "Ce n’est pas la bonne personne qui a commencé.",
    stirs: "Les contributions du relevé ne sont pas celles du début de la partie.",
    strayStir:
      "Une contribution aux dés n’est pas dans le bon ordre, ou vient de quelqu’un qui n’avait pas de place.",
    die: (roll, face, due) =>
      `Le lancer ${roll} a donné ${face}, alors que le secret donne ${due}.`,
    move: (roll) => `Le lancer ${roll} du relevé n’est pas celui que cet appareil a vu.`,
    distance: (roll) => `Le lancer ${roll} n’a été joué ni avec l’un des dés ni avec leur somme.`,
    end: "Le relevé ne se termine pas comme la partie.",
  },
  how: "Avant la partie, le serveur a scellé un secret. Puis l’appareil de chaque joueur y a ajouté ses propres nombres au hasard. Chaque lancer découle des deux. Maintenant que le secret est révélé, cet appareil a recalculé tous les lancers.",
  limits:
    "La personne qui gère le serveur pourrait tout de même prévoir les lancers, abandonner une partie, ou prendre une place et essayer des contributions jusqu’à en trouver une qui l’arrange. C’est aussi elle qui fournit cette page.",
  command:
    "Pour une vérification qui ne dépend pas de cette page, et qui couvre aussi chaque déplacement :",
  copyLink: "Copier le lien de la partie",
};

export const tableText: Words["tableText"] = {
  table: (number) => `Table ${number}`,
  round: (number) => `Manche ${number}`,
  clock: (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
  timeLeft: (seconds) =>
    `Il reste ${minutes(Math.floor(seconds / 60))} et ${secondes(seconds % 60)}`,
  placesSoFar: (name, places) => `Classement ${de(name)} : ${phrases(places.map(rank))}.`,
  name: {
    ask: "Comment t’appelles-tu ?",
    accept: "C’est moi",
    change: "Changer de nom",
  },
  companion: {
    name: "Son nom",
    add: "Ajouter",
    willMove: "Cette table est complète : vous irez ensemble à une autre.",
    notNow:
      "Cette table est complète, et en changer te ferait perdre ta partie ou tes résultats. L’autre personne peut entrer depuis un autre appareil.",
    closed: "L’hôte a fermé la classe aux nouveaux joueurs.",
  },
};

export const wallText: Words["wallText"] = {
  title: "Toute la classe",
  ended: "Cette classe est terminée. Les noms et les résultats ont été supprimés.",
  notHost: "Ce lien d’hôte n’est pas le bon, alors tu peux seulement regarder.",
  noSeat: {
    [ErrorCode.ROOM_FULL]: "Cette classe est complète : tu peux seulement regarder.",
    [ErrorCode.ROOM_CLOSED]: "Cette classe n’accepte plus personne : tu peux seulement regarder.",
    [ErrorCode.REMOVED]:
      "L’hôte t’a retiré ta place dans cette classe. Tu peux seulement regarder.",
  },
  tables: "Tables",
  allTables: "Toutes les tables",
  nobodyYet: "Les noms s’afficheront ici au fil des arrivées.",
  here: (people) => joueurs(people),
  roundOver: (number) => `La manche ${number} est terminée`,
  invite: {
    title: "Comment entrer",
    closed: "Fermée aux nouveaux joueurs",
  },
  status: {
    empty: "Vide",
    starting: "Départ…",
    timeUp: "Temps écoulé",
    finished: "Fini",
    asleep: "Hors ligne",
    waited: (seconds) =>
      `Attente ${seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`}`,
  },
  controls: {
    label: "Commandes",
    start: "Démarrer",
    endRound: "Finir la manche",
    nextRound: "Manche suivante",
    people: "Joueurs",
    results: "Résultats",
    options: "Options",
  },
  endRound: {
    title: "Finir la manche ?",
    sentence: (games) =>
      `${count(games, { one: "# partie va", other: "# parties vont" })} s’arrêter maintenant, avec un classement selon les cases atteintes.`,
  },
  nextRound: {
    title: "Passer à la manche suivante ?",
    sentence: (games) =>
      `${count(games, { one: "# partie est", other: "# parties sont" })} encore en cours. On peut classer les joueurs selon les cases atteintes.`,
    rank: "Classer",
    drop: "Ne pas compter",
  },
  people: {
    none: "Il n’y a encore personne.",
    rename: (name) => `Renommer ${name}`,
    newName: "Nouveau nom",
    save: "Renommer",
    reset: "Donner un nom d’animal",
    remove: (name) => `Retirer ${name}`,
    forget: (name) => `Supprimer les résultats ${de(name)}`,
    forgetTitle: "Supprimer ces résultats ?",
    forgetSentence: (name) => `Les parties ${de(name)} ne figureront plus dans les résultats.`,
    forgetVerb: "Supprimer",
  },
  options: {
    roundTime: "Minutes par manche",
    minutes: (seconds) => (seconds ? number(Math.round(seconds / 6) / 10) : "Illimité"),
    fromNow: "Une nouvelle limite compte à partir de maintenant.",
    tableSize: "Places par table",
    hostLink: "Être l’hôte sur un autre appareil",
    endGroup: "Terminer la classe",
  },
  hostLink: {
    warning:
      "Toute personne qui ouvre ce lien a les mêmes droits que toi. Ne l’affiche pas si d’autres peuvent voir cet écran.",
    show: "Afficher son QR code",
    copy: "Copier le lien d’hôte",
    notCopied: "Ce navigateur n’a pas pu copier le lien.",
    qr: "QR code du lien d’hôte",
  },
  endGroup: {
    title: "Terminer la classe ?",
    sentence:
      "Toutes les parties s’arrêteront, et tous les noms et résultats seront supprimés. Pour garder les résultats, télécharge-les d’abord.",
  },
  results: {
    none: "Les résultats s’afficheront dès qu’une partie sera terminée.",
    download: "Télécharger pour un tableur",
    file: (code) => `serpents-et-echelles-${code}.csv`,
    name: "Nom",
    table: "Table",
    games: "Parties",
    wins: "Victoires",
    places: (places) => phrases(places.map(rank)),
  },
};

const atLine = (message: string, line?: number): string =>
  line ? `Ligne ${line} : ${message}` : message;

const jumpName = ({ from, to }: Pick<Jump, "from" | "to">): string =>
  `${from > to ? "serpent" : "échelle"} de ${from} à ${to}`;

const theJump = (jump: Pick<Jump, "from" | "to">): string =>
  `${jump.from > jump.to ? "le " : "l’"}${jumpName(jump)}`;

const marks = { extra: "symbole « Rejoue »", missed: "symbole « Passe un tour »" };

const contents = ({ ladders, snakes }: Pick<Board, "ladders" | "snakes">): string =>
  `${count(ladders.length, { one: "# échelle", other: "# échelles" })}, ${count(snakes.length, { one: "# serpent", other: "# serpents" })}`;

export const editorText: Words["editorText"] = {
  title: "Ton plateau",
  back: "Retour",
  undo: "Annuler",
  redo: "Rétablir",
  undone: "Action annulée.",
  redone: "Action rétablie.",

  tools: { jump: "Tracer", extra: "Rejoue", missed: "Passe un tour", erase: "Effacer" },
  hints: {
    jump: "Glisse vers le haut pour une échelle, vers le bas pour un serpent.",
    extra: "Choisis les cases qui font rejouer.",
    missed: "Choisis les cases qui font passer un tour.",
    erase: "Choisis le serpent, l’échelle ou le symbole à effacer.",
  },
  touchHint:
    "Touche les deux bouts d’un serpent ou d’une échelle, ou maintiens le doigt et glisse.",
  keys: "Les flèches servent à se déplacer, Entrée choisit une case, Échap annule et Suppr efface.",
  squares: "Cases",
  square: (square) => `Case ${square}`,
  jump: jumpName,
  marks,
  atFault: "rend le plateau injouable",
  started: (square) => `Début sur la case ${square}. Choisis maintenant l’autre bout.`,
  cancelled: "Rien n’a été tracé.",
  addedJump: (jump) => `Tu as ajouté ${theJump(jump)}.`,
  erasedJump: (jump) => `Tu as effacé ${theJump(jump)}.`,
  addedMark: (kind, square) => `Tu as ajouté le ${marks[kind]} sur la case ${square}.`,
  erasedMark: (kind, square) => `Tu as effacé le ${marks[kind]} de la case ${square}.`,
  nothingToErase: (square) => `Il n’y a rien sur la case ${square}.`,

  verdict: "Durée d’une partie",
  judging: "Calcul de la durée d’une partie…",
  unjudged: "Pas encore vérifié",
  unplayable: "Ce plateau est injouable",
  unplayableBecause: (problem) => `Ce plateau est injouable. ${problem}`,
  meanRolls: (rolls) => `Environ ${lancers(rolls)} pour finir`,
  spread: (median, least) => `Une fois sur deux, ${median} ou moins. Au mieux, ${least}.`,
  minutes: (n) => `Compte ${minutes(n)} pour deux joueurs.`,

  actions: "Utiliser ce plateau",
  play: "Créer un salon",
  open: "Ouvrir",
  save: "Sauver",
  share: "Partager",
  print: "Imprimer",
  fileStem: "plateau",
  opened: (file, notes) => sentences([`Tu as ouvert « ${file} ».`, ...(notes ?? [])]),
  readAsSize: (line, { columns, rows }) =>
    `La ligne ${line} a été lue comme la taille du plateau : ${columns} × ${rows}.`,
  saved: (file) => `Enregistré sous le nom ${file}.`,
  problem: atLine,
  tooSmall: (file, needed, squares, line) =>
    atLine(
      `Pour ${file}, il faut un plateau d’au moins ${cases(needed)}, et celui-ci en a ${squares}.`,
      line,
    ),
  enlarge: ({ columns, rows }) => `Agrandir à ${columns} × ${rows} et ouvrir`,
  dismiss: "Fermer",
  shareTitle: "Partager ce plateau",
  shareHint:
    "Le lien contient tout le plateau et ses règles. Chaque personne qui l’ouvre en reçoit sa propre copie.",
  link: "Lien vers ce plateau",
  copyLink: "Copier le lien",
  openedLink: "Tu as ouvert un plateau partagé. « Annuler » fait revenir celui d’avant.",
  brokenLink: "Ce lien ne contient aucun plateau. Il a peut-être été coupé : redemande-le.",

  ideas: "Modèles",
  aim: "Durée en minutes",
  anyLength: "Libre",
  generate: "Générer",
  generated: (n) => `Celui-ci dure environ ${minutes(n)}.`,
  outOfReach: (wanted, usual) =>
    `Aucun plateau d’environ ${minutes(wanted)} n’a été trouvé. Avec cette taille et ces règles, il faut plutôt compter ${minutes(usual)}. Essaie ${wanted > usual ? "un plateau plus grand ou des dés avec moins de faces" : "un plateau plus petit ou des dés avec plus de faces"}.`,
  overtaken: "Rien n’a été généré, car le plateau ou ses règles ont changé entre-temps.",
  clear: "Vide",
  replaced: "« Annuler » fait revenir le plateau d’avant.",
  recent: "Autres onglets et visites précédentes",
  openRecent: ({ name, columns, rows, snakes, ladders }) =>
    `Revenir ${name ? `au plateau « ${name} »` : "à un plateau"} : ${columns} sur ${rows}, ${contents({ ladders, snakes })}`,

  board: (squares) => `Plateau de ${cases(squares)}`,
  name: "Nom",
  description: "Description",
  presetDescriptions: {
    Arcade: "Un six fait rejouer, et on rebondit si on dépasse l’arrivée.",
    Classic: "Un dé, et il faut tomber pile sur l’arrivée.",
    Little: "Une partie courte pour les plus petits. On gagne même en dépassant l’arrivée.",
    Party: "Deux dés. Un double fait avancer deux fois, et les pions s’éjectent.",
    Tactics: "Avance avec un des dés ou avec leur somme, et éjecte les autres.",
  },
  presetDescription: "C’est le texte du modèle. Il disparaît si tu modifies le jeu.",
  misdescribed: "Ce texte décrit les règles d’un modèle, pas les tiennes : il ne sera pas imprimé.",
  columns: "Colonnes",
  rows: "Rangées",
  firstSquare: "La case 1 est à",
  left: "Gauche",
  right: "Droite",
  overflow: (things) =>
    count(things, {
      one: "# élément ne tient plus. Il reviendra si tu agrandis le plateau.",
      other: "# éléments ne tiennent plus. Ils reviendront si tu agrandis le plateau.",
    }),
  rules: "Règles",

  untitled: "Serpents et échelles",
  dice: (dice, sides) =>
    `Joue avec ${des(dice)} à ${sides} faces.${sides === 2 ? " Une pièce de monnaie fait l’affaire : face vaut 1, pile vaut 2." : ""}`,
};

export const quizText: Words["quizText"] = {
  summary: (n, atJumps) =>
    `${count(n, { one: "# question, posée", other: "# questions, une" })} à chaque ${atJumps ? "serpent ou échelle" : "lancer"}`,
  add: "Ajouter des questions",
  change: "Modifier les questions",
  answerTime: "Temps pour répondre",
  yourQuestion: "À toi de répondre !",
  questionFor: (name) => `Question pour ${name}`,
  right: "Bravo !",
  wrong: "Pas tout à fait.",
  stays: (on) => `On reste case ${on}.`,
  answerWas: (answer) => `La réponse était : ${answer}.`,
  changed: "L’hôte a changé les questions.",
  limit: (seconds) =>
    seconds
      ? `On a maintenant ${seconds} s pour répondre.`
      : "Le temps pour répondre n’est plus limité.",
};

export const askingText: Words["askingText"] = {
  yourAnswer: "Ta réponse",
  send: "Valider",
  minus: "Signe moins",
  pass: "Je ne sais pas",
  isTyping: "Réponse en cours…",
  aloud: "Réponds à voix haute. Quelqu’un d’autre à la table dira si c’est juste.",
  judge: "La réponse se donne à voix haute. Est-elle juste ?",
  wasRight: "Juste",
  wasWrong: "Pas tout à fait",
  rightAnswer: "Bonne réponse",
  wrongAnswer: "Mauvaise réponse",
};

export const pickerText: Words["pickerText"] = {
  questions: "Questions",
  sources: {
    none: "Sans question",
    times: "Multiplications",
    sums: "Plus et moins",
    own: "Les tiennes",
  },
  whichTables: "Quelles tables",
  allTables: "Toutes",
  howFar: "Jusqu’où",
  within: (bound) => `Jusqu’à ${bound}`,
  typed: "Taper les réponses",
  when: "Quand les poser",
  everyRoll: "À chaque lancer",
  atJumps: "Aux serpents et échelles",
  everyRollMeans: "Une bonne réponse fait avancer ton pion.",
  atJumpsMeans: "Une bonne réponse permet de grimper à l’échelle, ou d’éviter le serpent.",
};

export const decksText: Words["decksText"] = {
  title: "Tes questions",
  name: "Nom de ce paquet",
  unnamed: "Mes questions",
  count: (n) => questions(n),
  newDeck: "Nouveau paquet",
  otherDecks: "Tes autres paquets",
  deleting: {
    title: "Supprimer ce paquet ?",
    sentence:
      "Il disparaîtra de cet appareil. Si tu l’as enregistré dans un fichier, celui-ci restera.",
    verb: "Supprimer le paquet",
  },
  paste:
    "Colle ou tape une ligne par question : la question, la bonne réponse, puis les mauvaises s’il y en a",
  example: "Lequel est un mammifère ?,Baleine,Requin,Truite\n7 × 8,56",
  addPasted: "Les ajouter",
  addToDeck: "Ajouter à ce paquet",
  asNewDeck: "En faire un nouveau paquet",
  notAdded: "Ajoute d’abord ce qui est dans le cadre, ou efface-le.",
  open: "Ouvrir un fichier",
  files:
    "Le fichier peut être un tableau CSV ou Excel, ou venir de Quizlet, Gimkit, Blooket, Kahoot ou Moodle (Aiken).",
  save: "Enregistrer",
  print: "Imprimer les cartes",
  answerSheet: "Corrigé",
  addQuestion: "Ajouter une question",
  mend: (number) => `Modifier la question ${number}`,
  remove: (number) => `Retirer la question ${number}`,
  question: "Question",
  answer: (number) => `Réponse ${number}`,
  isRight: (number) => `La réponse ${number} est juste`,
  addAnswer: "Ajouter une réponse",
  keep: "Garder",
  kinds: { picked: "Choix multiple", typed: "À taper", spoken: "À voix haute" },
  onLine: (line, remark) => `Ligne ${line} : ${remark}`,
  toMend: (n) =>
    count(n, {
      one: "# question n’a pas pu être lue. Corrige-la ou retire-la avant de jouer.",
      other: "# questions n’ont pas pu être lues. Corrige-les ou retire-les avant de jouer.",
    }),
  empty: "Ton paquet n’a pas encore de questions.",
  tooLarge: (most, kib) =>
    `Un paquet est limité à ${questions(most)} et à ${kib} Kio. Coupe-le en deux.`,
  noAnswers:
    "Aucune réponse trouvée. Si les lignes en contiennent, mets une virgule (,) ou une tabulation avant chacune.",
  firstSheet: "Seule la première feuille du classeur a été lue.",
  asStored: "Vérifie les dates, les heures, les fractions et les pourcentages : 50 % devient 0.5.",
  badWorkbook:
    "Ce classeur est illisible. Enregistre-le au format « CSV UTF-8 », puis ouvre ce fichier.",
  unsaved: "Ce navigateur n’a pas pu garder le paquet. Enregistre-le dans un fichier.",
};

export const reportText: Words["reportText"] = {
  answers: "Réponses",
  scores: "Bonnes réponses",
  score: (right, asked) => `${count(right, { one: "# juste", other: "# justes" })} sur ${asked}`,
  mostMissed: "Les plus ratées",
  toPractise: "À revoir",
  missed: (missed, asked) => `${erreurs(missed)} sur ${asked}`,
  misses: (missed) => erreurs(missed),
  times: (times) => `(${times} fois)`,
  noneMissed: "Aucune question n’a été ratée.",
  showAll: (n) => `Tout voir (${n})`,
  practise: "S’entraîner",
  onTheWall: "Afficher le bilan des réponses sur cet écran",
  dropped: (answers) => `Anciennes réponses non conservées : ${answers}`,
  download: "Télécharger les réponses",
  file: (code) => `serpents-et-echelles-reponses-${code}.csv`,
  columns: {
    name: "Nom",
    table: "Table",
    round: "Manche",
    question: "Question",
    given: "Réponse donnée",
    result: "Résultat",
    rightAnswer: "Bonne réponse",
  },
  // Not "Faux", which a French spreadsheet would read as a truth value.
  results: { right: "Juste", wrong: "Erreur", late: "Temps écoulé" },
};

const closed = "Ce salon n’accepte plus personne.";
const removed = "L’hôte t’a retiré ta place. Tu peux seulement regarder.";
const seatsTurn = ({ seat }: Values) => `C’est au tour de la place ${seat}.`;
const answerFirst = "Réponds d’abord à la question.";
const changedHands = ({ seat }: Values) =>
  `Quelqu’un d’autre occupe maintenant la place ${seat} : rien n’a été fait.`;
const roundOver = "La manche est terminée.";
const tableGone = "Cette table n’existe plus.";
const outage = "Le serveur a un problème. Réessaie dans un instant.";
const tooSlow = "C’est trop long à calculer sur ce plateau.";
const jumpOffBoard = ({ from, to, squares }: Values) =>
  `Le saut de ${from} à ${to} doit rester entre les cases 1 et ${squares}.`;
const jumpFromLast = ({ from, to }: Values) =>
  `Le saut de ${from} à ${to} ne peut pas partir de la dernière case.`;
const mustGoDown = ({ from, to }: Values) => `Le serpent de ${from} à ${to} doit descendre.`;
const mustGoUp = ({ from, to }: Values) => `L’échelle de ${from} à ${to} doit monter.`;
const signOffBoard = ({ square, squares }: Values) =>
  `Le symbole de la case ${square} doit être entre les cases 1 et ${squares}.`;
const signOnLast = ({ square }: Values) =>
  `La case ${square} est la dernière : elle ne peut pas avoir de symbole.`;
const signOnJump = ({ square }: Values) =>
  `Un serpent ou une échelle part de la case ${square} : elle ne peut pas avoir de symbole.`;
const rollsGiven = (rolls?: string) =>
  `${rolls} ${plural(Number(rolls), { one: "lancer", other: "lancers" })}`;
const saveAsCsv = "Enregistre le fichier au format « CSV UTF-8 », puis ouvre cette copie.";
const needsEnds = "Chaque saut doit avoir « from » et « to ».";
const strayKey = ({ text }: Values) =>
  `« ${text} » n’a pas sa place ici. Utilise « from » et « to ».`;
const notAJump = ({ text }: Values) =>
  `« ${text} » n’est pas un saut. Écris deux cases, ou commence la ligne par #.`;
const lineSkipped = ({ line, text }: Values) => `La ligne ${line} a été ignorée : « ${text} ».`;
const columnSkipped = ({ column }: Values) => `La colonne ${column} a été ignorée.`;
const namedColumnSkipped = ({ column, name }: Values) =>
  `La colonne ${column}, « ${name} », a été ignorée.`;
const noRightAnswer = "Aucune réponse n’est indiquée comme juste.";

export const refusalText: Words["refusalText"] = {
  no_such_room: noSuchRoom,
  no_seat_to_resume: "Tu n’as plus ta place. Essaie d’entrer à nouveau.",
  room_full: "Ce salon est complet, mais tu peux regarder.",
  group_full: ({ people }) =>
    `Cette classe est complète, avec ${people} personnes, mais tu peux regarder.`,
  match_made: "Cette partie a déjà commencé. Réessaie.",
  room_closed: closed,
  room_closed_to_companions: closed,
  still_removed: removed,
  client_too_old: "Recharge la page pour jouer cette partie.",
  too_many_companions: ({ seats }) => `On peut jouer à ${seats} au maximum sur un même appareil.`,
  one_seat_in_quick_match: "Pour partager un appareil, crée ton propre salon.",
  name_too_long: ({ most }) => `Un nom ne peut pas dépasser ${most} caractères.`,

  removed,
  replaced: "Ta partie continue dans un autre onglet ou sur un autre appareil.",
  room_ended: roomEnded,
  group_ended: "Cette classe est terminée.",
  room_damaged: "Ce salon est endommagé. Crées-en un autre.",

  not_seated: "Pour cela, prends d’abord une place.",
  seat_not_yours: ({ seat }) => `La place ${seat} n’est pas la tienne.`,
  game_not_started: "La partie n’a pas commencé.",
  game_started: "La partie a déjà commencé.",
  game_over: "La partie est terminée.",
  game_paused: paused,
  not_your_turn: seatsTurn,
  turn_played: ({ turn }) => `Le tour ${turn} est terminé.`,
  turn_chosen: ({ turn, options, distance }) =>
    `Le tour ${turn} est terminé. Parmi ${options}, c’est ${distance} qui a été choisi.`,
  choice_awaited: ({ options }) => `Choisis parmi ${options}.`,
  answer_awaited: answerFirst,
  choice_after_question: answerFirst,
  not_your_question: seatsTurn,
  not_the_judge: "C’est à quelqu’un d’autre de juger cette réponse.",
  typed_answer_too_long: "Cette réponse est trop longue.",
  deck_unreadable: "Impossible de lire les questions pour l’instant.",

  not_host: hostOnly,
  restart_needs_seat: "Il faut être l’hôte ou avoir une place pour recommencer.",
  restart_needs_host: hostOnly,
  not_in_lobby: "Ce n’est possible qu’avant le début d’une partie.",
  no_empty_seat: "Aucune place n’est libre.",
  seat_empty: ({ seat }) => `La place ${seat} est libre.`,
  seat_taken: ({ seat }) => `La place ${seat} est prise : on ne peut pas la retirer.`,
  own_seat: "C’est ta propre place.",
  other_to_remove: changedHands,
  other_to_rename: changedHands,
  bot_name_fixed: "Un robot garde son nom.",
  name_invisible: "Tape un nom.",
  names_are_given: namesGiven,
  questions_need_private_room: "Seul un salon privé peut avoir des questions.",
  player_too_old: ({ name }) => `${name} doit recharger la page pour jouer avec ces règles.`,
  round_not_started: "La manche n’a pas commencé.",
  round_started: "La manche a déjà commencé.",
  round_over: roundOver,
  round_over_at_table: roundOver,
  table_size_fixed:
    "Des joueurs ont déjà pris place : les tables ne peuvent plus changer de taille.",
  table_gone: tableGone,
  no_such_table: tableGone,

  too_many_requests: tooFast,
  too_many_emotes: tooFast,
  address_requests: tooFast,
  address_wrong_codes: "Trop de codes incorrects. Réessaie dans un instant.",
  address_rooms: tooFast,
  address_games: tooFast,
  address_boards: tooFast,
  address_storage: tooFast,
  address_connections: "Trop d’appareils de ton réseau sont connectés.",
  server_connections: busy,
  server_rooms: busy,
  server_busy: busy,
  server_busy_with_boards: busy,
  cannot_store: outage,
  cannot_read: outage,
  origin_not_allowed: "Le serveur ne permet pas de jouer depuis cette adresse.",
  body_too_large: "C’est trop gros pour être envoyé.",
  no_such_game: "Cette partie n’est pas terminée, ou n’est plus conservée.",
  record_damaged: "Le relevé de cette partie est endommagé.",
  record_too_new: "Cette partie est trop récente pour ce serveur.",
  odds_slow_with_choice: tooSlow,
  odds_slow_with_collisions: tooSlow,
  review_too_slow: tooSlow,
};

export const problemText: Words["problemText"] = {
  bad_columns: ({ least, most, columns }) =>
    `Un plateau a de ${least} à ${most} colonnes, pas ${columns}.`,
  bad_rows: ({ least, most, rows }) => `Un plateau a de ${least} à ${most} rangées, pas ${rows}.`,
  bad_dice: ({ most_dice, least_sides, most_sides }) =>
    `Utilise de 1 à ${most_dice} dés, de ${least_sides} à ${most_sides} faces.`,
  dice_exceed_board: ({ highest, squares }) =>
    `Les dés peuvent faire ${highest}, mais le plateau s’arrête à ${squares}.`,
  doubles_need_dice: "Pour faire un double, il faut plusieurs dés.",
  choice_needs_two_dice: "Pour choisir un dé, il en faut exactement deux.",
  third_needs_extra_turn: "Pour « Le troisième de suite », il faut un lancer qui fait rejouer.",
  snake_off_board: jumpOffBoard,
  ladder_off_board: jumpOffBoard,
  snake_from_last_square: jumpFromLast,
  ladder_from_last_square: jumpFromLast,
  snake_goes_nowhere: mustGoDown,
  ladder_goes_nowhere: mustGoUp,
  snake_goes_up: mustGoDown,
  ladder_goes_down: mustGoUp,
  two_jumps: ({ square }) =>
    `Un seul serpent ou une seule échelle peut partir de la case ${square}.`,
  jumps_loop: ({ square }) =>
    `À partir de la case ${square}, les serpents et les échelles tournent en rond.`,
  extra_off_board: signOffBoard,
  missed_off_board: signOffBoard,
  extra_on_last_square: signOnLast,
  missed_on_last_square: signOnLast,
  extra_on_snake: signOnJump,
  missed_on_snake: signOnJump,
  extra_on_ladder: signOnJump,
  missed_on_ladder: signOnJump,
  missed_on_extra: ({ square }) => `La case ${square} ne peut avoir qu’un seul symbole.`,
  trap: ({ square }) => `Un pion sur la case ${square} ne pourrait jamais atteindre l’arrivée.`,
  game_too_long: ({ rolls }) =>
    `Une partie durerait environ ${rolls} lancers. Retire des serpents, ou ajoute des échelles.`,
  game_far_too_long:
    "Une partie ne finirait presque jamais. Retire des serpents, ou ajoute des échelles.",
  square_needs_snake: ({ square }) =>
    `Les pions resteraient bloqués sur la case ${square}. Retire son symbole.`,
  no_room_for_jumps: "Les symboles ne laissent pas de place aux serpents et aux échelles.",
  no_board_so_short: ({ rolls }) =>
    `Pour ${rollsGiven(rolls)}, essaie un plateau plus petit ou des dés avec plus de faces.`,
  no_board_so_long: ({ rolls }) =>
    `Pour ${rollsGiven(rolls)}, essaie un plateau plus grand ou des dés avec moins de faces.`,

  board_file_too_large: ({ kib }) => `Le fichier ne peut pas dépasser ${kib} Kio.`,
  board_file_not_text: saveAsCsv,
  board_file_empty: "Le fichier est vide.",
  not_a_square: ({ text }) => `« ${text} » n’est pas un numéro de case.`,
  yaml_unreadable: "Impossible de lire ceci comme du YAML ou du JSON.",
  yaml_more_follows: "Il reste quelque chose après la fin du plateau.",
  yaml_too_deep: "Il y a trop de niveaux imbriqués.",
  yaml_stray_comma: "Il y a une virgule ou un « --- » en trop.",
  yaml_no_break_space:
    "Après chaque deux-points, mets une espace normale, pas une espace insécable.",
  yaml_tabs: "Décale les lignes avec des espaces, pas des tabulations.",
  not_a_board: "Ce n’est pas un plateau. Si c’est un tableau, termine son nom par « .csv ».",
  unknown_key: ({ text }) => `« ${text} » n’est pas reconnu.`,
  misspelt_key: ({ text, key }) => `« ${text} » n’est pas reconnu. Voulais-tu dire « ${key} » ?`,
  key_twice: ({ key }) => `« ${key} » apparaît deux fois.`,
  key_takes_one_value: ({ key }) => `« ${key} » attend une seule valeur, pas une liste.`,
  key_takes_squares: ({ key }) => `« ${key} » attend une liste de cases, comme [12, 33].`,
  key_takes_flag: ({ key, text }) =>
    `« ${key} » doit valoir « true » ou « false », pas « ${text} ».`,
  key_takes_word: ({ key, text, words }) =>
    `« ${key} » ne peut pas valoir « ${text} ». Valeurs possibles : ${words}.`,
  key_takes_side: ({ key, text }) => `« ${key} » doit être un nombre, pas « ${text} ».`,
  key_not_utf8: ({ key }) => `« ${key} » est illisible. Enregistre le fichier en UTF-8.`,
  dice_not_one_value: "Écris « dice » sous la forme 2d6, pour deux dés à six faces.",
  dice_unreadable: ({ text }) => `Écris « dice » sous la forme 2d6, pas « ${text} ».`,
  size_unreadable: ({ text }) => `« size » doit être un nombre de cases, pas « ${text} ».`,
  size_against_sides: ({ size }) =>
    `Une taille de ${size} ne correspond pas aux colonnes et aux rangées.`,
  size_between_grids: ({ size, below, above }) =>
    `Aucun plateau n’a une taille de ${size}. Essaie ${below} ou ${above}.`,
  size_beyond_grids: ({ size, nearest }) =>
    `Aucun plateau n’a une taille de ${size}. Essaie ${nearest}.`,
  size_is_a_side: ({ side, squares }) =>
    `« size » compte les cases : pour ${side} × ${side}, écris ${squares}.`,
  jump_needs_end: ({ from }) =>
    `Le saut qui part de ${from} doit avoir une case d’arrivée, et une seule.`,
  jump_of_other_kind: ({ text, key }) => `« ${text} » n’a pas sa place dans « ${key} ».`,
  snake_not_a_pair: "Il faut deux cases pour chaque serpent, comme [[16, 6]].",
  jump_not_a_pair: ({ key }) =>
    `Il faut deux cases pour chaque élément de « ${key} », comme [[1, 38]].`,
  snake_needs_ends: needsEnds,
  ladder_needs_ends: needsEnds,
  jump_needs_ends: needsEnds,
  stray_key_in_snake: strayKey,
  stray_key_in_ladder: strayKey,
  stray_key_in_jump: strayKey,
  table_without_jumps: "Le tableau ne contient aucun saut. Écris-en un par ligne, comme « 38,9 ».",
  line_not_a_jump: notAJump,
  line_not_a_count: notAJump,
  line_against_header: ({ text, header }) =>
    `« ${text} » ne correspond pas aux en-têtes de la ligne ${header}.`,
  line_opens_quote: ({ text }) => `Ferme les guillemets dans « ${text} ».`,
  line_snake_or_ladder: ({ text }) =>
    `« ${text} » est-il un serpent ou une échelle ? Intitule sa colonne « Snake top » ou « Ladder top ».`,
  line_jump_or_comment: ({ text }) =>
    `« ${text} » est-il un saut ? Si oui, retire le #. Sinon, ajoute une espace après le #.`,
  line_jump_or_title: ({ text, jump }) =>
    `« ${text} » est-il un saut ? Si oui, écris « ${jump} ». Sinon, commence la ligne par #.`,
  line_jump_or_size: ({ text, columns, rows, jump }) =>
    `« ${text} » indique-t-il la taille, ${columns} × ${rows} ? Si oui, retire-le. Sinon, écris « ${jump} ».`,

  title_skipped: lineSkipped,
  total_skipped: lineSkipped,
  blank_skipped: lineSkipped,
  numbers_skipped: columnSkipped,
  words_skipped: columnSkipped,
  named_numbers_skipped: namedColumnSkipped,
  named_words_skipped: namedColumnSkipped,
  many_skipped: ({ count }) => `En tout, ${count} lignes ou colonnes ont été ignorées.`,

  deck_too_large: ({ most, kib }) =>
    `Un paquet est limité à ${most} questions et à ${kib} Kio. Coupe-le en deux.`,
  deck_is_workbook: saveAsCsv,
  deck_not_text: saveAsCsv,
  deck_not_utf8:
    "Les lettres sont illisibles. Enregistre le fichier en UTF-8, ou au format « CSV UTF-8 ».",
  deck_empty: "Le fichier ne contient aucune question.",
  too_many_cells: ({ most }) => `Une ligne ne peut pas avoir plus de ${most} cellules.`,
  question_missing: "Il y a des réponses, mais pas de question.",
  question_too_long: ({ most }) => `Une question ne peut pas dépasser ${most} caractères.`,
  answer_too_long: ({ most }) => `Une réponse ne peut pas dépasser ${most} caractères.`,
  too_many_answers: ({ most }) => `Une question ne peut pas avoir plus de ${most} réponses.`,
  no_right_answer: noRightAnswer,
  no_answer_marked: noRightAnswer,
  right_and_wrong: ({ text }) => `« ${text} » est à la fois une bonne et une mauvaise réponse.`,
  no_such_answer_number: ({ text }) => `« ${text} » n’est pas le numéro d’une réponse.`,
  no_such_answer_letter: "« ANSWER » doit donner la lettre d’une des réponses au-dessus.",
  no_answer_line: "Ajoute une ligne comme « ANSWER: A » après les réponses.",

  taken_for_title: "Cette ligne a été lue comme un titre.",
  question_continued: "Cette ligne a été lue comme la suite de la question précédente.",
  first_answer_right: "La première réponse a été retenue comme la bonne.",
  column_ignored: ({ name }) => `La colonne « ${name} » a été ignorée.`,
  column_of_wrong_answers: ({ name }) =>
    `La colonne « ${name} » a été lue comme une liste de mauvaises réponses.`,
  more_cells_than_header:
    "Il y a plus de cellules que d’en-têtes. Mets entre guillemets droits celles qui contiennent une virgule.",
  asked_aloud: "Cette question n’a pas de réponse : ce sont les joueurs qui jugeront.",
  more_notes: "D’autres lignes sont dans le même cas.",
};

export const youngestText: Words["youngestText"] = {
  little: "Une mini-partie, pour les plus petits",
  times: (times) => `×${number(times)}`,
  speed: (times) => `Vitesse : ×${number(times)}`,
};

export const aidsText: Words["aidsText"] = {
  countAlong: "Compter les cases",
  countHint: "Après ton lancer, touche les cases une par une pour avancer ton pion.",
  readAloud: "Lire à voix haute",
  tapNext: "Touche la case suivante",
  stepTo: (square) => `Aller à la case ${square}`,
  counted: (square, step, steps) => `Case ${square}. Tu as fait ${step} pas sur ${steps}.`,
};

export const keptText: Words["keptText"] = {
  shelf: "Tes plateaux",
  unnamed: (squares) => cases(squares),
  ownBoard: "Un plateau rien qu’à toi.",
  unshelve: "Retirer de tes plateaux",
  recent: "Parties récentes",
  won: (winner, others) => `${winner} a gagné contre ${list(others)}.`,
  played: (names) => `${ont(names)} joué.`,
  forget: "Oublier ces parties",
};
