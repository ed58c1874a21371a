// A finished game, played again from its record.

import type { Record as GameRecord } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { DiceCheck } from "../dice/check";
import { VerdictButton } from "../dice/verdict-button";
import { BoardView } from "../play/board-view";
import { ChanceChart } from "../play/chance-chart";
import { useFetchedOdds } from "../play/fetched-odds";
import { Dice, GameLayout, Log } from "../play/layout";
import { Playback } from "../play/playback";
import { Players } from "../play/players";
import { Comment, Pins, spotsOf } from "../review/marks";
import { linkedRoll, reviewOf } from "../review/review";
import { findNotes } from "../room/saved-rooms";
import { navigate } from "../route";
import { text } from "../text/first";
import { replayText as words } from "../text/rest";
import { Button, Choice, IconButton } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { useAnswer } from "../ui/use-answer";
import { Notice } from "./notice";
import styles from "./replay.css" with { type: "text" };
import { useTutorialFor } from "./tutorial";

adoptStyles(styles);

const SPEEDS = [1, 2, 4];

function ReplayPlayer({
  check,
  record,
}: {
  check: DiceCheck;
  record: GameRecord;
}): JSX.Element | null {
  const playback = useMemo(() => new Playback(record), [record]);
  useTutorialFor(record);
  useLayoutEffect(() => {
    if (linkedRoll()) playback.pauseAt(linkedRoll() - 1);
    return () => playback.stop();
  }, [playback]);

  const { animator, playing } = playback;
  const state = animator.settled.value;
  const odds = useFetchedOdds(record, animator);
  // The replay goes on without its review if the server is too busy for it.
  const { value: review } = useAnswer(async () => {
    const answer = record.rules?.choice && !record.asked ? await reviewOf(record) : undefined;
    if (answer) playback.marked.value = answer.mistakes.map(({ roll }) => roll);
    return answer;
  }, [playback]);
  const last = record.moves.length;
  if (!state) return null;
  const mistake = review?.mistakes.find(({ roll }) => roll === state.rolls + 1);
  const pending = mistake && !animator.clip.value;
  return (
    <GameLayout state={state} class="replay">
      <div class="top">
        <IconButton icon="back" label={text.home} onClick={() => navigate("/")} />
        <VerdictButton check={check} />
      </div>
      <Players state={state} odds={odds} />
      <BoardView
        animator={animator}
        state={state}
        spots={pending ? spotsOf(state, mistake) : undefined}
      />
      <div class="console card">
        <Log animator={animator} />
        <ChanceChart record={record} at={state.rolls} />
        {review && review.mistakes.length > 0 && (
          <>
            <Comment state={state} mistake={mistake} exact={review.exact} />
            <Pins
              record={record}
              mistakes={review.mistakes}
              onPress={({ roll }) => playback.pauseAt(roll - 1)}
            />
          </>
        )}
        <input
          type="range"
          aria-label={words.slider}
          aria-valuetext={words.position(state.rolls, last)}
          max={last}
          value={state.rolls}
          onInput={({ currentTarget }) => playback.pauseAt(currentTarget.valueAsNumber)}
        />
        <div class="dock">
          <Dice
            animator={animator}
            state={state}
            thrown={pending ? record.moves[state.rolls] : undefined}
          />
          <Choice
            label={words.speed}
            class="bare"
            value={animator.speed.value}
            options={SPEEDS.map((times) => [times, words.times(times)])}
            onChange={(times) => {
              animator.speed.value = times;
            }}
          />
          <IconButton
            icon={playing ? "pause" : "play"}
            class="primary"
            label={playing ? text.pause : words.play}
            onClick={() => playback.toggle()}
          />
        </div>
      </div>
    </GameLayout>
  );
}

export function Replay({ id }: { id: string }): JSX.Element {
  const check = useMemo(() => new DiceCheck(id, findNotes(id)), [id]);
  const record = check.record.value;
  const failure = check.failure.value;
  if (record) return <ReplayPlayer key={id} check={check} record={record} />;
  if (!failure) return <Notice passing sentence={text.connecting} />;
  if (check.lost) return <Notice sentence={words.lost} />;
  return (
    <Notice sentence={failure.status === 404 ? words.missing : failure.message}>
      <Button onClick={() => check.run()}>{text.tryAgain}</Button>
    </Notice>
  );
}
