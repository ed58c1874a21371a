// Turns a bad request, or its refusal, into a LaddersError.
import { create, toBinary } from "@bufbuild/protobuf";
import { type Request, refusalIn } from "../connection.js";
import { ClientMessageSchema, ErrorCode, type ServerMessage } from "../proto.js";
import { LaddersError } from "./error.js";
import { SENDABLE, type Sendable } from "./types.js";

/** Throws if a field is unknown, or has the wrong type and would fail where no caller can catch it. */
export function checked<Kind extends Request>(request: Kind): Kind {
  const fields = ClientMessageSchema.fields.find((it) => it.localName === request.case)?.message
    ?.field;
  const unknown = Object.keys(request.value ?? {}).find(
    (key) => key !== "server" && !fields?.[key],
  );
  if (unknown) throw new LaddersError(ErrorCode.BAD_REQUEST, `There is no setting "${unknown}".`);
  try {
    toBinary(ClientMessageSchema, create(ClientMessageSchema, { request }));
    return request;
  } catch (error) {
    throw new LaddersError(ErrorCode.BAD_REQUEST, (error as Error).message);
  }
}

export function requestNamed(name: Sendable, fields: object = {}): Request {
  if (!SENDABLE.includes(name)) {
    const message = `Cannot send ${JSON.stringify(name)}. The requests are ${SENDABLE.join(", ")}.`;
    throw new LaddersError(ErrorCode.BAD_REQUEST, message);
  }
  return checked({ case: name, value: fields });
}

export function throwIfRefused(reply?: ServerMessage): void {
  const refusal = refusalIn(reply);
  if (refusal) throw new LaddersError(refusal.code, refusal.message);
}
