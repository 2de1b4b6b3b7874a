import { readFile } from "node:fs/promises";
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

/** Leaves out the schema's summaries, which are its comments. @type {import("esbuild").Plugin} */
export const bareSchema = {
  name: "bare-schema",
  setup(build) {
    build.onLoad({ filter: /schema[\\/]\w+\.json$/ }, async (file) => {
      const schema = JSON.parse(await readFile(file.path, "utf8"));
      const contents = JSON.stringify(schema, (key, value) => (key === "summary" ? undefined : value));
      return { contents, loader: "json" };
    });
  },
};

/**
 * Gives a script's `.wasm` import deflated, in base64. On its own, base64 would hide its repeats from a server's gzip.
 * @param {(bytes: Buffer) => Uint8Array | Promise<Uint8Array>} deflate
 * @returns {import("esbuild").Plugin}
 */
export const deflatedWasm = (deflate) => ({
  name: "deflated-wasm",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, async (file) => ({
      contents: await deflate(await readFile(file.path)),
      loader: "base64",
    }));
  },
});
