// The review on the result's card: a line for each seat, which leads to that move in the replay.
import type { Record as GameRecord, Review, Seat } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { text } from "../text/page";
import { reviewText as words } from "../text/review";
import { Button } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { useAnswer } from "../ui/use-answer";
import styles from "./list.css" with { type: "text" };
import { linkTo, reviewOf } from "./review";

adoptStyles(styles);

function Lines({ id, seats, review }: { id: string; seats: Seat[]; review: Review }): JSX.Element {
  const line = ({ name, piece, colour }: Seat, i: number): JSX.Element => {
    const mistake = review.mistakes.find(({ seat }) => seat === i + 1);
    const sentence = mistake ? words.mistake(name, mistake, review.exact) : words.flawless(name);
    const body = (
      <>
        <PieceIcon piece={piece} colour={colour} />
        <span>
          <Sentence words={sentence} names={[name]} />
        </span>
        <Icon name={mistake ? "next" : "check"} />
      </>
    );
    return (
      <li>
        {mistake ? (
          <a href={linkTo(id, mistake)} target="_blank" rel="noreferrer">
            {body}
          </a>
        ) : (
          <p>{body}</p>
        )}
      </li>
    );
  };
  return (
    <>
      <ul>{seats.map(line)}</ul>
      {review.mistakes.length > 0 && <p class="hint">{words.unit}</p>}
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
