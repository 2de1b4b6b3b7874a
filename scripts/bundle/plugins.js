import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { transform } from "esbuild";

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

/**
 * Gives a script's `.wasm` import as deflated bytes. A script holds bytes as base64, which hides their repeats
 * from a server's gzip.
 * @type {import("esbuild").Plugin}
 */
export const deflatedWasm = {
  name: "deflated-wasm",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, async (file) => ({
      contents: deflateSync(await readFile(file.path), { level: 9 }),
      loader: "binary",
    }));
  },
};
