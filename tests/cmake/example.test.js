// Builds a copy of examples/cpp outside the checkout, each way that the library can be taken, and runs it.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertColor, openUrl, Pixels, ROOT, screenshot, serveFor } from "../browser/support/index.js";
import { run, scratchFolder } from "../package/support.js";

const ORANGE = [255, 102, 51];
const BLUE = [0, 51, 153];
const TINT = 0.2;

const withEmscripten = (...command) => run(ROOT, "scripts/with-emscripten", ...command);

const PLATFORMS = {
  natively: {
    ways: ["add_subdirectory", "find_package"],
    library: "build/native",
    run: (...command) => run(ROOT, ...command),
    configure: ["cmake"],
    async pixels(_, build) {
      await run(build, "./example");
      const rgb = readFileSync(path.join(build, "glass.ppm")).subarray(-320 * 200 * 3);
      return Pixels.paint(320, 200, (x, y) => rgb.subarray((y * 320 + x) * 3).subarray(0, 3));
    },
  },
  "under Emscripten": {
    // The project's own build has compiled the library this way already.
    ways: ["find_package"],
    library: "build/wasm",
    run: withEmscripten,
    configure: [
      "emcmake",
      "cmake",
      `-Dglm_DIR=${(await withEmscripten("printenv", "GLM_DIR")).trim()}`,
      // The system libraries that the project's own build has made; others would take a minute.
      "-DCMAKE_EXE_LINKER_FLAGS=-flto -fno-exceptions -sMALLOC=emmalloc -sASSERTIONS=0",
      "-DCMAKE_CXX_FLAGS=-fno-exceptions",
    ],
    async pixels(t, build) {
      const server = await serveFor(t, { mounts: { "/": build } });
      const { page, warnings, errors } = await openUrl(t, server.origin);
      await page.waitForFunction(() => window.frameCallbacks >= 2);
      const pixels = await screenshot(page.locator("canvas"));
      assert.deepEqual([...warnings, ...errors], []);
      return pixels;
    },
  },
};

const WAYS = {
  add_subdirectory: () => `-DFROSTPANE_CHECKOUT=${ROOT}`,
  async find_package(platform, folder) {
    await platform.run("cmake", "--install", platform.library, "--prefix", path.join(folder, "prefix"));
    return `-Dfrostpane_DIR=${path.join(folder, "prefix/lib/cmake/frostpane")}`;
  },
};

for (const [where, platform] of Object.entries(PLATFORMS)) {
  for (const way of platform.ways) {
    test(`the example draws glass over its own scene, by ${way} ${where}`, async (t) => {
      const folder = scratchFolder();
      const [source, build] = ["source", "build"].map((name) => path.join(folder, name));
      cpSync(path.join(ROOT, "examples/cpp"), source, { recursive: true });
      await platform.run(...platform.configure, "-S", source, "-B", build, await WAYS[way](platform, folder));
      await platform.run("cmake", "--build", build);

      const pixels = await platform.pixels(t, build);
      const glass = ORANGE.map((level, i) => ((level + BLUE[i]) / 2) * (1 - TINT) + 255 * TINT);
      for (const x of [145, 155]) assertColor(pixels.at(x, 50), glass, 3, "the glass");
      assertColor(pixels.at(145, 150), ORANGE, 1, "the scene below the card");
      assertColor(pixels.at(155, 150), BLUE, 1, "the scene below the card");
    });
  }
}
