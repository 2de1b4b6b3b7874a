import path from "node:path";
import { pathToFileURL } from "node:url";
import { openUrl } from "../../browser/support/index.js";

export const importVite = (app) =>
  import(pathToFileURL(path.join(app, "node_modules/vite/dist/node/index.js")));

/** Starts the app's own Vite on one of its folders, and gives the address. */
export async function viteDev(t, app, folder) {
  const vite = await importVite(app);
  const root = path.join(app, folder);
  const server = await vite.createServer({
    root,
    cacheDir: path.join(root, ".vite"),
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  return server.resolvedUrls.local[0];
}

export async function openViteDev(t, app, folder) {
  return openUrl(t, await viteDev(t, app, folder));
}
