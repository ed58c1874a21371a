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
const DIAMONDS: Motif[] = [times(4, (i) => [15 + 15 * ((1 - i) % 2), 0.58 * ((2 - i) % 2)])];
const REPEAT = 32;

type Look = [body: string, marking: string, edge: string, pattern: Motif[]];

const LOOKS: [Look, ...Look[]] = [
  ["#58c24e", "#e4f77c", "#1f6b39", DIAMONDS],
  ["#ff6f61", "#fff0d2", "#a12c3c", RINGS],
  ["#9d74f0", "#ffd9f4", "#4e3199", SPOTS],
  ["#ffb92e", "#e8622a", "#99480f", CHEVRONS],
  ["#35b4ec", "#dcf8ff", "#175b9c", DIAMONDS],
  ["#22c4a8", "#fff09a", "#0b6564", RINGS],
  ["#ff86bb", "#fff4f0", "#a53071", SPOTS],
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
    const width = 0.6 + girth * Math.min(1.05, 0.85 + t) * (1 - t ** 3.4);
    const point = { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
    return beside(point, at(index - 1), at(index + 2), width * across);
  };
}

const HEAD =
  "M0-23c8-7 22-5 24 9 6 7 8 16 4 24C23 22 12 27 0 27s-23-5-28-17c-4-8-2-17 4-24 2-14 16-16 24-9z";

function Face({ look, mood }: { look: Look; mood: number }): JSX.Element {
  const [body, , edge] = look;
  const wink = mood === 2;
  const eyes = wink ? [-11] : [-11, 11];
  return (
    <>
      <path d={HEAD} transform="translate(1 4)" fill={OUTLINE} opacity=".18" />
      <path d={HEAD} fill={body} stroke={edge} stroke-width="3" />
      <path d="M-26 10C-14 19 14 19 26 10 16 31-16 31-26 10z" fill="#fff" opacity=".35" />
      <Line d="M-22 2h3M22 2h-3" colour="#ffb3bd" width={6.5} />
      <path d={eyes.map((x) => disc(x, -12, 9.5)).join("")} fill="#fff" />
      <path d={eyes.map((x) => disc(x * 0.88, -11, 6)).join("")} fill={OUTLINE} />
      <path d={eyes.map((x) => disc(x * 0.88 + 2, -13.5, 2.2)).join("")} fill="#fff" />
      {wink && <Line d="M6-10q6-8 12 0" colour={OUTLINE} width={3} />}
      <Line d="M-4.5 3l1 1.5M4.5 3l-1 1.5" colour={edge} width={2.2} />
      {mood === 1 ? (
        <>
          <path d="M-13 9Q0 13 13 9C10 25-10 25-13 9z" fill="#5c1a38" />
          <path d="M-7 19Q0 12 7 19 0 23-7 19z" fill="#ff8fa3" />
        </>
      ) : (
        <>
          <Line d="M0 17q3 8 1 15l-4 6m4-6 5 5" colour="#e02a52" width={3.8} />
          <Line d="M-15 9Q0 22 15 9" colour={OUTLINE} width={2.8} />
        </>
      )}
    </>
  );
}

/**
 * A snake with its head at the curve's start, in two layers, so that no body need cover another's
 * face. Each whole number is a `style`, and neighbouring ones differ.
 */
export function snake(
  curve: Curve,
  style: number,
  thickness?: number,
): [body: JSX.Element, head: JSX.Element] {
  const look = LOOKS[style % LOOKS.length] ?? LOOKS[0];
  const [body, marking, edge, pattern] = look;
  const spine = spineOf(curve);
  const length = (spine.length - 1) * STEP;
  const girth = thickness ?? Math.min(17, 11 + length / 90);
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
  const lean = (head.x - skin(40, 0).x) * 0.4;
  return [
    <g class="snake">
      <path d={outline} transform="translate(3 6)" fill={OUTLINE} opacity=".18" />
      <path d={outline} fill={body} />
      <path d={markings.join("")} fill={marking} />
      <path d={strip(0.45, 1)} fill={edge} opacity=".2" />
      <path d={strip(-0.7, -0.42)} fill="#fff" opacity=".3" />
      <Line d={outline} colour={edge} width={3} />
    </g>,
    <At {...head} angle={lean} scale={0.56 + girth / 34}>
      <Face look={look} mood={style % 3} />
    </At>,
  ];
}
