// Finds the server and the room in what a caller gave.
import { codeIn } from "../code.js";
import { ErrorCode } from "../proto.js";
import { LaddersError } from "./error.js";

declare const URL: new (text: string) => { protocol: string; origin: string; pathname: string };

const EXAMPLE = "http://127.0.0.1:8080";
const LINK = /(https?:\/\/\S+)\/[rw]\/([^/?#\s]+)/i;

function parse(text: string): InstanceType<typeof URL> | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** The server's address with its path, if it has one, and no slash at the end. */
export function serverAt(address: string): string {
  const url = parse(address);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    const message = `The server is ${JSON.stringify(address)}. Give an address such as ${EXAMPLE}.`;
    throw new LaddersError(ErrorCode.BAD_REQUEST, message);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

export function locate(linkOrCode: string, server?: string): { server: string; code: string } {
  const [, linkedServer, linkedCode] = LINK.exec(linkOrCode) ?? [];
  const address = server ?? linkedServer;
  if (typeof linkOrCode !== "string" || address === undefined) {
    const message = `Give an invite link such as ${EXAMPLE}/r/KQZM7P, or a code and a server.`;
    throw new LaddersError(ErrorCode.BAD_REQUEST, message);
  }
  return { server: serverAt(address), code: codeIn(linkedCode ?? linkOrCode) };
}
