// The review on the result's card: each seat's costliest choice, which leads to it in the replay.
import type { Record as GameRecord, Mistake, Review, Seat } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { text } from "../text/first";
import { reviewText as words } from "../text/rest";
import { Button } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { useAnswer } from "../ui/use-answer";
import styles from "./list.css" with { type: "text" };
import { linkTo, reviewOf } from "./review";

adoptStyles(styles);

function Lines({ id, seats, review }: { id: string; seats: Seat[]; review: Review }): JSX.Element {
  const { mistakes, exact } = review;
  const flawless = seats
    .filter((_, i) => mistakes.every(({ seat }) => seat !== i + 1))
    .map(({ name }) => name);
  const line = (mistake: Mistake): JSX.Element | undefined => {
    const seat = seats[mistake.seat - 1];
    return (
      seat && (
        <a href={linkTo(id, mistake)} target="_blank" rel="noreferrer">
          <PieceIcon piece={seat.piece} colour={seat.colour} />
          <span>
            <Sentence words={words.mistake(seat.name, mistake, exact)} names={[seat.name]} />
          </span>
          <Icon name="next" />
        </a>
      )
    );
  };
  return (
    <>
      {mistakes.map(line)}
      {mistakes.length > 0 && <p class="hint">{words.unit}</p>}
      {flawless.length > 0 && (
        <p class="note">
          <Sentence words={words.flawless(flawless)} names={flawless} />
        </p>
      )}
    </>
  );
}

export function ReviewList({ id, record }: { id: string; record: GameRecord }): JSX.Element {
  const [tries, setTries] = useState(0);
  const { value: review, error } = useAnswer(() => reviewOf(record), [record, tries]);
  return (
    <section class="review" aria-label={words.title}>
      <h3 class="label">{words.title}</h3>
      {review ? (
        <Lines id={id} seats={record.seats} review={review} />
      ) : (
        <p class="hint">{error ? words.failed : words.waiting}</p>
      )}
      {error && (
        <Button class="small" onClick={() => setTries(tries + 1)}>
          {text.tryAgain}
        </Button>
      )}
    </section>
  );
}
