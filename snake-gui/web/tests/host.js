// A static host on localhost, for the page that `cargo web --build-only` has built.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const BUILT = new URL("../../../target/web/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

const readBuilt = (path) => readFile(new URL(`.${path}`, BUILT));

/** A test may replace `read`, which gives the file at a path. */
export async function startHost() {
  const host = { read: readBuilt, readBuilt };
  const server = createServer(async ({ url }, response) => {
    const path = url.replace(/\/$/, "/index.html");
    try {
      const file = await host.read(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(file);
    } catch {
      response.writeHead(503).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${server.address().port}/snake/`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}
