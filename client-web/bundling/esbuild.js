// esbuild, as every part of the build runs it.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The page's folder, with a slash at its end. */
export const here = fileURLToPath(new URL("..", import.meta.url));

export const BROWSERS = ["chrome105", "firefox110", "safari16"];

/** @param {import("esbuild").BuildOptions} options */
export const bundle = (options) =>
  build({
    absWorkingDir: here,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    ...options,
    write: false,
    metafile: true,
  });

/**
 * A module and all that it imports, as one script.
 * @type {(path: string, options?: import("esbuild").BuildOptions) => Promise<string>}
 */
export async function script(path, options) {
  const { outputFiles } = await bundle({ entryPoints: [path], ...options });
  return outputFiles[0]?.text ?? "";
}

/**
 * The same, for a module that is given as code. Its imports are from `resolveDir`.
 * @type {(contents: string, resolveDir: string) => Promise<string>}
 */
export const scriptFrom = (contents, resolveDir) =>
  script("", { entryPoints: [], stdin: { contents, resolveDir } });

/**
 * Runs a script here, and gives its exports.
 * @type {(code: string) => Promise<any>}
 */
export const run = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
