// The classic game for both peers: one die, and a throw past the last square stays.
// BOARD holds the board, as `ladders board show --json` prints it.
const board = JSON.parse(process.env.BOARD);
const last = board.columns * board.rows;
const jumps = new Map(
  Object.entries({ ...board.snakes, ...board.ladders }).map(([from, to]) => [Number(from), to]),
);

export const SEATS = 4;

// Rolls for a seat whose piece is on `from`. `next` is 0 once the game is won.
export function roll(seat, from) {
  const die = 1 + Math.floor(Math.random() * 6);
  let square = from + die > last ? from : from + die;
  const steps = [square === from ? { stay: square } : { walk: square }];
  while (jumps.has(square)) {
    const to = jumps.get(square);
    steps.push(to > square ? { ladder: to } : { snake: to });
    square = to;
  }
  return { die, steps, square, next: square === last ? 0 : (seat % SEATS) + 1 };
}
