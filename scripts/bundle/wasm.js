// Packs a wasm module for the bundle. web/core/module.ts unpacks it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { transform } from "esbuild";

const PACKED_DIR = "build/packed";
const PREAMBLE_BYTES = 8;
const CODE_SECTION = 10;

const { code } = await transform(await readFile("web/core/streams.ts"), { loader: "ts" });
/** @type {typeof import("../../web/core/streams.ts")} */
const { STREAM_COUNT, joinStreams, walkModule } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);

/** @param {Buffer} module */
function findCode(module) {
  for (let position = PREAMBLE_BYTES; ; ) {
    const section = module.readUint8(position++);
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (module[position] & 127) << shift;
      more = module[position++] > 127;
    }
    if (section === CODE_SECTION) return [position, position + size];
    position += size;
  }
}

/** @param {Buffer} module */
export function splitStreams(module) {
  const [codeStart, codeEnd] = findCode(module);
  const streams = Array.from({ length: STREAM_COUNT }, () => /** @type {number[]} */ ([]));
  walkModule(module.length, codeStart, codeEnd, (stream, position) => {
    streams[stream].push(module[position]);
    return module[position];
  });

  const header = new Uint32Array(3 + STREAM_COUNT);
  const starts = streams.map((_, stream) => header.byteLength + streams.slice(0, stream).flat().length);
  header.set([module.length, codeStart, codeEnd, ...starts]);
  const split = Uint8Array.from([...new Uint8Array(header.buffer), ...streams.flat()]);
  assert.ok(module.equals(joinStreams(split.buffer)), "the streams do not join to the module");
  return split;
}

/** Raw deflate by Zopfli, which takes seconds, so results are kept. @param {Uint8Array} bytes */
export async function deflateHard(bytes) {
  const kept = path.join(PACKED_DIR, createHash("sha256").update(bytes).digest("hex"));
  if (!existsSync(kept)) {
    await mkdir(PACKED_DIR, { recursive: true });
    await writeFile(kept, await deflateAsync(bytes, { numiterations: 40 }));
  }
  return readFile(kept);
}
