// Somebody's site on loopback: an empty page, with a Ladders server behind it at /ladders.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

const PREFIX = "/ladders";

/** Resolves with the site's address. It closes with the test. */
export async function startSite(t, serverUrl) {
  const { hostname: host, port } = new URL(serverUrl);
  const inner = (url) => url.startsWith(`${PREFIX}/`) && url.slice(PREFIX.length);

  const site = createServer(({ url }, response) => {
    if (!inner(url)) return response.setHeader("Content-Type", "text/html").end("<!doctype html>");
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    request({ host, port, path: inner(url) }, relay)
      .on("error", () => response.writeHead(502).end())
      .end();
  });
  site.on("upgrade", ({ url, headers }, socket) => {
    if (!inner(url)) return socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
    const upstream = connect(port, host);
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(url)} HTTP/1.1\r\n${fields.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    site.close();
    site.closeAllConnections();
  });
  return `http://127.0.0.1:${site.address().port}`;
}
