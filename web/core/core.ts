import type { Point } from "../dom/rect";
import type { Bounds, Core, DragMotion } from "./api";
import type { CoreModule } from "./module";
import { buffer } from "./records";
import { CoreRenderer } from "./renderer";

function createDrag(module: CoreModule, offset: Point, pointer: Point, start: number): DragMotion {
  const drag = module._fp_drag_create(offset.x, offset.y, pointer.x, pointer.y, start);
  const within = (bounds: Bounds, move: () => void) => {
    buffer(module).write("bounds", bounds);
    move();
    const { x, y, resting } = buffer(module).read("dragStep");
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
    createRenderer: (gl, borrow) => new CoreRenderer(module, gl, borrow),
    createDrag: (offset, pointer, time) => createDrag(module, offset, pointer, time),
  };
}
