// A real nginx that passes one path on to the server, and has nothing else.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { eventually } from "./player.js";
import { stop } from "./programs.js";

const configuration = (socket, path, upstream) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server {
    listen unix:${socket};
    location / { return 404; }
    location ${path}/ {
      proxy_pass ${upstream};
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection $http_connection;
    }
  }
}`;

/** Gives its `url` at once, which the server must be told, and starts with `passTo`. */
export async function reserveNginx(t, path) {
  const folder = mkdtempSync(join(tmpdir(), "ladders-nginx-"));
  const socket = join(folder, "socket");
  // nginx cannot take any free port, so this does, and relays to it.
  const relay = createServer((near) => pipeline(near, connect(socket), near, () => {}));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  let nginx;
  t.after(async () => {
    relay.close();
    if (nginx) await stop(nginx);
    rmSync(folder, { recursive: true });
  });
  return {
    url: `http://127.0.0.1:${relay.address().port}${path}`,
    /** With a slash at the end of `upstream`, nginx strips the path. */
    async passTo(upstream) {
      writeFileSync(join(folder, "nginx.conf"), configuration(socket, path, upstream));
      nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
        env: { PATH: `${process.env.PATH}:/usr/sbin` },
        stdio: "inherit",
      });
      await eventually(() => existsSync(join(folder, "nginx.pid")), true);
    },
  };
}
