import { once } from "node:events";
import path from "node:path";
import { fileURLToPath } from "node:url";
import express from "express";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const DEFAULT_MOUNTS = { "/": "dist", "/assets": "assets", "/node_modules": "node_modules" };

/**
 * A server on a free loopback port; a second one is a second origin.
 * - `files`: address → string, Buffer or Express handler. It may be added to later.
 * - `mounts`: address → folder, absolute or in the repository.
 * - `headers`, `cors`: sent with every response.
 */
export async function serve({ files = {}, mounts = DEFAULT_MOUNTS, headers = {}, cors = false } = {}) {
  const requests = [];
  const app = express();
  app.get("/favicon.ico", (_, response) => response.sendStatus(204));
  app.use((request, response, next) => {
    requests.push(request.path);
    response.set({ ...headers, ...(cors && { "Access-Control-Allow-Origin": "*" }) });
    const file = files[request.path];
    if (file === undefined) next();
    else if (typeof file === "function") file(request, response, next);
    else response.type(path.extname(request.path) || "html").send(file);
  });
  for (const [address, folder] of Object.entries(mounts)) {
    app.use(address, express.static(path.resolve(ROOT, folder)));
  }

  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    files,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A whole document around `body`, with no margin. */
export function pageHtml(body, { script = true, head = "" } = {}) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Frostpane test</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><style>body { margin: 0 }</style>${head}
${script ? '<script type="module" src="/frostpane.js"></script>' : ""}</head><body>${body}</body></html>`;
}
