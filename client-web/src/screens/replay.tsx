// A finished game, played again from its record.
import { create } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "../api";
import { Check } from "../dice/check";
import { VerdictButton } from "../dice/verdict-button";
import { BoardView } from "../play/board-view";
import { Players } from "../play/players";
import { reducedMotion, Stage } from "../play/stage";
import { Swing } from "../play/swing";
import { Dice, Log, Table } from "../play/table";
import { ErrorCode, FinishedSchema, type Record as GameRecord, Phase, type State } from "../proto";
import { history } from "../room/state";
import { findWitness } from "../room/ticket";
import { navigate } from "../route";
import { text } from "../text/page";
import { Button, Choice, IconButton } from "../ui/controls";
import { tabVisible } from "../visible";
import { Notice } from "./notice";
import { replayed } from "./tutorial";

const SPEEDS = [1, 2, 4];
const GAP_MS = 400;
const STILL_GAP_MS = 1500;
const words = text.replay;

function ended(state: State, { winner, ending }: GameRecord): State {
  const finished = create(FinishedSchema, { winner, ending });
  return { ...state, phase: Phase.FINISHED, next: 0, finished };
}

function Projector({ check, record }: { check: Check; record: GameRecord }): JSX.Element | null {
  const states = useMemo(() => history(record), [record]);
  const stage = useMemo(() => new Stage(), []);
  const [running, setRunning] = useState(true);
  const [speed, setSpeed] = useState(1);
  const state = stage.settled.value;
  const last = record.moves.length;
  const over = state?.phase === Phase.FINISHED;
  stage.speed = speed;

  const seek = (roll: number): void => {
    const target = states[roll];
    if (target) stage.jump(roll === last ? ended(target, record) : target);
  };
  const step = (roll: number): void => {
    const after = states[roll];
    if (!after?.lastMove) return;
    stage.push({ event: { case: "move", value: after.lastMove } }, after);
    const end = ended(after, record);
    if (roll === last && end.finished)
      stage.push({ event: { case: "finished", value: end.finished } }, end);
  };
  useEffect(() => {
    replayed.value = record;
    seek(0);
    return () => {
      replayed.value = undefined;
      stage.stop();
    };
  }, [record]);
  const moving = running && tabVisible.value;
  useEffect(() => {
    if (!moving || !state || over) return;
    const gap = (reducedMotion.matches ? STILL_GAP_MS : GAP_MS) / speed;
    const timer = setTimeout(() => stage.beat.value || step(state.rolls + 1), gap);
    return () => clearTimeout(timer);
  }, [moving, state, speed]);

  if (!state) return null;
  const toggle = (): void => {
    if (over) seek(0);
    setRunning(over || !running);
  };
  const playing = running && !over;
  return (
    <Table state={state} class="replay">
      <div class="top">
        <IconButton icon="back" label={text.home} onClick={() => navigate("/")} />
        <VerdictButton check={check} />
      </div>
      <Players stage={stage} state={state} />
      <BoardView stage={stage} state={state} />
      <div class="console card">
        <Log stage={stage} state={state} />
        <Swing record={record} at={state.rolls} />
        <input
          type="range"
          aria-label={words.slider}
          aria-valuetext={words.position(state.rolls, last)}
          max={last}
          value={state.rolls}
          onInput={({ currentTarget }) => {
            setRunning(false);
            seek(currentTarget.valueAsNumber);
          }}
        />
        <div class="dock">
          <Dice stage={stage} state={state} />
          <Choice
            label={words.speed}
            class="bare"
            value={speed}
            options={SPEEDS.map((times) => [times, words.times(times)])}
            onChange={setSpeed}
          />
          <IconButton
            icon={playing ? "pause" : "play"}
            class="primary"
            label={playing ? text.pause : text.play}
            onClick={toggle}
          />
        </div>
      </div>
    </Table>
  );
}

export function Replay({ id }: { id: string }): JSX.Element {
  const check = useMemo(() => new Check(id, findWitness(id)), [id]);
  const record = check.record.value;
  const failure = check.failure.value;
  if (record) return <Projector key={id} check={check} record={record} />;
  if (!failure) return <Notice passing sentence={text.connecting} />;
  const missing = failure instanceof Refusal && failure.code === ErrorCode.NOT_FOUND;
  return (
    <Notice sentence={missing ? words.missing : failure.message}>
      <Button onClick={() => check.run()}>{text.tryAgain}</Button>
    </Notice>
  );
}
