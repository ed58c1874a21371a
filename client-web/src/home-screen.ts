// Lets the page be added to a home screen, and say so there when no server is in reach.
import { text } from "./text/first";

/** Scripts are in assets/, just below the page. */
const root = new URL("..", import.meta.url);

export function offerHomeScreen(): void {
  const { lang, dir } = document.documentElement;
  const manifest = { rel: "manifest", href: `${root}${lang}.webmanifest` };
  document.head.append(Object.assign(document.createElement("link"), manifest));

  // A plain-HTTP page has no workers, and a private window may refuse one.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const { title, unreachable, tryAgain } = text;
  void workers
    ?.register(`${root}service-worker.js`)
    .then(() => workers.ready)
    .then(({ active }) => active?.postMessage({ lang, dir, title, unreachable, tryAgain }))
    .catch(() => undefined);
}
