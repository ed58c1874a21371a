// The options of a throw, marked on a board.
import type { JSX } from "preact";
import { Highlight } from "./board";
import { At } from "./drawing";
import { centre, type Grid } from "./geometry";
import "./spots.css";

export interface Spot {
  distance: number;
  /** Where the piece would first come down, and where it would end. */
  lands: number;
  ends: number;
  /** "taken" and "passed" are for a choice that has been made, and "better" for its review. */
  look?: "taken" | "passed" | "better";
}

interface SpotsProps {
  board: Grid;
  spots: Spot[];
  /** Makes the marked squares tappable. */
  onPick?(distance: number, event: MouseEvent): void;
}

const BADGE_SPACING = 58;

/** The way from where a piece lands to where it ends, which is ringed and numbered too. */
function Onward({ board, spot }: { board: Grid; spot: Spot }): JSX.Element {
  const [from, to] = [centre(board, spot.lands), centre(board, spot.ends)];
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <>
      <path class="way-edge" d={d} />
      <path class="way" d={d} />
      <circle class="end" cx={to.x} cy={to.y} r="44" />
    </>
  );
}

export function Spots({ board, spots, onPick }: SpotsProps): JSX.Element {
  // Options that share a square each get a badge of their own on it.
  const badge = (spot: Spot, square: number): JSX.Element => {
    const sharing = spots.filter(({ lands, ends }) => square === lands || square === ends);
    const { x, y } = centre(board, square);
    const aside = (sharing.indexOf(spot) - (sharing.length - 1) / 2) * BADGE_SPACING;
    const small = sharing.length > 1 || square !== spot.lands;
    return (
      <At x={x + aside} y={y} scale={small ? 0.8 : 1}>
        <circle class="badge" r="34" />
        <text y="17">{spot.distance}</text>
      </At>
    );
  };
  // A tap goes to what is on top: a badge, then a square that is landed on, then one that is ended on.
  const layers = [
    (spot: Spot) => spot.ends !== spot.lands && <Onward board={board} spot={spot} />,
    ({ lands }: Spot) => <Highlight board={board} square={lands} colour="var(--spot)" />,
    (spot: Spot) => [...new Set([spot.lands, spot.ends])].map((square) => badge(spot, square)),
  ];
  return (
    <g class={onPick ? "spots open" : "spots"}>
      {layers.flatMap((draw) =>
        spots.map((spot, i) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: each option has a button too
          <g
            class={`spot spot-${i + 1} ${spot.look ?? ""}`}
            onClick={(event) => onPick?.(spot.distance, event)}
          >
            {draw(spot)}
          </g>
        )),
      )}
    </g>
  );
}
