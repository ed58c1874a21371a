// The landscape behind the page. It is cropped to the screen about its middle, so the tall hill
// suits a phone and the wings appear as the screen widens. The title goes above, the buttons below.

import { Colour, Piece } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { GOLD, OUTLINE } from "./colours";
import { DieArt } from "./die";
import { At, disc, Line, star, through, times } from "./drawing";
import type { Point } from "./geometry";
import { steered } from "./jumps";
import { Ladder } from "./ladder";
import { PieceArt } from "./pieces";
import { snake } from "./snake";

type Spot = [x: number, y: number, scale: number];

function scatter(spots: Spot[], picture: JSX.Element): JSX.Element[] {
  return spots.map(([x, y, scale]) => (
    <At x={x} y={y} scale={scale}>
      {picture}
    </At>
  ));
}

const CLOUD = (
  <>
    <path
      d="M-80 0c-30 0-28-40 2-38 2-30 38-36 52-18 14-40 76-32 76 12 24-10 40 4 40 14 22 2 20 30 0 30z"
      fill="var(--cloud)"
    />
    <path
      d="M-98-10q20 4 34-6 26 14 56-2 30 16 58 2 24 12 54 6Q100 0 90 0H-80q-12 0-18-10z"
      fill="var(--sky-high)"
      opacity=".16"
    />
  </>
);

const TREE = (
  <>
    <ellipse rx="30" ry="6" fill={OUTLINE} opacity=".14" />
    <path
      d="M0-124c26 0 28 28 38 48 16 34-8 54-38 54s-54-20-38-54c10-20 12-48 38-48z"
      fill="var(--leaf)"
    />
    <path
      d="M22-112c8 12 10 24 16 36 16 34-8 54-38 54q-18 0-30-8c46 2 60-34 52-82z"
      fill="var(--leaf-deep)"
    />
    <Line d="M0 0v-66m0 30 14-14M0-48l-11-11" colour="#6b4226" width={6} />
  </>
);

const FLOWER = (
  <>
    <Line d="M0 0v22m-12 0-4-9m28 9 5-10" colour="var(--leaf)" width={3} />
    <path d={star(5, 7, 1)} fill="#fff" stroke="#fff" stroke-width="7" />
    <path d={disc(0, 0, 4)} fill={GOLD} />
  </>
);

const BUSH = (
  <path
    d="M-130 0c-20-50 24-80 54-58 0-64 88-76 104-16 40-26 78 6 66 40 26-4 40 14 36 34z"
    fill="var(--leaf-deep)"
  />
);

const MOUNTAIN = (
  <>
    <path d="M-260 220-22 10Q0-8 22 10l238 210z" fill="var(--peak)" />
    <path
      d="M-62 45-22 10Q0-8 22 10l40 35-24-2-14 16L2 42l-22 18-16-17z"
      fill="var(--cloud)"
      opacity=".8"
    />
    <path d="M8 2q8 2 14 8l238 210H60L20 110l18-30z" fill="var(--sky-high)" opacity=".2" />
  </>
);

const LAWN = "M-800 700q300-10 520-54t560 0 520 30v224H-800z";

/** Mown into a chequerboard that runs towards the hills. */
function Lawn(): JSX.Element {
  const corner = (column: number, row: number): Point => {
    const nearness = 1.2 ** row;
    return { x: (column - 14) * 60 * nearness, y: 500 + 112 * nearness };
  };
  const patches = times(7, (row) =>
    times(14, (pair) => {
      const left = pair * 2 + (row % 2);
      return through([
        corner(left, row),
        corner(left + 1, row),
        corner(left + 1, row + 1),
        corner(left, row + 1),
      ]);
    }),
  );
  return (
    <>
      <clipPath id="lawn">
        <path d={LAWN} />
      </clipPath>
      <path d={LAWN} fill="var(--hill-near)" />
      <path
        d={patches.flat().join("")}
        clip-path="url(#lawn)"
        fill="var(--hill-front)"
        opacity=".26"
      />
    </>
  );
}

