// Lets a test import the TypeScript of the page and the client.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Everything that these modules export, named as from src/. */
export async function importSource(...modules) {
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((module) => `export * from "${module}";`).join(""),
      resolveDir: fileURLToPath(new URL("../src", import.meta.url)),
    },
    bundle: true,
    format: "esm",
    platform: "node",
    tsconfig: fileURLToPath(new URL("../tsconfig.json", import.meta.url)),
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
