// Whatever is being played now, in a listed room or a quick match.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { leaveRoom } from "../room/navigation";
import { embedded } from "../route";
import { Notice } from "../screens/notice";
import { text } from "../text/first";
import { liveText as words } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { clearToasts, toast } from "../ui/toast";
import { useWakeLock } from "../ui/wake-lock";
import { Channel } from "./channel";
import { WatchedGame } from "./game";

function Controls({ channel }: { channel: Channel }): JSX.Element {
  const skip = async (): Promise<void> => {
    if (!(await channel.moveOn())) toast(channel.answer.value?.error?.message ?? words.noOther);
  };
  return (
    <>
      <IconButton icon="back" label={text.home} onClick={leaveRoom} />
      <Button icon="next" class="small" onClick={skip}>
        {words.another}
      </Button>
    </>
  );
}

export function Live(): JSX.Element {
  const [channel] = useState(() => new Channel());
  const session = channel.session.value;
  const answer = channel.answer.value;
  useLayoutEffect(() => () => channel.close(), []);
  useLayoutEffect(() => clearToasts, [session]);
  useWakeLock(session !== undefined && !embedded);
  if (!session) {
    const sentence = answer ? (answer.error?.message ?? words.none) : text.connecting;
    return <Notice passing sentence={sentence} />;
  }
  return (
    <WatchedGame
      session={session}
      onShown={(state) => {
        channel.shown.value = state;
      }}
    >
      {!embedded && <Controls channel={channel} />}
    </WatchedGame>
  );
}
