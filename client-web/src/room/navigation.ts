// The room that this tab is in, kept in step with the address.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { codeIn } from "@ladders/client/code";
import { newToken } from "@ladders/client/joiner";
import { deliverLeave } from "@ladders/client/pending-leave";
import type { CreateSchema, JoinSchema } from "@ladders/client/proto";
import { computed, signal } from "@preact/signals";
import { hrefOf, navigate, path } from "../route";
import { type Looks, myLooks, withFittedName } from "../setup/looks";
import { clearToasts } from "../ui/toast";
import { browser } from "./browser";
import { hostToken, saveHosted } from "./hosted-groups";
import { loadTabRoom, type SavedRoom, savedRooms } from "./saved-rooms";
import { Session } from "./session";

const LISTED_TURN_SECONDS = 30;

export const currentSession = signal<Session | undefined>(undefined);

function switchTo(next?: Session): void {
  currentSession.peek()?.close();
  clearToasts();
  currentSession.value = next;
}

/** Returns to this device's seats in the room, or takes one. `change` amends what was saved. */
export function enterRoom(code: string, change: SavedRoom = {}): void {
  switchTo(new Session(code, { ...loadTabRoom(code), leaving: false, ...change }));
}

/** A session that watches a room, whatever seats this device has in it. */
export const watching = (code: string): Session => new Session(code, { watching: true }, true);

export function watchRoom(code: string): void {
  switchTo(watching(code));
}

/** For a join that may lead to another room than the one it names. */
export function joinElsewhere(
  join: MessageInitShape<typeof JoinSchema>,
  saved: SavedRoom = {},
): void {
  const me = { ...withFittedName(myLooks.value), token: saved.token ?? newToken() };
  const value = { ...me, willStir: true, withRecent: true, ...join };
  switchTo(new Session({ case: "join", value }, saved));
}

/** With `party`, the game is for those people alone and starts at once. */
export function createRoom(settings: MessageInitShape<typeof CreateSchema>, party?: Looks[]): void {
  // Left to itself, the server would set a limit when a second device joins.
  const turnSeconds = settings.listed ? LISTED_TURN_SECONDS : 0;
  // On one device, nobody else is kept waiting for an answer.
  const limits = { turnSeconds, ...(party && settings.questions && { answerSeconds: 0 }) };
  const value = { ...withFittedName(myLooks.value), willStir: true, ...limits, ...settings };
  switchTo(new Session({ case: "create", value }, { party }));
}

export function quickMatch(): void {
  const { colour, piece } = myLooks.value;
  switchTo(new Session({ case: "quick", value: { colour, piece, willStir: true } }, {}));
}

export function leaveRoom(): void {
  const leaving = currentSession.value;
  currentSession.value = undefined;
  if (leaving?.isOver || !leaving?.state.value) leaving?.close();
  else void leaving.leave();
  navigate("/", { replace: true });
}

/** Moves a host's token from the address bar, which may be on a projector, to the device. */
function takeHostToken(): boolean {
  const token = /^#host=(.+)/.exec(location.hash)?.[1];
  if (!token) return false;
  history.replaceState(null, "", location.pathname);
  const code = codeIn(path.peek());
  // A group's token never changes, so a link that was cut short must not replace a whole one.
  saveHosted(code, hostToken(code) ?? token);
  return true;
}

export function followAddress(): void {
  takeHostToken();
  // A browser does not load the page again for a link that differs only after the #.
  addEventListener("hashchange", () => takeHostToken() && location.reload());
  path.subscribe((address) => {
    const code = address.startsWith("/r/") ? codeIn(address) : "";
    const session = currentSession.peek();
    if (!code) switchTo();
    else if (code !== session?.code.peek() || session.onlyWatches) enterRoom(code);
    // Words that came with the link must not be passed on from the address bar.
    if (code) history.replaceState(null, "", hrefOf(`/r/${code}`));
  });
  computed(() => currentSession.value?.code.value).subscribe((code) => {
    if (code && code !== codeIn(path.peek())) navigate(`/r/${code}`);
  });
  for (const [code, { token, leaving }] of savedRooms()) {
    if (token && leaving) deliverLeave(browser, code, token);
  }
}
