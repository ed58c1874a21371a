// The options of a throw, marked on a board.
import type { ComponentChildren, JSX } from "preact";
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

/** Takes an option. */
export type Picker = (distance: number, event: MouseEvent) => void;

interface SpotsProps {
  board: Grid;
  spots: Spot[];
  /** The squares with a piece on them, where a badge keeps to the corner. */
  occupied?: number[];
  /** Drawn over the marks, and under their badges. */
  children?: ComponentChildren;
  /** Makes the marked squares tappable. */
  onPick?: Picker;
}

const BADGE_SPACING = 52;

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

export function Spots({ board, spots, occupied = [], onPick, children }: SpotsProps): JSX.Element {
  // Options that share a square each get a badge of their own on it.
  const badge = (spot: Spot, square: number): JSX.Element => {
    const sharing = spots.filter(({ lands, ends }) => square === lands || square === ends);
    const { x, y } = centre(board, square);
    const aside = (sharing.indexOf(spot) - (sharing.length - 1) / 2) * BADGE_SPACING;
    const shift = occupied.includes(square) ? 30 : 11;
    const small = sharing.length > 1 || square !== spot.lands || occupied.includes(square);
    return (
      <At x={x + (sharing.length > 1 ? aside : shift)} y={y + shift} scale={small ? 0.8 : 1}>
        <circle class="badge" r="32" />
        <text y="17">{spot.distance}</text>
      </At>
    );
  };
  const layer = (draw: (spot: Spot) => ComponentChildren): JSX.Element[] =>
    spots.map((spot, i) => (
      // biome-ignore lint/a11y/noStaticElementInteractions: each option has a button too
      <g
        class={`spot spot-${i + 1} ${spot.look ?? ""}`}
        onClick={(event) => onPick?.(spot.distance, event)}
      >
        {draw(spot)}
      </g>
    ));
  // A tap goes to what is on top: a badge, then a square that is landed on, then one that is ended on.
  return (
    <g class={onPick && "pickable"}>
      {layer((spot) => spot.ends !== spot.lands && <Onward board={board} spot={spot} />)}
      {layer(({ lands }) => (
        <Highlight board={board} square={lands} colour="var(--spot)" />
      ))}
      {children}
      {layer((spot) => [...new Set([spot.lands, spot.ends])].map((square) => badge(spot, square)))}
    </g>
  );
}
