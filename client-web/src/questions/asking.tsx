// The open question, as the whole table sees it, with the means to answer for whoever may.
import { Answer, type Asking, type GiveAnswer } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { askingText as words } from "../text/rest";
import { Button } from "../ui/controls";
import { ANSWER_CHARACTERS } from "./limits";
import { Wording } from "./wording";

export type Reply = Partial<Pick<GiveAnswer, "text" | "judged">>;

export interface AskingProps {
  asked: Asking;
  /** Set if the answer is this device's to give. */
  onReply?(reply: Reply): unknown;
  /** It cannot be given just now. */
  waiting?: boolean;
}

/** Long texts are set smaller, so that all of a question fits a phone. */
export const sizeOf = (...texts: string[]): string => {
  const longest = Math.max(...texts.map(({ length }) => length));
  return longest > 80 ? "long" : longest > 14 ? "medium" : "short";
};

function Picked({ asked, onReply, waiting }: AskingProps): JSX.Element {
  return (
    <div class={`offered ${sizeOf(...asked.answers)}`}>
      {asked.answers.map((text) => (
        <Button disabled={!onReply || waiting} onClick={() => onReply?.({ text })}>
          <Wording>{text}</Wording>
        </Button>
      ))}
    </div>
  );
}

function Typed({ asked, onReply, waiting }: AskingProps): JSX.Element {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const mine = onReply !== undefined;
  useLayoutEffect(() => void (waiting || field.current?.focus()), [mine, waiting]);
  if (!onReply) return <p class="hint">{words.isTyping}</p>;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() && !waiting) onReply({ text });
  };
  const negate = (): void => {
    setText(text.startsWith("-") ? text.slice(1) : `-${text}`);
    field.current?.focus();
  };
  return (
    <>
      <form class="typed" onSubmit={submit}>
        {/* A phone's keypad for numbers has no minus sign. */}
        {asked.numeric && (
          <Button class="round minus" aria-label={words.minus} icon="minus" onClick={negate} />
        )}
        <input
          ref={field}
          class="field"
          aria-label={words.yourAnswer}
          aria-describedby="question"
          dir={asked.numeric ? "ltr" : "auto"}
          inputMode={asked.numeric ? "decimal" : "text"}
          enterKeyHint="send"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          maxLength={ANSWER_CHARACTERS}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button
          type="submit"
          icon="next"
          class="round primary"
          aria-label={words.send}
          disabled={!text.trim() || waiting}
        />
      </form>
      <Button class="small pass" disabled={waiting} onClick={() => onReply({ text: "" })}>
        {words.pass}
      </Button>
    </>
  );
}

function Spoken({ onReply, waiting }: AskingProps): JSX.Element {
  const verdict = (judged: Answer, icon: "check" | "close", label: string): JSX.Element => (
    <Button disabled={waiting} onClick={() => onReply?.({ judged })}>
      <Icon name={icon} />
      {label}
    </Button>
  );
  if (!onReply) return <p class="hint">{words.aloud}</p>;
  return (
    <>
      <p class="hint">{words.judge}</p>
      <div class="offered medium judged">
        {verdict(Answer.RIGHT, "check", words.wasRight)}
        {verdict(Answer.WRONG, "close", words.wasWrong)}
      </div>
    </>
  );
}

export function AnswerControls(props: AskingProps): JSX.Element {
  const { spoken, answers } = props.asked;
  const Controls = spoken ? Spoken : answers.length > 0 ? Picked : Typed;
  return <Controls {...props} />;
}
