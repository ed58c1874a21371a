// The licence notices of the npm packages that went into the page, taken from those packages.
import { readdirSync, readFileSync } from "node:fs";
import { here } from "./esbuild.js";

const RULE = "=".repeat(78);

/** @type {(file: string) => string} */
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trimEnd();

/** @type {(file: string) => string | undefined} */
const packageOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];

/**
 * The copyright notices that these files open with, each once.
 * @type {(files: string[]) => string[]}
 */
function openingNotices(files) {
  const comments = files.map((file) => /^(\/\/.*\n)+/.exec(read(file))?.[0] ?? "");
  const notices = comments.filter((comment) => comment.includes("Copyright"));
  return [...new Set(notices.map((comment) => comment.replace(/^\/\/ ?/gm, "").trimEnd()))];
}

/** @type {(folder: string, files: string[]) => string} */
function notice(folder, files) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = own.length ? own.map((file) => read(`${folder}/${file}`)) : openingNotices(files);
  if (!texts.length) throw new Error(`${name} is in the page, and has no licence notice.`);
  // Apache's notice only points to the licence, of which a copy must be given.
  if (!own.length && license.includes("Apache-2.0")) {
    texts.push(read(`${here}licences/Apache-2.0.txt`));
  }
  return [`${RULE}\n${name} ${version}: ${license}\n${RULE}`, ...texts].join("\n\n");
}

/** All that are not for development. A package may hold a copy of one that it depends on. */
function dependencies() {
  const { packages } = JSON.parse(read(`${here}package-lock.json`));
  return Object.keys(packages).flatMap((path) => (path && !packages[path].dev ? here + path : []));
}

/**
 * Ladders' own licence, and then that of each dependency, and each package that one of these files is from.
 * @type {(files: string[]) => string}
 */
export function notices(files) {
  const bundled = files.flatMap((file) => packageOf(file) ?? []);
  const folders = [...new Set([...bundled, ...dependencies()])].sort();
  const theirs = folders.map((folder) =>
    notice(folder, files.filter((file) => packageOf(file) === folder).sort()),
  );
  const ours = ["Ladders", read(`${here}../LICENSE`), "The page is built with these packages."];
  return `${[...ours, ...theirs].join("\n\n")}\n`;
}
