// What lets the page be added to a home screen: its icons, its manifests and its service worker.
import { readFileSync } from "node:fs";
import { asset, fixedAsset } from "./assets.js";
import { here, script } from "./esbuild.js";

/** @typedef {import("./assets.js").Asset} Asset */

const ICON_SIZES = [192, 512];
const COLOUR = "#fdf3dc";

export const homeIcons = () =>
  Promise.all(
    ICON_SIZES.map((size) =>
      fixedAsset(`icon${size}.png`, readFileSync(`${here}src/art/icon${size}.png`)),
    ),
  );

/**
 * Its address never changes, so that a browser finds each new version.
 * @type {(language: import("./languages.js").Language, icons: Asset[]) => Promise<Asset>}
 */
export function manifestOf({ code, dir, text }, icons) {
  const manifest = {
    name: text.title,
    lang: code,
    dir,
    start_url: ".",
    display: "standalone",
    background_color: COLOUR,
    icons: icons.map(({ path }, i) => ({
      src: `.${path}`,
      sizes: `${ICON_SIZES[i]}x${ICON_SIZES[i]}`,
      purpose: "any maskable",
    })),
  };
  return asset(`/${code}.webmanifest`, JSON.stringify(manifest));
}

/** A worker serves only what is beside it or below, so it cannot be among the assets. */
export const serviceWorker = async () =>
  asset("/service-worker.js", await script("src/service-worker.ts"));
