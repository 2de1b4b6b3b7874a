// Serves the demo on loopback: on PORT, or else on the first free port from 8000.
import { serveFolders } from "./static-server.js";

/**
 * As GitHub Pages does, so that the embed code works on another page.
 * @type {import("express").RequestHandler}
 */
const allowEmbedding = (_, response, next) => {
  response.set("Access-Control-Allow-Origin", "*");
  next();
};

const asked = process.env.PORT;

for (let port = Number(asked || 8000); ; port++) {
  try {
    const { origin } = await serveFolders({ "/": "dist/site" }, { port, first: [allowEmbedding] });
    console.log(`The demo is at ${origin}/ (Ctrl+C stops it)`);
    break;
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (!asked && code === "EADDRINUSE") continue;
    console.error(`The demo cannot be served on port ${asked || port}: ${message}`);
    process.exit(1);
  }
}
