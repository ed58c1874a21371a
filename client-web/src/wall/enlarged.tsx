// One of the wall's tables on the whole screen, as its own players see it.

import type { TableView } from "@ladders/client/group-client";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Animator } from "../play/animator";
import { BoardView } from "../play/board-view";
import { Dice, GameLayout, Log } from "../play/layout";
import { Players } from "../play/players";
import { QuestionOverlay } from "../questions/overlay";
import { ConnectionStatus } from "../screens/connection-status";
import { RoundClock } from "../screens/table/round-clock";
import { text } from "../text/first";
import { tableText, wallText as words } from "../text/rest";
import { Button } from "../ui/controls";
import { isDialogShown, useEscape } from "../ui/dialog";
import { withLiveNames } from "./live-names";
import { People } from "./people";
import type { WallSession } from "./session";
import { Status, useHoldUp } from "./status";

interface EnlargedProps {
  session: WallSession;
  code: string;
  onClose(): void;
}

function useAnimator(session: WallSession, first: TableView): Animator {
  const animator = useMemo(() => {
    const made = new Animator();
    made.snapTo(withLiveNames(first.state));
    return made;
  }, []);
  useLayoutEffect(() => {
    const detach = session.attach(({ code, state }, delta) => {
      if (code !== first.code) return;
      if (delta) animator.push(delta, withLiveNames(state));
      else animator.snapTo(withLiveNames(state));
    });
    return () => {
      detach();
      animator.stop();
    };
  }, []);
  return animator;
}

function TableGame({ session, table, onClose }: EnlargedProps & { table: TableView }): JSX.Element {
  const animator = useAnimator(session, table);
  const state = animator.settled.value ?? table.state;
  const heldUp = useHoldUp(table);
  const [managing, setManaging] = useState(false);
  const dock = useRef<HTMLDivElement>(null);
  useEscape(() => !isDialogShown(), onClose);
  useLayoutEffect(() => dock.current?.querySelector("button")?.focus(), []);
  return (
    <GameLayout state={state} class="enlarged">
      <div class="top">
        <ConnectionStatus session={session} />
        <h2 class="pill">{tableText.table(table.number)}</h2>
        <RoundClock round={session.state.value?.round} offset={session.clockOffset.value} />
        <p class="pill room-code">
          <span class="sr-only">{text.invite.code}</span>
          <span translate={false}>{session.code}</span>
        </p>
      </div>
      <Players state={state} />
      <BoardView animator={animator} state={state}>
        {state.quiz && <QuestionOverlay animator={animator} state={state} />}
      </BoardView>
      <div class="console card">
        <Log animator={animator} />
        <Status state={state} heldUp={heldUp} />
        <div class="dock" ref={dock}>
          <Dice animator={animator} state={state} />
          <Button class="brand" onClick={onClose}>
            {words.allTables}
          </Button>
          {session.isHost && (
            <Button onClick={() => setManaging(true)}>{words.controls.people}</Button>
          )}
        </div>
      </div>
      {managing && (
        <People session={session} codes={[table.code]} onClose={() => setManaging(false)} />
      )}
    </GameLayout>
  );
}

export function Enlarged(props: EnlargedProps): JSX.Element | null {
  const table = useComputed(() => props.session.table(props.code)).value;
  return table ? <TableGame {...props} table={table} /> : null;
}
