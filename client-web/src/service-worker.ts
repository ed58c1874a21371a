// Shows a notice in place of the page when no server is in reach. It stores that notice and nothing
// else, so it can never serve a stale page.

/** What home-screen.ts sends at each visit. */
type Words = Record<"lang" | "dir" | "title" | "unreachable" | "tryAgain", string>;

interface Events {
  install: unknown;
  message: { data: Words; waitUntil(work: Promise<unknown>): void };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

// TypeScript's own types for a worker cannot be in one program with the DOM's.
declare const self: {
  addEventListener<Name extends keyof Events>(name: Name, on: (event: Events[Name]) => void): void;
  skipWaiting(): void;
};

const NOTICE = "unreachable";
/** A proxy answers with these when the server behind it is gone. */
const GATEWAY_FAILURES = [502, 504];

const escaped = (words: string): string => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const noticeIn = ({ lang, dir, title, unreachable, tryAgain }: Words): string => `<!doctype html>
<html lang="${lang}" dir="${dir}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>
body{display:grid;place-content:center;height:100dvh;margin:0 1rem;background:#fdf3dc;color:#2b2447;font:700 1.25rem/1.5 system-ui,sans-serif;text-align:center}
h1,button{font:inherit}
button{padding:.5em 1.5em;border:2px solid #d98a0b;border-radius:1rem;background:#ffc533;color:#3a2400}
@media(prefers-color-scheme:dark){body{background:#1c1a3a;color:#fffdf6}}
</style>
<main><h1>${escaped(unreachable)}</h1>
<button onclick="location.reload()">${escaped(tryAgain)}</button></main>`;

async function keepNotice(words: Words): Promise<void> {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(NOTICE)).put(NOTICE, new Response(noticeIn(words), { headers }));
}

async function pageOrNotice(request: Request): Promise<Response> {
  const page = await fetch(request).catch(() => Response.error());
  const reached = page.type !== "error" && !GATEWAY_FAILURES.includes(page.status);
  return reached ? page : ((await caches.match(NOTICE)) ?? page);
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) => event.waitUntil(keepNotice(event.data)));
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(pageOrNotice(event.request));
});

export {};
