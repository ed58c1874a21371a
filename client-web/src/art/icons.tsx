// Line icons on a grid of 24, in the colour of the text around them.
import type { JSX } from "preact";
import { Art, disc, Line, polar, through, times } from "./drawing";

const RING = disc(12, 12, 9);
const SPEAKER = "M3 9.5v5h3.5l5 4.5V5l-5 4.5z";

const COG = times(8, (tooth) =>
  [-0.32, -0.17, 0.17, 0.32].map((part) => {
    const { x, y } = polar(Math.abs(part) < 0.2 ? 10 : 7.4, (tooth + part) / 8);
    return { x: x + 12, y: y + 12 };
  }),
).flat();

const ICONS = {
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6q4.5 6 0 12`,
  mute: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  gear: `${through(COG)}z${disc(12, 12, 2.8)}`,
  bot: `M8 8h8q4 0 4 4v4q0 4-4 4H8q-4 0-4-4v-4q0-4 4-4zM12 8V5M9 13v2M15 13v2M1.5 13v2M22.5 13v2${disc(12, 3.6, 1)}`,
  away: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${disc(12, 12, 2.6)}`,
  crown: "M5 19 3 7l5.5 4.5L12 5l3.5 6.5L21 7l-2 12z",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  play: "M7 4.5v15L19.5 12z",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4.5 13l5 5 10-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  restart: "M4.5 15A8 8 0 1 0 5 8.5M4 3.5V9h5.5",
  help: `${RING}M9.3 9.5c.5-3.3 5.5-3 5.5 0 0 2-2.8 1.8-2.8 3.8M12 17h0`,
  person: `${disc(12, 7.5, 4)}M4.5 21c0-8 15-8 15 0`,
  people: `${disc(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 4.5c4 1 4 6 0 7M19 15q3 1.5 3 5`,
  tables: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  link: "M9 15l6-6M11 6.5l2-2c4.5-4 10.5 2 6.5 6.5l-2 2M13 17.5l-2 2C6.5 23.5.5 17.5 4.5 13l2-2",
  leave: "M10 4H4v16h6M10 12h11m-4.5-4.5L21 12l-4.5 4.5",
  smile: `${RING}M9 9.5v.5M15 9.5v.5M8 14q4 4.5 8 0`,
  shield: "M12 3q4 2.5 8 2.5c0 8-2 13-8 16-6-3-8-8-8-16q4 0 8-2.5zM8.5 12l2.5 2.5 4.5-5",
  clock: `${RING}M12 7v5l3.5 2`,
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  bolt: "M13.5 2.5 5 13.5h6.5l-1 8 8.5-11h-6.5z",
  undo: "M8.5 4l-5 5 5 5M4 9h10c8.5 0 8.5 11 0 11h-3",
  redo: "M15.5 4l5 5-5 5M20 9H10c-8.5 0-8.5 11 0 11h3",
  eraser: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  open: "M3 19V5h6l2 3h8v3M3 19l3.5-8H22l-3.5 8z",
  save: "M12 3v12m-5-5 5 5 5-5M4 16v4h16v-4",
  wand: "M4 20 14 10M17 2v3M22 7h-3M10 4l1.5 1.5M20 14l-1.5-1.5M16.5 7.5h0",
  snake: "M13 5.5H9c-6 0-6 7 0 7h6c6 0 6 7 0 7H9q-3 0-5-2M13 5.5c1-4 7-3 7 0s-6 4-7 0M20 5.5h2.5",
  ladder: "M7 2.5v19M17 2.5v19M7 7h10M7 12h10M7 17h10",
  trophy: "M7 4h10v6c0 6-10 6-10 0zM7 6H3.5q0 5 3.5 5M17 6h3.5q0 5-3.5 5M12 15v5m-4 0h8",
  easy: "M5 19v-4M12 19h0M19 19h0",
  normal: "M5 19v-4M12 19v-9M19 19h0",
  hard: "M5 19v-4M12 19v-9M19 19V5",
  warning: "M12 3.5 22 20H2zM12 10v4M12 17h0",
};

export type IconName = keyof typeof ICONS;

/** These are mirrored on a right-to-left page. */
const DIRECTIONAL: IconName[] = ["back", "next", "leave", "undo", "redo"];

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <Art size={24}>
      <g
        transform="translate(-12-12)"
        class={DIRECTIONAL.includes(name) ? "directional" : undefined}
      >
        <Line d={ICONS[name]} colour="currentColor" width={2.2} />
      </g>
    </Art>
  );
}
