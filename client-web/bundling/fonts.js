// Cuts the typeface into the faces that fonts.css declares.
import { readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { here } from "./esbuild.js";

/** @typedef {{ name: string, file: string, characters: string }} Face */

const LICENCE_LINK = 14;
const FACE = /src: url\("(.+?)#(.+?)"\);\s*(?:unicode-range:([^;]+);)?/g;

/** @type {(range: string) => string} The characters of a range such as U+A1-B6. */
function charactersIn(range) {
  const [from = 0, to = from] = range.split("-").map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, i) => from + i));
}

/**
 * The face without a range has ASCII, the punctuation that phones type in its place, and whatever
 * else is in `said` and in no other face.
 * @type {(said: string) => Face[]}
 */
export function facesFor(said) {
  const css = readFileSync(`${here}src/fonts.css`, "utf8");
  const faces = Array.from(css.matchAll(FACE), ([, path, name = "", ranges = ""]) => ({
    name,
    file: `${here}node_modules/${path}`,
    characters: (ranges.match(/(?<=U\+)[\w-]+/g) ?? []).map(charactersIn).join(""),
  }));
  const inOthers = new Set(faces.flatMap(({ characters }) => [...characters]));
  const further = [...new Set(said)].filter((character) => !inOthers.has(character));
  const everyday = `${charactersIn("0-7F")}\u00a0‘’“”–—${further.join("")}`;
  return faces.map((face) => ({ ...face, characters: face.characters || everyday }));
}

/**
 * Makes each face a file of its own name, with no hinting and no kerning.
 * @type {(faces: Face[]) => import("esbuild").Plugin}
 */
export const smallFonts = (faces) => ({
  name: "small-fonts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.woff2#/ }, ({ path }) => {
      const face = faces.find(({ name }) => path.endsWith(`#${name}`));
      return { namespace: "font", path: `${face?.name}.woff2`, pluginData: face };
    });
    onLoad({ filter: /./, namespace: "font" }, async ({ pluginData: { file, characters } }) => {
      const options = { keepFeatures: [], noHinting: true, preserveNameIds: [LICENCE_LINK] };
      return {
        contents: await subsetFont(readFileSync(file), characters, options),
        loader: "file",
      };
    });
  },
});
