import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons";
import { text as pageText } from "../text/first";
import { editorText as text } from "../text/rest";
import type { Analysis } from "./analysis";
import { minutesOf } from "./length";
import { announce } from "./notice";

/** How long a game takes, or why there cannot be one. */
export function AnalysisCard({
  analysis,
  stale,
}: {
  analysis: Analysis;
  stale: boolean;
}): JSX.Element {
  const { report, failure } = analysis;
  const length = report?.length;
  const problem = report?.problem?.message ?? failure;
  const card = useRef<HTMLElement>(null);
  // On a phone, the size and the rules are changed far below this card.
  useEffect(() => {
    const scrolledPast = card.current && card.current.getBoundingClientRect().top < 0;
    if (report?.problem && !stale && scrolledPast)
      announce(new Error(text.unplayableBecause(problem ?? "")));
  }, [report, stale]);
  return (
    <section
      ref={card}
      class={`card editor-analysis${problem ? " editor-problem" : ""}`}
      aria-label={text.verdict}
      aria-live="polite"
      aria-atomic="true"
      aria-busy={stale}
    >
      <Icon name={problem ? "warning" : "clock"} />
      {length ? (
        <p>
          <strong>{text.meanRolls(Math.round(length.meanRolls))}</strong>
          {pageText.sentences([
            text.spread(length.medianRolls, length.minRolls),
            text.minutes(minutesOf(length)),
          ])}
        </p>
      ) : (
        <p>
          <strong>{report ? text.unplayable : failure ? text.unjudged : text.judging}</strong>
          {problem}
        </p>
      )}
    </section>
  );
}
