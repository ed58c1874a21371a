// The card over the board: the open question, and then for a while how it was answered.
import { Answer, Asked, type Asking, type Move, type State } from "@ladders/client/proto";
import { seatAt } from "@ladders/client/state";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../art/colours";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import type { Animator } from "../play/animator";
import { quizText, text } from "../text/first";
import { pickerText } from "../text/rest";
import { IconButton } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { AnswerControls, type AskingProps, sizeOf } from "./asking";
import { useRoomAboveKeyboard } from "./keyboard";
import { useMarked } from "./marked";
import styles from "./overlay.css" with { type: "text" };
import { Wording } from "./wording";

adoptStyles(styles);

interface CardProps {
  state: State;
  asked: Asking;
  /** At the end of its first line. */
  aside?: ComponentChildren;
  /** It takes the focus, though not to an answer, which a second Space would give. */
  focused?: boolean;
  children: ComponentChildren;
}

function Card({ state, asked, aside, focused, children }: CardProps): JSX.Element {
  const { name, piece, colour } = seatAt(state, asked.seat);
  const title = quizText.questionFor(name);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (focused && !card.current?.querySelector("input")) card.current?.focus();
  }, [focused]);
  return (
    <section
      ref={card}
      class="asking card"
      aria-label={title}
      tabIndex={focused ? -1 : 0}
      style={{ "--seat": paint(colour) }}
    >
      <div class="asking-head">
        <PieceIcon piece={piece} colour={colour} />
        <p class="name">
          <Sentence words={title} names={[name]} />
        </p>
        {aside}
      </div>
      <h2 id="question" class={sizeOf(asked.text)}>
        <Wording>{asked.text}</Wording>
      </h2>
      {children}
    </section>
  );
}

function Mark({ move }: { move: Move }): JSX.Element {
  const right = move.answer === Answer.RIGHT;
  return (
    <>
      <p class={right ? "mark is-right" : "mark"}>
        <span>
          <Icon name={right ? "check" : "close"} />
        </span>
        {right ? quizText.right : quizText.wrong}
      </p>
      <ul class={`right-answers ${sizeOf("", ...move.right)}`}>
        {move.right.map((answer) => (
          <li>
            <Icon name="check" />
            <Wording>{answer}</Wording>
          </li>
        ))}
      </ul>
    </>
  );
}

interface OverlayProps extends Omit<AskingProps, "asked"> {
  animator: Animator;
  state: State;
  timer?: ComponentChildren;
}

export function QuestionOverlay({ animator, state, timer, ...reply }: OverlayProps): JSX.Element {
  const [latest, putAway] = useMarked(animator);
  const room = useRoomAboveKeyboard();
  // The state keeps its question until the piece has moved.
  const asked = state.asked === animator.marked.value?.asked ? undefined : state.asked;
  const isMine = asked !== undefined && reply.onReply !== undefined;
  const marked = isMine ? undefined : latest;
  useLayoutEffect(() => void (isMine && putAway()), [isMine]);
  return (
    <div class={room ? "asking-layer cramped" : "asking-layer"} style={room} hidden={state.paused}>
      <p class="sr-only" aria-live="polite" translate={false}>
        {asked && [asked.text, ...asked.answers].join(". ")}
      </p>
      {marked ? (
        <Card
          state={state}
          asked={marked.asked}
          aside={<IconButton icon="close" class="small" label={text.close} onClick={putAway} />}
        >
          <Mark move={marked.move} />
        </Card>
      ) : (
        asked && (
          <Card
            key={state.turn}
            state={state}
            asked={asked}
            aside={timer}
            focused={reply.onReply && !reply.waiting}
          >
            <AnswerControls asked={asked} {...reply} />
            {state.quiz?.asked === Asked.AT_JUMPS && <p class="hint">{pickerText.atJumpsMeans}</p>}
          </Card>
        )
      )}
    </div>
  );
}
