// The real server and the real terminal client.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const bin = process.env.LADDERS_BIN ?? fileURLToPath(new URL("../../build/bin", import.meta.url));

export async function stop(child, signal = "SIGTERM") {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

export async function startServer(options = []) {
  const data = mkdtempSync(join(tmpdir(), "ladders-page-"));
  // With the usual wait for stirs, a page that stalled would find its dice only consistent.
  const defaults = { LADDERS_BOT_DELAY: "0", LADDERS_STIR_WAIT: "600", LADDERS_LOG_LEVEL: "error" };
  let child;
  const launch = async (port) => {
    const args = ["--port", port, "--data", data, "--no-rate-limits", ...options];
    child = spawn(join(bin, "ladders-server"), args, {
      env: { ...process.env, ...defaults },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(child.stdout)) {
      const address = /^Listening on (\S+)/.exec(line);
      if (address) return address[1];
    }
    throw new Error("The server ended before it was ready.");
  };
  const url = await launch("0");
  return {
    url,
    crash: () => stop(child, "SIGKILL"),
    revive: () => launch(new URL(url).port),
    async close() {
      await stop(child);
      rmSync(data, { recursive: true });
    },
  };
}

/** Runs the terminal client. Resolves with its exit status and what it printed. */
export async function terminal(t, args) {
  const child = spawn(join(bin, "ladders"), args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => stop(child));
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
  });
  const [status] = await once(child, "close");
  return { status, output };
}
