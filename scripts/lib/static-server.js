// The server of the demo and of the tests. Express answers `Range`, without which a video cannot seek.
import { once } from "node:events";
import express from "express";

/**
 * Serves folders on loopback. Rejects if the port is taken.
 * @param {Record<string, string>} mounts Address → folder.
 * @param {{ port?: number, first?: import("express").RequestHandler[] }} options `first` sees each request first.
 */
export async function serveFolders(mounts, { port = 0, first = [] } = {}) {
  const app = express();
  for (const handler of first) app.use(handler);
  for (const [address, folder] of Object.entries(mounts)) app.use(address, express.static(folder));
  const server = app.listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
