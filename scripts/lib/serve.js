// Serves the demo on loopback: on PORT, or else on the first free port from 8000.
import { context } from "esbuild";

const host = "127.0.0.1";
const server = await context({});
const { port } = await server.serve({
  servedir: "dist/site",
  host,
  port: process.env.PORT ? Number(process.env.PORT) : undefined,
});
console.log(`The demo is at http://${host}:${port}/ (Ctrl+C stops it)`);
