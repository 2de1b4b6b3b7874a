import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { transform } from "esbuild";
import { splitStreams } from "./wasm.js";

/**
 * Resolves `#wasm/*` to CMake's output, and gives a `.wasm` import as base64 of its deflated bytes. Base64 of
 * the plain bytes would hide their repeats from the server's gzip.
 * @param {(bytes: Uint8Array) => Buffer | Promise<Buffer>} deflate
 * @returns {import("esbuild").Plugin}
 */
export function packedWasm(deflate) {
  return {
    name: "packed-wasm",
    setup(build) {
      build.onResolve({ filter: /^#wasm\// }, (request) => {
        const file = path.resolve("build", request.path.slice(1));
        return existsSync(file) ? { path: file } : { errors: [{ text: "Run scripts/build wasm first" }] };
      });
      // The minimal runtime drops a failure to instantiate, which is where WebKit applies a page's policy.
      build.onLoad({ filter: /-core\.mjs$/ }, async (file) => {
        const glue = await readFile(file.path, "utf8");
        assert.ok(glue.includes("ready()})"), "Emscripten's glue has changed");
        return { contents: glue.replace("ready()})", "ready()},readyPromiseReject)") };
      });
      build.onLoad({ filter: /\.wasm$/ }, async (file) => ({
        contents: await deflate(splitStreams(await readFile(file.path))),
        loader: "base64",
      }));
    },
  };
}

/** Gives a script's `.css` import as a minified string, for shadow roots. @type {import("esbuild").Plugin} */
export const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async (file) => {
      const { code } = await transform(await readFile(file.path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
  },
};
