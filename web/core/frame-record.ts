import { type CoreModule, numbers, writeCards } from "./module";
import type { UploadedTexture } from "./texture";
import { type Frame, GRAB_MODES, KERNELS, type Rect } from "./types";

const edges = ({ x, y, width, height }: Rect): number[] => [x, y, x + width, y + height];

/** Hands a frame to the core, in the order in which src/wasm/records.cpp reads it. Gives its card count. */
export function writeFrame(module: CoreModule, frame: Frame): number {
  const { output, backdrop } = frame;
  const count = writeCards(module, frame.cards);
  const record = [frame.width, frame.height, output.x, output.y, output.width, output.height];
  record.push(GRAB_MODES.indexOf(frame.grab), KERNELS.indexOf(frame.kernel), frame.iterations, frame.spread);
  record.push(Number(backdrop.still), ...edges(backdrop.rect), Number(backdrop.kind === "scene"));
  if (backdrop.kind === "scene") {
    record.push(backdrop.time);
  } else {
    const texture = backdrop.texture as UploadedTexture;
    texture.fitTo(backdrop.rect);
    const { id, width, height, bottomFirst, version } = texture;
    record.push(
      ...backdrop.background.slice(0, 3),
      id,
      width,
      height,
      Number(bottomFirst),
      ...edges(backdrop.clip),
      version,
    );
  }
  numbers(module).set(record);
  return count;
}
