// How the chances swung over a finished game.

import { statesOf } from "@ladders/client/apply";
import type { Record as GameRecord } from "@ladders/client/proto";
import { rulesOf } from "@ladders/client/state";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { paint } from "../art/colours";
import { PieceArt } from "../art/pieces";
import { text } from "../text/first";
import { Sentence } from "../ui/sentence";
import { useAnswer } from "../ui/use-answer";
import { fetchChances, type OddsByRolls } from "./chances";
import { lowPoint } from "./comeback";
import { untilWon } from "./race";

const SAMPLES = 64;
// With collisions or a choice, each position may cost the server a simulation.
const ESTIMATED_SAMPLES = 20;
// The share of a game's positions whose pushed odds make a chart without asking the server.
const ENOUGH_SEEN = 0.8;
const [WIDTH, HEIGHT] = [300, 100];
const words = text.chart;

interface Sample {
  roll: number;
  win: number[];
}

/** At most `most` of the items, evenly spaced from the first to the last. */
function spread<Item>(items: Item[], most: number): Item[] {
  const count = Math.min(items.length, most);
  const spacing = (items.length - 1) / Math.max(count - 1, 1);
  return Array.from({ length: count }, (_, i) => items[Math.round(i * spacing)]).filter(
    (item) => item !== undefined,
  );
}

/** Nothing, if the page saw too few of the game's odds. */
function pushedSamples({ moves, seats }: GameRecord, pushed: OddsByRolls): Sample[] | undefined {
  const seen = moves.flatMap((_, roll) => {
    const win = pushed[roll]?.win;
    return win ? [{ roll, win }] : [];
  });
  if (seen.length < moves.length * ENOUGH_SEEN) return undefined;
  // For someone who came late. Every game starts nearly even.
  if (!pushed[0]) seen.unshift({ roll: 0, win: seats.map(() => 1 / seats.length) });
  return spread(seen, SAMPLES);
}

async function fetchSamples(record: GameRecord): Promise<Sample[]> {
  const undecided = statesOf(record).filter(({ next, places }) => next && places.length === 0);
  const { collisions, choice } = rulesOf(record);
  const states = spread(undecided, collisions || choice ? ESTIMATED_SAMPLES : SAMPLES);
  const odds = await fetchChances(record, states);
  return states.map(({ rolls }, i) => ({ roll: rolls, win: odds[i]?.win ?? [] }));
}

async function samplesOf(record: GameRecord, pushed: OddsByRolls): Promise<Sample[]> {
  const samples = pushedSamples(record, pushed) ?? (await fetchSamples(record));
  const won = record.seats.map((_, i) => Number(i + 1 === record.winner));
  const win = record.winner ? won : (samples.at(-1)?.win ?? []);
  return [...samples, { roll: record.moves.length, win }];
}

// The seats' chances add up to one, so each is a band, and a piece stands where its band is widest.
function band(samples: Sample[], seat: number, rolls: number): { d: string; badge: string } {
  const edge = (sample: Sample, seats: number): [number, number] => [
    (sample.roll / rolls) * WIDTH,
    sample.win.slice(0, seats).reduce((sum, chance) => sum + chance, 0) * HEIGHT,
  ];
  const upper = samples.map((sample) => edge(sample, seat));
  const lower = samples.map((sample) => edge(sample, seat + 1));
  const width = (sample: Sample): number =>
    Math.abs(sample.roll / rolls - 0.5) < 0.45 ? (sample.win[seat] ?? 0) : 0;
  const widest = samples.reduce((best, sample) => (width(sample) > width(best) ? sample : best));
  const [x, top] = edge(widest, seat);
  return {
    d: `M${[...upper, ...lower.reverse()].join("L")}z`,
    badge: `translate(${x} ${top + ((widest.win[seat] ?? 0) * HEIGHT) / 2}) scale(.17)`,
  };
}

/** `pushed` are the odds that came during the game, and `at` marks a roll on the chart. */
export function ChanceChart({
  record: whole,
  pushed = [],
  at,
}: {
  record: GameRecord;
  pushed?: OddsByRolls;
  at?: number;
}): JSX.Element | null {
  const record = useMemo(() => untilWon(whole), [whole]);
  // A game with questions has no odds.
  const rolls = record.asked ? 0 : record.moves.length;
  const { value: samples, error } = useAnswer(
    async () => (rolls ? samplesOf(record, pushed) : []),
    [record],
  );
  if (!rolls || error) return null;
  const bands = samples?.length
    ? record.seats.map((seat, i) => ({ seat, ...band(samples, i, rolls) }))
    : [];
  const winner = record.seats[record.winner - 1];
  const chances = samples?.map(({ win }) => win[record.winner - 1] ?? 1);
  const lowest = chances && lowPoint(chances, record.seats.length);
  const story = winner && lowest !== undefined && (
    <Sentence words={words.lowest(winner.name, lowest)} names={[winner.name]} />
  );
  return (
    <figure class="chance-chart">
      <figcaption class="label">{words.title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words.chart(rolls)}>
        {bands.map(({ seat, d }) => (
          <path class="band" d={d} fill={paint(seat.colour)} />
        ))}
        {bands.map(({ seat, badge }) => (
          <g transform={badge}>
            <circle r="60" fill="var(--card)" />
            <PieceArt piece={seat.piece} colour={seat.colour} />
          </g>
        ))}
        {at !== undefined && (
          <path class="cursor" d={`M${Math.min(at / rolls, 1) * WIDTH} 0v${HEIGHT}`} />
        )}
      </svg>
      {at === undefined && <p class="hint">{story}</p>}
    </figure>
  );
}
