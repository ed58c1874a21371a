// What a screen says of a game, and where that differs from the game's record.
import { isDeepStrictEqual } from "node:util";

/** The fewest of the latest moves that a device must tell of, however long it was away. */
const RECENT_MOVES = 10;
const THROW = /\brolls (?:an? )?(\d+(?:(?:,| and) \d+)*)/;

/** All in one go, so that the parts are of the same moment. */
export const readScreen = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((element) => element.textContent);
    return {
      card: texts("[aria-label=Result] h2")[0],
      game: all("[aria-label=Result] a[href^='/g/']")[0]?.pathname.split("/")[2],
      verdict: texts("button").find((words) => /^Dice (verified|consistent|forged)$/.test(words)),
      log: texts("[role=log] p"),
      seats: all("[aria-label=Seats] > li:has(.square)").map((seat) => [
        seat.querySelector(".name").textContent,
        Number(/\d+/.exec(seat.querySelector(".square").textContent)),
      ]),
    };
  });

export const moveLines = ({ log }) => log.filter((line) => THROW.test(line));
export const winnerLines = ({ log }) => log.filter((line) => line.endsWith(" wins the game!"));

/** For each move, the facts that its line must give. They owe nothing to the page's narration. */
export function factsOfMoves(record, movers) {
  const squares = record.seats.map(() => 0);
  return record.moves.map(({ seat, dice, distance, steps }, i) => {
    const legs = distance ? [`takes ${distance}`] : [];
    for (const step of steps) {
      const [[kind, value]] = Object.entries(step);
      if (kind === "bump") squares[value - 1] = 0;
      else if (kind === "stay" && value === 0) legs.push("(to enter|on 0)");
      else {
        const from = squares[seat - 1];
        legs.push(["walk", "ladder", "snake"].includes(kind) ? `from ${from} to ${value}` : value);
        squares[seat - 1] = value;
      }
    }
    return { name: movers[i], dice, legs };
  });
}

function tells(line, { name, dice, legs }) {
  const faces = THROW.exec(line)[1].match(/\d+/g).map(Number);
  const route = new RegExp(legs.map((leg) => `\\b${leg}\\b`).join(".*"));
  return line.includes(name) && isDeepStrictEqual(faces, dice) && route.test(line);
}

/** The first of `lines` that does not tell of the move in the same place. */
export const strayLine = (lines, moves) =>
  lines.find((line, i) => !moves[i] || !tells(line, moves[i]));

/** A device that was away may have gaps in its log, but not among the last `unbroken` moves. */
function faultInMoves(lines, moves, unbroken) {
  let next = moves.length - 1;
  for (const line of [...lines].reverse()) {
    while (next >= 0 && next < moves.length - unbroken && !tells(line, moves[next])) next--;
    if (next < 0) return `"${line}" is no move, or is out of order`;
    if (!tells(line, moves[next])) return `"${line}" stands for ${JSON.stringify(moves[next])}`;
    next--;
  }
  return lines.length < unbroken ? `only ${lines.length} of ${moves.length} are told` : undefined;
}

/** Each way in which the screen of a finished game is wrong, as a sentence. */
export function disagreements(screen, { record, moves, verdict, sawAll, hasCard }) {
  const differs = (shown, due) =>
    !isDeepStrictEqual(shown, due) && `${JSON.stringify(shown)}, not ${JSON.stringify(due)}`;
  const winner = record.seats[record.winner - 1].name;
  const seats = record.seats.map(({ name, square = 0 }) => [name, square]);
  const unbroken = sawAll ? moves.length : Math.min(moves.length, RECENT_MOVES);
  return Object.entries({
    "the card's winner": hasCard && differs(screen.card, `${winner} wins!`),
    "the log's winner": differs(winnerLines(screen), [`${winner} wins the game!`]),
    "the log's moves": faultInMoves(moveLines(screen), moves, unbroken),
    "the seats": differs(screen.seats, seats),
    "the verdict": differs(screen.verdict, verdict),
  }).flatMap(([part, fault]) => (fault ? `${part}: ${fault}` : []));
}
