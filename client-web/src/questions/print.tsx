// A deck on paper: cards to cut out, and a sheet of their answers.
import { type JSX, render } from "preact";
import { decksText as words } from "../text/rest";
import { Button } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import type { Item } from "./decks";
import styles from "./print.css" with { type: "text" };
import { Wording } from "./wording";

adoptStyles(styles);

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** In alphabetical order, which says nothing of which is right. */
const offered = ({ right, wrong }: Item): string[] =>
  wrong.length > 0 ? [...right, ...wrong].sort(compare) : [];

function Sheets({ title, items }: { title: string; items: Item[] }): JSX.Element {
  return (
    <>
      <ol class="deck-cards">
        {items.map((item, i) => (
          <li>
            <small>{i + 1}</small>
            <b>
              <Wording>{item.text}</Wording>
            </b>
            <p>
              {offered(item).map((answer) => (
                <Wording>{answer}</Wording>
              ))}
            </p>
          </li>
        ))}
      </ol>
      <h2>{words.answerSheet}</h2>
      <p>
        <Wording>{title}</Wording>
      </p>
      <ol class="deck-answers">
        {items.map(({ text, right }) => (
          <li>
            <Wording>{text}</Wording>
            <b>{right.length > 0 ? <Wording>{right.join(" / ")}</Wording> : words.kinds.spoken}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function printDeck(title: string, items: Item[]): void {
  const paper = Object.assign(document.createElement("div"), { className: "deck-paper" });
  document.querySelector(".deck-paper")?.remove();
  render(<Sheets title={title} items={items} />, paper);
  document.body.append(paper);
  // A phone returns from print() before it has laid the pages out, so the next press clears them.
  addEventListener("pointerdown", () => paper.remove(), { once: true });
  print();
}

export function PrintButton(props: {
  title: string;
  items(): Item[];
  disabled?: boolean;
}): JSX.Element {
  const { title, items, disabled } = props;
  return (
    <Button
      icon="print"
      class="small"
      disabled={disabled}
      onClick={() => printDeck(title, items())}
    >
      {words.print}
    </Button>
  );
}
