// The server's HTTP API. Each call rejects with an Error whose message can be shown.
import {
  create,
  type DescMessage,
  fromJson,
  type MessageInitShape,
  type MessageShape,
  toJsonString,
} from "@bufbuild/protobuf";
import {
  BoardQuerySchema,
  type BoardReport,
  BoardReportSchema,
  ErrorCode,
  ErrorSchema,
  type Record as GameRecord,
  OddsQuerySchema,
  type OddsReport,
  OddsReportSchema,
  RecordSchema,
  type RoomList,
  RoomListSchema,
  type ServerInfo,
  ServerInfoSchema,
} from "@ladders/client/proto";
import { text } from "./text/page";

/** The server said no, or could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 30_000;
const lenient = { ignoreUnknownFields: true };

async function call<Answer extends DescMessage>(
  path: string,
  answer: Answer,
  body?: string,
): Promise<MessageShape<Answer>> {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    const response = await fetch(path, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const json = await response.json();
    if (response.ok) return fromJson(answer, json, lenient);
    const { code, message } = fromJson(ErrorSchema, json, lenient);
    throw new ApiError(code, message);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(ErrorCode.UNAVAILABLE, text.unreachable);
  }
}

const json = <Query extends DescMessage>(schema: Query, query: MessageInitShape<Query>): string =>
  toJsonString(schema, create(schema, query));

export const fetchBoard = (
  query: MessageInitShape<typeof BoardQuerySchema>,
): Promise<BoardReport> => call("/api/board", BoardReportSchema, json(BoardQuerySchema, query));

export const fetchOdds = (query: MessageInitShape<typeof OddsQuerySchema>): Promise<OddsReport> =>
  call("/api/odds", OddsReportSchema, json(OddsQuerySchema, query));

export const fetchRooms = (): Promise<RoomList> => call("/api/rooms", RoomListSchema);

export const fetchServer = (): Promise<ServerInfo> => call("/api/server", ServerInfoSchema);

export const fetchRecord = (id: string): Promise<GameRecord> =>
  call(`/api/games/${encodeURIComponent(id)}`, RecordSchema);
