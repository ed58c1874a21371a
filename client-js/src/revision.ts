// Which rules a client, a room and a record understand. See "Revisions" in docs/protocol.md.
import { Enter, type Rules, ThirdInARow } from "./proto.js";

/** The latest that this client can play, and the latest version of a record that it can judge. */
export const REVISION = 2;

type LaterRules = Partial<Pick<Rules, "choice" | "enter" | "thirdInARow" | "places">>;

export const stopsThirdInARow = ({ thirdInARow }: LaterRules): boolean =>
  thirdInARow === ThirdInARow.LOSE_TURN || thirdInARow === ThirdInARow.BACK_TO_START;

export const revisionOf = (rules: LaterRules = {}): number =>
  rules.choice || rules.enter === Enter.TOP || stopsThirdInARow(rules) || rules.places ? 2 : 1;

/** An older server drops the rules that it does not know, and answers as if they were not there. */
export const wereIgnored = (asked: LaterRules | undefined, revision: number): boolean =>
  revisionOf(asked) > Math.max(revision, 1);
