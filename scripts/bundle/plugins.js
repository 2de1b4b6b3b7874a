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
