// Runs the named test files, or all of them, in Firefox, less the tests that need Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const CHROMIUM_ONLY = {
  "a finger draws by dragging or by two taps, on a phone in the dark":
    "it drags a finger through Chromium's DevTools protocol",
  "any board prints on one sheet of A4 or Letter, with its name and rules":
    "it reads Chromium's PDF, and BiDi cannot emulate print media",
  "the page is small, cached, strict about scripts, and asks no other host":
    "it lists requests as Chromium reports them, without the WebSocket's",
};

const everyFile = readdirSync(new URL(".", import.meta.url))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => fileURLToPath(new URL(name, import.meta.url)));
const sources = everyFile.map((file) => readFileSync(file, "utf8")).join();
for (const [name, reason] of Object.entries(CHROMIUM_ONLY)) {
  assert.ok(sources.includes(`"${name}"`), `No test is called "${name}".`);
  console.log(`Skipping "${name}": ${reason}.`);
}

// Node has --test-skip-pattern only from version 22.
const literal = (name) => name.replace(/[^\w ]/g, "\\$&");
const others = `^(?!(${Object.keys(CHROMIUM_ONLY).map(literal).join("|")})$)`;
const options = ["--test-concurrency=1", "--test-reporter=spec", `--test-name-pattern=${others}`];
const files = process.argv.length > 2 ? process.argv.slice(2) : everyFile;
const { status } = spawnSync(process.execPath, ["--test", ...options, ...files], {
  env: { ...process.env, LADDERS_BROWSER: "firefox" },
  stdio: "inherit",
});
process.exit(status ?? 1);
