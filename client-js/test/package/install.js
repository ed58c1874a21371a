// Packs the package from a copy of its sources, and installs it in a project outside the checkout.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const root = fileURLToPath(new URL("../../..", import.meta.url));
export const tools = join(root, "client-web/node_modules");

const SOURCES = [
  "LICENSE",
  "proto",
  "client-js",
  "client-web/package-lock.json",
  "client-web/tsconfig.json",
];
const BUILT = ["node_modules", "gen", "dist"];

/** Resolves with what it printed. Under `npm test`, npm's own variables would lead to the checkout. */
export async function run(cwd, command, ...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([it]) => !/^npm_/.test(it)));
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/** Packing in place would replace gen/ under the other tests. */
async function pack(clone) {
  const options = {
    recursive: true,
    preserveTimestamps: true,
    filter: (path) => !BUILT.includes(basename(path)),
  };
  for (const path of SOURCES) cpSync(join(root, path), join(clone, path), options);
  symlinkSync(tools, join(clone, "client-web/node_modules"));
  const name = await run(join(clone, "client-js"), "npm", "pack", "--silent");
  return join(clone, "client-js", name.trim());
}

/** Gives the folder to remove afterwards, and the project in it, which also has the examples. */
export async function install() {
  const folder = mkdtempSync(join(tmpdir(), "ladders-package-"));
  const tarball = await pack(join(folder, "clone"));
  const project = join(folder, "project");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  // With the page's copies in place, npm needs no registry unless the package wants other versions.
  const { dependencies } = JSON.parse(readFileSync(join(root, "client-js/package.json")));
  for (const name of Object.keys(dependencies)) {
    cpSync(join(tools, name), join(project, "node_modules", name), { recursive: true });
  }
  await run(project, "npm", "install", "--offline", "--no-audit", "--no-package-lock", tarball);
  cpSync(join(root, "examples"), project, { recursive: true });
  writeFileSync(join(project, "entry.js"), 'export * from "ladders-client";');
  return { folder, project };
}
