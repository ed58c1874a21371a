// Which screen the address asks for. A route is a path as it would be at the root of a host.
import { signal } from "@preact/signals";

/** The path that the server is under, such as "/ladders", or "". It writes that in the page's base. */
const PREFIX = new URL(document.baseURI).pathname.slice(0, -1);

export const hrefOf = (route: string): string => PREFIX + route;

export const urlOf = (route: string): string => location.origin + hrefOf(route);

/** The server answers without its prefix too. */
function currentRoute(): string {
  const { pathname } = location;
  return pathname.startsWith(`${PREFIX}/`) ? pathname.slice(PREFIX.length) : pathname;
}

const wantsEmbed = new URLSearchParams(location.search).has("embed");

// An invite that is put in a frame must not give a seat to everyone who visits that site.
export const path = signal(wantsEmbed ? currentRoute().replace(/^\/r\//, "/w/") : currentRoute());

/** The page shows a game and nothing else, for a frame on another site or for a stream. */
export const embedded = wantsEmbed && path.value.startsWith("/w");

addEventListener("popstate", () => {
  path.value = currentRoute();
});

/** With `replace`, Back does not return to this screen. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", hrefOf(to));
  else if (to !== currentRoute()) history.pushState(null, "", hrefOf(to));
  path.value = currentRoute();
}
