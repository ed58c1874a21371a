import type { ErrorCode } from "../proto.js";

/** Why a call failed. The message is for people, and the code for programs. */
export class LaddersError extends Error {
  override readonly name = "LaddersError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
