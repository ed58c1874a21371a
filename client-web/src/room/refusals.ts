// Tells the user why a request failed.
import { FATAL } from "@ladders/client/client";
import { refusalIn } from "@ladders/client/connection";
import { ErrorCode, type Error as Refusal, type ServerMessage } from "@ladders/client/proto";
import { refusalText, text } from "../text/first";
import { worded } from "../text/reasons";
import { toast } from "../ui/toast";

// These only mean that the room changed before the request arrived, which its deltas will show.
const STALE = [
  ErrorCode.STALE_TURN,
  ErrorCode.NOT_YOUR_TURN,
  ErrorCode.WRONG_PHASE,
  ErrorCode.ALREADY_ROLLED,
];

export const explain = (refusal: Refusal): string =>
  text.refusals[refusal.code] ?? worded(refusalText, refusal);

/** Whether the request that had this reply was done. A refusal is shown. */
export function wasDone(reply?: ServerMessage): boolean {
  const refusal = refusalIn(reply);
  if (refusal && ![...STALE, ...FATAL].includes(refusal.code)) toast(explain(refusal));
  return reply !== undefined && !refusal;
}
