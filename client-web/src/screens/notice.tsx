// A sentence and a way forward, in place of a room or a replay that cannot be shown.

import { codeIn } from "@ladders/client/code";
import { ErrorCode, Gesture, type Error as Refusal } from "@ladders/client/proto";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { EmoteArt } from "../art/emotes";
import { enterRoom, leaveRoom } from "../room/navigation";
import { explain } from "../room/refusals";
import type { Session } from "../room/session";
import { embedded } from "../route";
import { text } from "../text/first";
import { Button } from "../ui/controls";
import { ReloadButton } from "../ui/on-demand";
import { CodeField } from "./join";

const words = text.notice;

interface NoticeProps {
  sentence: string;
  /** It is only a wait, and is not shown unless the wait is long enough to notice. */
  passing?: boolean;
  children?: ComponentChildren;
}

export function Notice({ sentence, passing, children }: NoticeProps): JSX.Element {
  return (
    <main class={passing ? "notice passing" : "notice"}>
      <div class="card stack">
        <EmoteArt gesture={passing ? Gesture.WAVE : Gesture.WOW} />
        <h1 aria-live="polite">{sentence}</h1>
        {children}
        {!embedded && (
          <Button icon="back" onClick={leaveRoom}>
            {text.home}
          </Button>
        )}
      </div>
    </main>
  );
}

export function Connecting({ session }: { session: Pick<Session, "interruption"> }): JSX.Element {
  const sentence = session.interruption.value ? text.unreachableYet : text.connecting;
  return <Notice passing sentence={sentence} />;
}

/** In place of a screen that is fetched on demand. */
export function Fetching({ failed }: { failed: boolean }): JSX.Element {
  if (!failed) return <Notice passing sentence={text.connecting} />;
  return (
    <Notice sentence={text.unreachable}>
      <ReloadButton />
    </Notice>
  );
}

/** The page or the server is too old for the room's rules. */
export function Outdated({ side }: { side: "client" | "server" }): JSX.Element {
  return <Notice sentence={text.outdated[side]}>{side === "client" && <ReloadButton />}</Notice>;
}

export function Ended({ refusal, code }: { refusal: Refusal; code: string }): JSX.Element {
  const [typed, setTyped] = useState(code);
  const asNewcomer = (): void =>
    enterRoom(code, {
      token: undefined,
      witness: undefined,
      party: undefined,
      named: false,
      watching: false,
    });
  const over = [ErrorCode.ROOM_ENDED, ErrorCode.BAD_TOKEN].includes(refusal.code);
  const mistyped = refusal.code === ErrorCode.NO_SUCH_ROOM;
  const replaced = refusal.code === ErrorCode.REPLACED;
  return (
    <Notice sentence={explain(refusal)}>
      {mistyped && (
        <CodeField
          code={typed}
          onInput={setTyped}
          onEnter={() => codeIn(typed) && enterRoom(codeIn(typed))}
        />
      )}
      {code && !over && !mistyped && (
        <Button class="primary" onClick={() => enterRoom(code)}>
          {replaced ? words.useThisTab : text.tryAgain}
        </Button>
      )}
      {replaced && <Button onClick={asNewcomer}>{words.someoneElse}</Button>}
    </Notice>
  );
}