function Sky(): JSX.Element {
  return (
    <>
      <linearGradient id="sky" x2="0" y2="1">
        <stop stop-color="var(--sky-high)" />
        <stop offset=".38" stop-color="var(--sky-mid)" />
        <stop offset=".66" stop-color="var(--sky-low)" />
      </linearGradient>
      <path d="M-800 0H800v900H-800z" fill="url(#sky)" />
      <g class="by-night" fill="#fff3cf">
        {times(70, (i) => (
          <At
            x={((i * i * 97 + i * 411) % 1600) - 800}
            y={(i * 137) % 430}
            scale={0.3 + (i % 5) / 6}
          >
            <path d={star(4, 7, 2.2)} />
          </At>
        ))}
      </g>
    </>
  );
}

function Sun(): JSX.Element {
  return (
    <At x={-150} y={318} scale={0.8}>
      {[120, 88, 62].map((radius) => (
        <path d={disc(0, 0, radius)} fill="#fff3cf" opacity=".08" />
      ))}
      <path class="by-day" d={disc(0, 0, 44)} fill="#ffdf6b" />
      <path class="by-night" d="M8-42A42 42 0 1 0 40 14 36 36 0 0 1 8-42z" fill="#fff3cf" />
    </At>
  );
}

/** One step of the tall hill: a lawn on a cliff. */
function Terrace({
  x,
  y,
  half,
  height,
}: {
  x: number;
  y: number;
  half: number;
  height: number;
}): JSX.Element {
  const scallops = Math.round(half / 19);
  const step = (2 * half + 12) / scallops;
  const fringe = `q${-step / 2} 22 ${-step} 0`.repeat(scallops);
  return (
    <At x={x} y={y}>
      <path d={`M${-half} 0H${half}l10 ${height}H${-half - 10}z`} fill="var(--cliff)" />
      <path
        d={`M${-half} 0H${half}l10 ${height}h-44l-6 ${34 - height}H${-half - 3}z`}
        fill="var(--cliff-deep)"
      />
      <Line
        d={times(
          scallops - 1,
          (i) => `M${14 - half + i * 36} ${50 + ((i * 23) % 37)}h${8 + (i % 3) * 5}`,
        ).join("")}
        colour="var(--cliff-deep)"
        width={6}
      />
      <path
        d={`M${-half - 6} 14q-4-26 24-26H${half - 18}q28 0 24 26${fringe}z`}
        fill="var(--hill-front)"
      />
      <Line d={`M${14 - half}-6H${half - 14}`} colour="var(--hill-near)" width={13} />
    </At>
  );
}

function Player({
  at: [x, y, scale],
  angle = 0,
  ...look
}: {
  at: Spot;
  angle?: number;
  piece: Piece;
  colour: Colour;
}): JSX.Element {
  return (
    <At x={x} y={y} scale={scale} angle={angle}>
      <PieceArt {...look} />
    </At>
  );
}

function TallHill(): JSX.Element {
  return (
    <>
      <Line d="M34 350v-78" colour="#7a4320" width={5} />
      <path d="M36 274q16-8 28 2t28 4l-12 14 8 16q-14 4-26-4t-26-2z" fill="var(--red)" />
      <path d={disc(34, 270, 6)} fill={GOLD} />
      <Terrace x={14} y={356} half={74} height={100} />
      <Terrace x={-4} y={444} half={136} height={110} />
      <Terrace x={0} y={536} half={204} height={130} />
      {scatter(
        [
          [176, 526, 0.5],
          [-226, 640, 0.8],
        ],
        TREE,
      )}
    </>
  );
}

function Climbers(): JSX.Element {
  return (
    <>
      {scatter(
        [
          [212, 648, 0.36],
          [-6, 634, 0.22],
          [-204, 646, 0.26],
        ],
        BUSH,
      )}
      <At x={0} y={0} scale={0.6}>
        <Ladder bottom={{ x: -250, y: 1066 }} top={{ x: -222, y: 880 }} />
        <Ladder bottom={{ x: -110, y: 866 }} top={{ x: -136, y: 726 }} />
        <Ladder bottom={{ x: -40, y: 716 }} top={{ x: -26, y: 580 }} />
      </At>
      <At x={0} y={0} scale={0.9}>
        {snake(
          steered(126, 428, 150, 500, 30, 520, 40, 590, 190, 606, 176, 716, 80, 716, 26, 730),
          1,
          19,
        )}
      </At>
      <Player at={[2, 318, 0.6]} piece={Piece.QUEEN} colour={Colour.YELLOW} />
      <Player at={[-116, 408, 0.62]} angle={-8} piece={Piece.KNIGHT} colour={Colour.BLUE} />
      <Player at={[-84, 622, 0.74]} angle={8} piece={Piece.PAWN} colour={Colour.RED} />
    </>
  );
}

