// A snake along any curve: a tapering, patterned body and a friendly face.
import type { JSX } from "preact";
import { OUTLINE } from "./colours";
import { At, disc, Line, through, times } from "./drawing";
import { beside, distance, type Point } from "./geometry";
import type { Curve } from "./jumps";

/** A point on the skin: so far from the head, and from -1 to 1 across the body. */
type Skin = (along: number, across: number) => Point;

/** One repeat of a marking, as [along, across] corners. */
type Motif = [number, number][];

const oval = (along: number, across: number, long: number, wide: number): Motif =>
  times(12, (i) => [
    along + long * Math.cos((i * Math.PI) / 6),
    across + wide * Math.sin((i * Math.PI) / 6),
  ]);

const band = (width: number, bow: (across: number) => number): Motif =>
  times(14, (i) => {
    const across = i < 7 ? i / 3 - 1 : (13 - i) / 3 - 1;
    return [bow(across) + (i < 7 ? 0 : width), across];
  });

const RINGS = [band(13, (across) => 5 - 5 * across * across)];
const CHEVRONS = [band(10, (across) => 12 - 12 * Math.abs(across))];
const SPOTS = [oval(6, 0.3, 7, 0.44), oval(22, -0.36, 5.5, 0.36)];
const DIAMONDS: Motif[] = [times(4, (i) => [13 + 13 * ((1 - i) % 2), 0.7 * ((2 - i) % 2)])];
const REPEAT = 32;

type Look = [body: string, marking: string, edge: string, pattern: Motif[]];

const LOOKS: [Look, ...Look[]] = [
  ["#58c24e", "#e4f77c", "#1f6b39", DIAMONDS],
  ["#ff6f61", "#fff0d2", "#a12c3c", RINGS],
  ["#9d74f0", "#ffd9f4", "#4e3199", SPOTS],
  ["#ffb92e", "#e8622a", "#99480f", CHEVRONS],
  ["#35b4ec", "#dcf8ff", "#175b9c", DIAMONDS],
  ["#ff86bb", "#fff4f0", "#a53071", SPOTS],
  ["#22c4a8", "#fff09a", "#0b6564", RINGS],
];

const STEP = 4;

/** The curve as points STEP apart, so that markings keep their size around the bends. */
function spineOf(curve: Curve): Point[] {
  let last = curve(0);
  const spine = [last];
  for (let t = 0; t < 1; ) {
    t += (STEP * 0.001) / Math.max(distance(curve(t), curve(t + 0.001)), 0.01);
    last = curve(t);
    spine.push(last);
  }
  return spine;
}

function skinOf(spine: Point[], girth: number): Skin {
  const end = spine.length - 1;
  const at = (index: number): Point => spine[Math.max(0, Math.min(end, index))] ?? { x: 0, y: 0 };
  return (along, across) => {
    const place = Math.min(along / STEP, end);
    const index = Math.floor(place);
    const t = place / end;
    const [a, b, part] = [at(index), at(index + 1), place - index];
    const width = 1.5 + girth * Math.min(1, 0.8 + t) * (1 - t ** 3.2);
    const point = { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
    return beside(point, at(index - 1), at(index + 2), width * across);
  };
}

const HEAD =
  "M0-19c5-13 26-13 27 4 9 8 9 21 2 29C19 27-19 27-29 14c-7-8-7-21 2-29 1-17 22-17 27-4z";

function Face({ look, mood }: { look: Look; mood: number }): JSX.Element {
  const [body, , edge] = look;
  const wink = mood === 2;
  const eyes = wink ? [-13] : [-13, 13];
  return (
    <>
      <path d={HEAD} fill={body} stroke={edge} stroke-width="3" />
      <path d="M-29 8C-14 17 14 17 29 8 22 27-22 27-29 8z" fill="#fff" opacity=".3" />
      <path d={disc(-23, 2, 5) + disc(23, 2, 5)} fill="#ff4f7b" opacity=".45" />
      <path d={eyes.map((x) => disc(x, -13, 9.5)).join("")} fill="#fff" />
      <path d={eyes.map((x) => disc(x * 0.9, -12, 5.8)).join("")} fill={OUTLINE} />
      <path d={eyes.map((x) => disc(x * 0.9 + 2, -14.5, 2)).join("")} fill="#fff" />
      {wink && <Line d="M7-11q6-8 13 0" colour={OUTLINE} width={3} />}
      <path d={disc(-4, 0, 1.3) + disc(4, 0, 1.3)} fill={edge} />
      {mood === 1 ? (
        <>
          <path d="M-14 6Q0 10 14 6C11 22-11 22-14 6z" fill="#5c1a38" />
          <path d="M-7 16Q0 9 7 16 0 20-7 16z" fill="#ff8fa3" />
        </>
      ) : (
        <>
          <Line d="M0 13q3 8 1 14l-4 6m4-6 5 5" colour="#e02a52" width={4} />
          <Line d="M-15 6Q0 19 15 6" colour={OUTLINE} width={2.8} />
        </>
      )}
    </>
  );
}

/** A snake with its head at the curve's start. Any whole number is a `look`; neighbours differ. */
export function Snake(props: { curve: Curve; look: number; girth?: number }): JSX.Element {
  const look = LOOKS[props.look % LOOKS.length] ?? LOOKS[0];
  const [body, marking, edge, pattern] = look;
  const spine = spineOf(props.curve);
  const length = (spine.length - 1) * STEP;
  const girth = props.girth ?? Math.min(17, 11 + length / 90);
  const skin = skinOf(spine, girth);
  const side = (across: number): Point[] => spine.map((_, index) => skin(index * STEP, across));
  const strip = (left: number, right: number): string =>
    `${through([...side(left), ...side(right).reverse()])}z`;
  const outline = strip(-1, 1);
  const markings = times(Math.floor((length - 28) / REPEAT), (i) =>
    pattern
      .map(
        (motif) =>
          `${through(motif.map(([along, across]) => skin(22 + i * REPEAT + along, across)))}z`,
      )
      .join(""),
  );
  const head = skin(0, 0);
  const lean = (head.x - skin(40, 0).x) * 0.45;
  return (
    <g class="snake">
      <path d={outline} transform="translate(3 6)" fill={OUTLINE} opacity=".18" />
      <path d={outline} fill={body} />
      <path d={markings.join("")} fill={marking} />
      <path d={strip(0.45, 1)} fill={edge} opacity=".2" />
      <path d={strip(-0.7, -0.42)} fill="#fff" opacity=".3" />
      <Line d={outline} colour={edge} width={3} />
      <At {...head} turn={lean} scale={0.5 + girth / 34}>
        <path d={HEAD} transform="translate(2 6)" fill={OUTLINE} opacity=".18" />
        <Face look={look} mood={props.look % 3} />
      </At>
    </g>
  );
}
