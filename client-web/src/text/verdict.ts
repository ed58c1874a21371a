// What explains a verdict of the dice check.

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
  command: "For a check that does not rely on this page, and covers every step too:",
  copyLink: "Copy this game’s link",
};
