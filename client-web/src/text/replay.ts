// What a replay says.
export const replayText = {
  missing: "No finished game has this link. It may be unfinished, or too old to be kept.",
  lost: "This game’s record is lost: what the server stored of it is damaged.",
  slider: "Moment in the game",
  position: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
  speed: "Speed",
  times: (speed: number) => `${speed}×`,
};
