import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons";
import { editorText as text } from "../text/editor";
import type { Judgement } from "./judge";
import { minutesOf } from "./length";
import { announce } from "./notice";

/** How long a game takes, or why there cannot be one. */
export function Verdict({
  judgement,
  stale,
}: {
  judgement: Judgement;
  stale: boolean;
}): JSX.Element {
  const { report, failure } = judgement;
  const length = report?.length;
  const trouble = report?.problem?.message ?? failure;
  const card = useRef<HTMLElement>(null);
  // On a phone, the size and the rules are changed far below this card.
  useEffect(() => {
    const scrolledPast = card.current && card.current.getBoundingClientRect().top < 0;
    if (report?.problem && !stale && scrolledPast)
      announce(new Error(`${text.unplayable}. ${trouble}`));
  }, [report, stale]);
  return (
    <section
      ref={card}
      class={`card editor-verdict${trouble ? " editor-trouble" : ""}`}
      aria-label={text.verdict}
      aria-live="polite"
      aria-atomic="true"
      aria-busy={stale}
    >
      <Icon name={trouble ? "warning" : "clock"} />
      {length ? (
        <p>
          <strong>{text.meanRolls(Math.round(length.meanRolls))}</strong>
          {text.spread(length.medianRolls, length.minRolls)} {text.minutes(minutesOf(length))}
        </p>
      ) : (
        <p>
          <strong>{report ? text.unplayable : failure ? text.unjudged : text.judging}</strong>
          {trouble}
        </p>
      )}
    </section>
  );
}