function Wings(): JSX.Element {
  return (
    <>
      <Line
        d="M-590 766h130M450 728h56M626 756h80M-378 796h66M354 804h50"
        colour={OUTLINE}
        width={20}
        opacity={0.14}
      />
      <At x={-540} y={380} scale={2.1}>
        {snake(
          steered(0, 0, -34, 44, 58, 76, 56, 168, -26, 176, -40, 116, -96, 128, -100, 84),
          0,
          17,
        )}
      </At>
      {scatter([[590, 300, 1.45]], CLOUD)}
      <At x={476} y={710} scale={1.25}>
        <Ladder bottom={{ x: 0, y: 0 }} top={{ x: 80, y: -366 }} />
      </At>
      <At x={604} y={140} angle={12}>
        <path d={star(5, 40, 21)} fill={GOLD} stroke={GOLD} stroke-width="14" />
        <Line d="M-9-5v3M9-5v3M-6 8q6 6 12 0" colour={OUTLINE} width={4.5} />
      </At>
      <Player at={[530, 470, 1.15]} angle={13} piece={Piece.ROOK} colour={Colour.PURPLE} />
      <At x={652} y={540} scale={1.5}>
        {snake(steered(0, 0, 22, 38, -50, 66, -34, 138, 30, 134, 40, 96, 76, 92), 2, 15)}
      </At>
      <At x={-350} y={752} scale={0.85} angle={-14}>
        <DieArt face={5} sides={6} />
      </At>
      <At x={380} y={770} scale={0.66} angle={12}>
        <DieArt face={6} sides={6} />
      </At>
    </>
  );
}

function Landscape({ quiet }: { quiet: boolean }): JSX.Element {
  return (
    <>
      <Sky />
      {!quiet && <Sun />}
      <g opacity=".75">
        {scatter(
          [
            [-600, 170, 1.1],
            [-370, 310, 0.6],
            [210, 340, 0.62],
            [400, 120, 0.7],
            [-760, 380, 0.7],
            [760, 420, 0.6],
          ],
          CLOUD,
        )}
      </g>
      {scatter(
        [
          [-700, 420, 1],
          [-370, 380, 1.25],
          [330, 410, 1],
          [690, 380, 1.3],
        ],
        MOUNTAIN,
      )}
      <path d="M-800 560q140-70 330-10t420-20 430 10 420-20v380H-800z" fill="var(--hill-far)" />
      <path d="M-800 590q200-30 380 20t480-10 440 10 300-20v310H-800z" fill="var(--hill-mid)" />
      {scatter(
        [
          [-330, 630, 0.6],
          [-662, 566, 0.55],
          [300, 596, 0.6],
          [352, 606, 0.8],
          [772, 596, 0.6],
        ],
        TREE,
      )}
      {!quiet && <TallHill />}
      <Lawn />
      {!quiet && <Climbers />}
      {!quiet && <Wings />}
      <path d="M-800 780q260-10 500 50t620 4 480-44v110H-800z" fill="var(--hill-front)" />
      {scatter(
        [
          [-740, 910, 1.3],
          [-570, 915, 0.7],
          [750, 910, 1.1],
        ],
        BUSH,
      )}
      {scatter(
        [
          [-470, 836, 1.1],
          [-420, 862, 0.8],
          [-270, 690, 0.7],
          [250, 686, 0.7],
          [520, 840, 1.1],
          [576, 820, 0.8],
        ],
        FLOWER,
      )}
    </>
  );
}

/** Fills the screen behind everything else. A `quiet` one is only sky and hills. */
export function Scene({ quiet = false }: { quiet?: boolean }): JSX.Element {
  return (
    <svg
      class="scene"
      viewBox="-800 0 1600 900"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {useMemo(
        () => (
          <Landscape quiet={quiet} />
        ),
        [quiet],
      )}
    </svg>
  );
}
