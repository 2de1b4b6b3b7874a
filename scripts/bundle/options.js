import { deflateSync } from "node:zlib";
import { bareSchema, cssAsText, deflatedWasm } from "./plugins.js";

/** FROSTPANE_DEBUG=1 keeps names, for stack traces and profiles. @satisfies {import("esbuild").BuildOptions} */
export const commonOptions = {
  bundle: true,
  alias: { "#wasm": "./build/wasm", "#generated": "./build/generated" },
  format: "esm",
  target: ["safari15.4", "firefox115", "chrome100"],
  charset: "utf8",
  minify: !process.env.FROSTPANE_DEBUG,
  logLevel: "warning",
};

/** For scripts, which may import style sheets and wasm. */
export const scriptOptions = {
  ...commonOptions,
  plugins: [cssAsText, bareSchema, deflatedWasm(deflateSync)],
};
