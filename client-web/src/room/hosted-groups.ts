// The tokens of the groups that this device hosts. They are kept apart from its seats, so that the
// players' link never uses one.
import { readStored, writeStored } from "../storage";
import { DAY_MS, KEPT_MS } from "./saved-rooms";

interface HostedGroup {
  code: string;
  token: string;
  savedAt: number;
}

const KEY = "ladders.hosted";

/** The latest first. */
const hostedWithin = (ms: number): HostedGroup[] =>
  (readStored<HostedGroup[]>("device", KEY) ?? []).filter(
    ({ savedAt }) => Date.now() - savedAt < ms,
  );

export const hostToken = (code: string): string | undefined =>
  hostedWithin(KEPT_MS).find((group) => group.code === code)?.token;

/** The group that this device last hosted, if that was within a day. */
export const unfinishedGroup = (): string | undefined => hostedWithin(DAY_MS)[0]?.code;

/** Without a token, the group is forgotten. */
export function saveHosted(code: string, token?: string): void {
  const others = hostedWithin(KEPT_MS).filter((group) => group.code !== code);
  writeStored("device", KEY, token ? [{ code, token, savedAt: Date.now() }, ...others] : others);
}
