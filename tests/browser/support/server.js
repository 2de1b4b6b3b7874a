import path from "node:path";
import { fileURLToPath } from "node:url";
import { serveFolders } from "../../../scripts/lib/static-server.js";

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
  const answer = (request, response, next) => {
    if (request.path === "/favicon.ico") return response.sendStatus(204);
    requests.push(request.path);
    response.set({ ...headers, ...(cors && { "Access-Control-Allow-Origin": "*" }) });
    const file = files[request.path];
    if (file === undefined) next();
    else if (typeof file === "function") file(request, response, next);
    else response.type(path.extname(request.path) || "html").send(file);
  };
  const folders = Object.entries(mounts).map(([address, folder]) => [address, path.resolve(ROOT, folder)]);
  return { ...(await serveFolders(Object.fromEntries(folders), { first: [answer] })), files, requests };
}

/** A whole document around `body`, with no margin. */
export function pageHtml(body, { script = true, head = "" } = {}) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Frostpane test</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><style>body { margin: 0 }</style>${head}
${script ? '<script type="module" src="/frostpane.js"></script>' : ""}</head><body>${body}</body></html>`;
}
