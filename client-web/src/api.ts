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
  type DeckReport,
  DeckReportSchema,
  ErrorSchema,
  type Record as GameRecord,
  type Listing,
  OddsQuerySchema,
  type OddsReport,
  OddsReportSchema,
  RecordSchema,
  type Review,
  ReviewSchema,
  type RoomList,
  RoomListSchema,
  type ServerInfo,
  ServerInfoSchema,
} from "@ladders/client/proto";
import { revisionOf, wereIgnored } from "@ladders/client/revision";
import { hrefOf } from "./route";
import { refusalText, text } from "./text/first";
import { type Said, worded } from "./text/reasons";

/** The server said no, or could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** The HTTP status of a refusal. */
    readonly status?: number,
  ) {
    super(message);
  }
}

const SILENCE_MS = 30_000;
const lenient = { ignoreUnknownFields: true };

/** Gives up only when nothing more comes for a while, so a long record can cross a slow link. */
async function download(
  path: string,
  request: RequestInit,
): Promise<{ status: number; body: string }> {
  const stop = new AbortController();
  const abortOnSilence = () => setTimeout(() => stop.abort(), SILENCE_MS);
  let timer = abortOnSilence();
  try {
    const response = await fetch(hrefOf(path), { ...request, signal: stop.signal });
    const reader = response.body?.getReader();
    const decoder = new TextDecoder();
    let body = "";
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      body += decoder.decode(piece.value, { stream: true });
      clearTimeout(timer);
      timer = abortOnSilence();
    }
    return { status: response.status, body };
  } finally {
    clearTimeout(timer);
  }
}

/** Gives problems and notes their messages in the page's language, which the server knows if it is English. */
async function translate(all: Said[]): Promise<void> {
  if (all.length > 0 && text.language !== "en") (await import("./problems")).reword(all);
}

async function call<Answer extends DescMessage>(
  path: string,
  answer: Answer,
  body?: string | Blob,
): Promise<MessageShape<Answer>> {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const post = body && { method: "POST", headers: { "Content-Type": type }, body };
  try {
    const response = await download(path, post || {});
    const json = JSON.parse(response.body);
    if (response.status === 200) return fromJson(answer, json, lenient);
    const refusal = fromJson(ErrorSchema, json, lenient);
    await translate([refusal]);
    throw new ApiError(worded(refusalText, refusal), response.status);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(text.unreachable);
  }
}

const json = <Query extends DescMessage>(schema: Query, query: MessageInitShape<Query>): string =>
  toJsonString(schema, create(schema, query));

export async function fetchBoard(
  query: MessageInitShape<typeof BoardQuerySchema>,
): Promise<BoardReport> {
  const report = await call("/api/board", BoardReportSchema, json(BoardQuerySchema, query));
  if (report.rules && wereIgnored(query.rules, revisionOf(report.rules))) {
    throw new ApiError(text.outdated.server);
  }
  await translate([...report.noteReasons, ...(report.problem ? [report.problem] : [])]);
  return { ...report, notes: report.noteReasons.map(({ message }) => message) };
}

export const fetchReview = (game: MessageInitShape<typeof RecordSchema>): Promise<Review> =>
  call("/api/review", ReviewSchema, json(RecordSchema, game));

export const fetchOdds = (query: MessageInitShape<typeof OddsQuerySchema>): Promise<OddsReport> =>
  call("/api/odds", OddsReportSchema, json(OddsQuerySchema, query));

export async function fetchDeck(file: Blob): Promise<DeckReport> {
  const report = await call("/api/questions", DeckReportSchema, file);
  await translate([...report.problems, ...report.notes]);
  return report;
}

export const fetchRooms = (): Promise<RoomList> => call("/api/rooms", RoomListSchema);

export const fetchPlaying = async (): Promise<Listing[]> =>
  (await call("/api/rooms?playing", RoomListSchema)).playing;

export const fetchServer = (): Promise<ServerInfo> => call("/api/server", ServerInfoSchema);

export const fetchRecord = (id: string): Promise<GameRecord> =>
  call(`/api/games/${encodeURIComponent(id)}`, RecordSchema);
