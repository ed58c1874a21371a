// Lets the page be added to a home screen, and say so there when no server is in reach.
import { hrefOf } from "./route";
import { text } from "./text/first";

export function offerHomeScreen(): void {
  const { lang, dir } = document.documentElement;
  const manifest = { rel: "manifest", href: hrefOf(`/${lang}.webmanifest`) };
  document.head.append(Object.assign(document.createElement("link"), manifest));

  // A plain-HTTP page has no workers, and a private window may refuse one.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const { title, unreachable, tryAgain } = text;
  void workers
    ?.register(hrefOf("/service-worker.js"))
    .then(() => workers.ready)
    .then(({ active }) => active?.postMessage({ lang, dir, title, unreachable, tryAgain }))
    .catch(() => undefined);
}
