// The two buttons that are always in view, and what the gear holds.

import { Phase } from "@ladders/client/proto";
import { mayPlayAgain } from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chancesShown } from "../chances-shown";
import { currentSession } from "../room/navigation";
import { hrefOf } from "../route";
import { play, soundOn } from "../sound";
import { text } from "../text/first";
import { Button, IconButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Invite } from "../ui/invite";
import { LanguagePicker } from "../ui/language-picker";
import { AidSwitches } from "./aids/on-demand";
import { leave, restart } from "./confirm";
import { HostSettings } from "./host-settings";
import { focusRoll } from "./roll-button";
import { SeatList } from "./seats";
import { TableActions } from "./table/on-demand";
import { Tutorial } from "./tutorial";

const words = text.settings;

function Settings({ onClose, onTutorial }: { onClose(): void; onTutorial(): void }): JSX.Element {
  const session = currentSession.value?.isOver ? undefined : currentSession.value;
  const state = session?.state.value;
  const inGame = state !== undefined && state.phase !== Phase.LOBBY;
  const mayRestart =
    inGame &&
    (session?.isHost || (state.finished && session?.mySeats.length && mayPlayAgain(state)));
  const closeAnd = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  return (
    <Dialog title={words.title} onClose={onClose} class="settings">
      <div class="pair">
        <Button icon="help" onClick={onTutorial}>
          {words.tutorial}
        </Button>
        <Button
          icon="restart"
          disabled={!mayRestart}
          onClick={closeAnd(() => session && state && restart(session, state))}
        >
          {words.restart}
        </Button>
        {state?.phase === Phase.PLAYING &&
          (state.paused ? session?.mayStartOrResume : session?.isHost) && (
            <Button
              icon={state.paused ? "play" : "pause"}
              onClick={closeAnd(() =>
                session?.request({ case: "pause", value: { paused: !state.paused } }),
              )}
            >
              {state.paused ? text.goOn : text.pause}
            </Button>
          )}
        {session && state && (
          <Button icon="leave" onClick={closeAnd(() => leave(session))}>
            {text.leave}
          </Button>
        )}
        <LanguagePicker />
      </div>
      {inGame && !mayRestart && <p class="hint">{words.hostRestarts}</p>}
      <Switch
        label={words.chances}
        on={chancesShown.value}
        onChange={(on) => {
          chancesShown.value = on;
        }}
      />
      <AidSwitches />
      {session && inGame && !session.isLocal && (
        <>
          <SeatList session={session} state={state} />
          {state.table && <TableActions session={session} state={state} onDone={onClose} />}
          <HostSettings session={session} state={state} />
          <Invite code={session.code.value} link={session.invite.value} />
        </>
      )}
      <a class="hint" href={hrefOf("/licences.txt")} target="_blank" rel="noreferrer">
        {words.licences}
      </a>
    </Dialog>
  );
}

export function Corner(): JSX.Element {
  const [shown, setShown] = useState<"settings" | "tutorial">();
  const close = (): void => setShown(undefined);
  const toggleSound = (): void => {
    soundOn.value = !soundOn.value;
    play("yourTurn");
    focusRoll();
  };
  return (
    <header class="corner">
      <IconButton
        icon="gear"
        label={words.title}
        aria-expanded={shown === "settings"}
        onClick={() => setShown(shown === "settings" ? undefined : "settings")}
      />
      <IconButton
        icon={soundOn.value ? "sound" : "mute"}
        label={words.sound}
        aria-pressed={soundOn.value}
        onClick={toggleSound}
      />
      {shown === "settings" && <Settings onClose={close} onTutorial={() => setShown("tutorial")} />}
      {shown === "tutorial" && <Tutorial onClose={close} />}
    </header>
  );
}
