// The first load's words for the youngest players, and for the game's speed.

export const youngestText = {
  little: "A little game, for the youngest",
  times: (times: number) => `${times}×`,
  speed: (times: number) => `Speed: ${times}×`,
};
