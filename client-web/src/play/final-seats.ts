import type { Seat, State } from "../proto";

/** The seats that a game is told of. Once it is over they stay, whoever comes or goes. */
export const finalSeats = ({ finished, seats }: State): Seat[] =>
  finished?.seats.length ? finished.seats : seats;
