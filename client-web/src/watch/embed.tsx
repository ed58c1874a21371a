// What `?embed` shows: one room's game, or a group's tables.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { watching } from "../room/navigation";
import { Fetching } from "../screens/notice";
import { onDemand } from "../ui/on-demand";
import { WatchedGame } from "./game";

const BareWall = onDemand(async () => (await import("../wall/bare")).BareWall, Fetching);

export function Embed({ code }: { code: string }): JSX.Element {
  const session = useMemo(() => watching(code), [code]);
  useLayoutEffect(() => () => session.close(), [session]);
  return session.outsideGroup.value ? <BareWall code={code} /> : <WatchedGame session={session} />;
}
