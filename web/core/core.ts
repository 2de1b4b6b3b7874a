import { type CoreModule, numbers, writeCards } from "./module";
import { CoreRenderer } from "./renderer";
import type { Bounds, Core, DragMotion, Point } from "./types";

function createDrag(module: CoreModule, offset: Point, pointer: Point, start: number): DragMotion {
  const drag = module._fp_drag_create(offset.x, offset.y, pointer.x, pointer.y, start);
  const within = (bounds: Bounds, move: () => void) => {
    numbers(module).set([bounds.minX, bounds.minY, bounds.maxX, bounds.maxY]);
    move();
    const [x = 0, y = 0, resting] = numbers(module);
    return { x, y, resting: resting !== 0 };
  };
  return {
    follow: ({ x, y }, time, bounds) => within(bounds, () => module._fp_drag_follow(drag, x, y, time)),
    release: (time) => void module._fp_drag_release(drag, time),
    glide: (time, bounds) => within(bounds, () => module._fp_drag_glide(drag, time)),
    dispose: () => module._fp_drag_destroy(drag),
  };
}

export function makeCore(module: CoreModule): Core {
  return {
    createRenderer: (gl) => new CoreRenderer(module, gl),
    createDrag: (offset, pointer, time) => createDrag(module, offset, pointer, time),
    extent(cards) {
      module._fp_cards_extent(writeCards(module, cards));
      const [x, y, right, bottom, reach] = numbers(module);
      return { drawn: { x, y, width: right - x, height: bottom - y }, reach };
    },
  };
}
