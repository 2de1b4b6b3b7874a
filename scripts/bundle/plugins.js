import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { transform } from "esbuild";

const PACKED_DIR = "build/packed";

/** Raw deflate by Zopfli, which takes seconds, so results are kept. @param {Buffer} bytes */
export async function deflateHard(bytes) {
  const kept = path.join(PACKED_DIR, createHash("sha256").update(bytes).digest("hex"));
  if (!existsSync(kept)) {
    await mkdir(PACKED_DIR, { recursive: true });
    await writeFile(kept, await deflateAsync(bytes, { numiterations: 15 }));
  }
  return readFile(kept);
}

/**
 * Resolves `#wasm/*` to CMake's output, and gives a `.wasm` import as base64 of its deflated bytes. Base64 of
 * the plain bytes would hide their repeats from the server's gzip.
 * @param {(bytes: Buffer) => Buffer | Promise<Buffer>} deflate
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
      // The core is always started from its bundled bytes. Saying so lets the code that fetches them be dropped.
      build.onLoad({ filter: /-core\.mjs$/ }, async (file) => ({
        contents: (await readFile(file.path, "utf8"))
          .replace('if(Module["instantiateWasm"])', "if(true)")
          .replaceAll("import.meta.url", '""'),
      }));
      build.onLoad({ filter: /\.wasm$/ }, async (file) => ({
        contents: await deflate(await readFile(file.path)),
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
