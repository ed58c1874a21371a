// What the host can set for the whole group, its links, and its end.

import { Access, type GroupState, Phase } from "@ladders/client/proto";
import { rulesOf } from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardCard } from "../screens/board-card";
import { HostSettings } from "../screens/host-settings";
import { QuizCard } from "../screens/quiz/card";
import { LevelPicker } from "../setup/level-picker";
import { text } from "../text/first";
import { reportText, wallText } from "../text/rest";
import { isLoopback, reachable, watchLink } from "../ui/address";
import { Button, Choice, Switch } from "../ui/controls";
import { CopyButton } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import { QrCode } from "../ui/invite";
import { Question } from "../ui/question";
import { answersShown } from "./answers";
import type { WallSession } from "./session";

const words = wallText.options;

const ROUND_SECONDS = [5, 10, 15, 20, 30].map((minutes) => minutes * 60);
const NO_LIMIT = 0;

interface OptionsProps {
  session: WallSession;
  state: GroupState;
}

/** The link may be seen on a projector, so nothing of it shows until that is asked for. */
function HostLink({ link, onClose }: { link: string; onClose(): void }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <Dialog title={words.hostLink} class="host-link" onClose={onClose}>
      <p>{wallText.hostLink.warning}</p>
      <CopyButton
        value={link}
        label={wallText.hostLink.copy}
        fallback={wallText.hostLink.notCopied}
      />
      {shown && <QrCode link={link} label={wallText.hostLink.qr} />}
      {!shown && !isLoopback(link) && (
        <Button icon="eye" class="small" onClick={() => setShown(true)}>
          {wallText.hostLink.show}
        </Button>
      )}
    </Dialog>
  );
}

/** These can change only between rounds. */
function NextGame({ session, state }: OptionsProps): JSX.Element {
  return (
    <>
      <BoardCard session={session} state={state} />
      <QuizCard session={session} quiz={state.quiz} />
      {rulesOf(state).choice && (
        <LevelPicker
          label={text.levels.label}
          level={state.botLevel}
          onChange={(botLevel) => session.request({ case: "configure", value: { botLevel } })}
        />
      )}
      {state.rooms.length === 0 && (
        <Choice
          label={words.tableSize}
          value={state.seats}
          options={[2, 3, 4].map((n) => [n, n])}
          onChange={(seats) => session.request({ case: "configure", value: { seats } })}
        />
      )}
    </>
  );
}

export function Options(props: OptionsProps & { onClose(): void }): JSX.Element {
  const { session, state, onClose } = props;
  const [shown, setShown] = useState<"hostLink" | "end">();
  const close = (): void => setShown(undefined);
  const wallLink = watchLink(reachable(session.invite.value));
  // A group made by another client can have any limit.
  const limits = [...new Set([NO_LIMIT, ...ROUND_SECONDS, state.roundSeconds])];
  return (
    <Dialog title={wallText.controls.options} onClose={onClose}>
      {state.round?.phase === Phase.LOBBY && <NextGame {...props} />}
      <Choice
        label={words.roundTime}
        value={state.roundSeconds}
        options={limits.sort((a, b) => a - b).map((seconds) => [seconds, words.minutes(seconds)])}
        onChange={(roundSeconds) => session.request({ case: "configure", value: { roundSeconds } })}
      />
      {state.round?.phase === Phase.PLAYING && <p class="hint">{words.fromNow}</p>}
      <HostSettings session={session} state={{ ...state, access: Access.PRIVATE }} />
      <Switch
        label={text.seats.admit}
        on={!state.closed}
        onChange={(on) => session.request({ case: "admit", value: { closed: !on } })}
      />
      {state.quiz && (
        <Switch
          label={reportText.onTheWall}
          on={answersShown.value}
          onChange={(on) => {
            answersShown.value = on;
          }}
        />
      )}
      <Button icon="link" class="small" onClick={() => setShown("hostLink")}>
        {words.hostLink}
      </Button>
      <Button icon="leave" class="small danger" onClick={() => setShown("end")}>
        {words.endGroup}
      </Button>
      {shown === "hostLink" && (
        <HostLink link={`${wallLink}#host=${session.token}`} onClose={close} />
      )}
      {shown === "end" && (
        <Question
          {...wallText.endGroup}
          verb={words.endGroup}
          act={() => session.request({ case: "endGroup", value: {} })}
          onClose={close}
        />
      )}
    </Dialog>
  );
}
