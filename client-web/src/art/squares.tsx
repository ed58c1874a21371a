// The board without its snakes and ladders: one road that winds from the lane up to the goal.
import type { JSX } from "preact";
import { CREAM, GOLD } from "./colours";
import { At, disc, Line, star, times } from "./drawing";
import { CELL, centre, DEPTH, type Grid, heading, LANE, RIM, stand } from "./geometry";
import { numeral } from "./numerals";

const HALF = CELL / 2;
const TINTS = 5;
const BEND = 26;
const LANE_LENGTH = 4 * CELL;

const rowOf = (grid: Grid, square: number): number => Math.floor((square - 1) / grid.columns);

/** Every other square is tinted, from meadow at the bottom to sunset at the top. */
function fillOf(grid: Grid, square: number): string {
  if (square === grid.columns * grid.rows) {
    return GOLD;
  }
  return square % 2
    ? "var(--tile)"
    : `var(--tile-${Math.floor(((rowOf(grid, square) + 0.5) * TINTS) / grid.rows)})`;
}

function Square({ grid, square }: { grid: Grid; square: number }): JSX.Element {
  const { x, y } = centre(grid, square);
  const way = heading(grid, rowOf(grid, square));
  // Drawn as if the row ran to the right, where its first square is entered from below and its last
  // is left upwards. The stroke closes the hairline between neighbours.
  const entry = square % grid.columns === 1 ? BEND : 0;
  const exit = square % grid.columns === 0 ? BEND : 0;
  const end = square === grid.columns * grid.rows ? BEND : 0;
  return (
    <path
      transform={`translate(${x} ${y})scale(${way} 1)`}
      d={`M-50 50V${entry - HALF}q0 ${-entry} ${entry} ${-entry}H${HALF - end}q${end} 0 ${end} ${end}V${HALF - exit}q0 ${exit} ${-exit} ${exit}z`}
      fill={fillOf(grid, square)}
      stroke={fillOf(grid, square)}
      stroke-width="2"
    />
  );
}

/** The cup on the last square. */
export function Goal({ grid }: { grid: Grid }): JSX.Element {
  const { x, y } = centre(grid, grid.columns * grid.rows);
  return (
    <At x={x + 8} y={y + 15} scale={0.95}>
      <path d={star(14, 36, 30)} fill="#fff0b8" />
      <Line d="M-15-16h-10c0 13 5 17 13 18M15-16h10c0 13-5 17-13 18" colour="#8a4b08" width={4} />
      <path
        d="M-17-22h34C17 0 12 7 4 10v7l9 4v6h-26v-6l9-4v-7C-12 7-17 0-17-22z"
        fill="#ffb61a"
        stroke="#8a4b08"
        stroke-width="3.5"
      />
      <path d={star(5, 9, 4.2)} transform="translate(0-8)" fill={CREAM} />
    </At>
  );
}

export function Squares({ grid }: { grid: Grid }): JSX.Element {
  const width = grid.columns * CELL;
  const height = grid.rows * CELL;
  const start = centre(grid, 0);

  const way = heading(grid, 0);
  const laneX = way > 0 ? 0 : width - LANE_LENGTH;
  const slab = (
    <>
      <rect
        x={-RIM}
        y={-RIM}
        width={width + 2 * RIM}
        height={height + 2 * RIM}
        rx={BEND + RIM / 2}
      />
      <rect
        x={laneX - RIM}
        y={height - CELL}
        width={LANE_LENGTH + 2 * RIM}
        height={CELL + LANE + RIM}
        rx={BEND + RIM / 2}
      />
    </>
  );
  // The floor of each row is a wall, but for the gap by which the road comes up.
  const walls = times(
    grid.rows,
    (row) => `M${heading(grid, row) > 0 ? CELL : 0} ${height - row * CELL}h${width - CELL}`,
  );
  const arrows = times(
    grid.rows,
    (row) => `M${centre(grid, row * grid.columns + 1).x + 16} ${height - row * CELL + 3}l9-8 9 8`,
  );
  const pads = times(4, (seat) => disc(stand(grid, 0, seat, 4).x, start.y + 2, 23));
  return (
    <>
      <g fill="var(--frame-deep)" stroke="var(--frame-deep)" stroke-width="4">
        {slab}
        <g transform={`translate(0 ${DEPTH - 2})`}>{slab}</g>
      </g>
      <g fill="var(--frame)">{slab}</g>
      <g fill="var(--tile-0)">
        <rect x={laneX} y={height} width={LANE_LENGTH} height={LANE} rx={BEND - 4} />
        <rect x={start.x - HALF} y={height - 1} width={CELL} height={LANE / 2} />
      </g>
      <path d={pads.join("")} fill="var(--tile)" opacity=".6" />
      {times(grid.columns * grid.rows, (index) => (
        <Square grid={grid} square={index + 1} />
      ))}
      <Line d={walls.join("")} colour="var(--frame)" width={4} />
      <Line d={arrows.slice(1).join("")} colour="var(--brand)" width={4.5} opacity={0.7} />
      <At {...start}>
        <Line
          d={`M${way * 24} 18q${way * -30} 4 ${way * -30}-22v-18m-13 11 13-13 13 13`}
          colour="var(--brand)"
          width={8}
        />
      </At>
    </>
  );
}

/** Each number has a rim of its square's colour, which keeps it legible over snakes and ladders. */
export function Numbers({ grid }: { grid: Grid }): JSX.Element {
  const size = grid.columns * grid.rows;
  // Small squares give more of themselves to the number.
  const scale = Math.min(1.42, 0.7 + Math.max(grid.columns, grid.rows) / 23);
  return (
    <>
      {times(size, (index) => {
        const square = index + 1;
        const { x, y } = centre(grid, square);
        const { d } = numeral(square);
        return (
          <At x={x - 39} y={y - 41} scale={scale}>
            <Line d={d} colour={fillOf(grid, square)} width={10} />
            <Line d={d} colour={square === size ? "#5c3200" : "var(--number)"} width={3.7} />
          </At>
        );
      })}
    </>
  );
}
