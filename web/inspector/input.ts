// The panel listens on its own canvas alone, so cards keep all of their input.

import type { InspectorModule } from "./module";

/** In the order of kKeys in src/inspector/exports.cpp. Tab is left to the browser, so focus is never trapped. */
const KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"],
  ...[" ", "Enter", "Escape", "PageUp", "PageDown", "Home", "End"],
];
/** How far a finger moves, in CSS pixels, before it is known to scroll or to slide. */
const TOUCH_SLOP = 8;
const WHEEL_LINE = 18;
const NOWHERE = -1e6;

type Listen = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => void,
) => void;

interface Press {
  readonly start: PointerEvent;
  kind: "undecided" | "scrolling" | "pressing";
  lastY: number;
}

function forwardPointer(canvas: HTMLCanvasElement, module: InspectorModule, on: Listen): void {
  let press: Press | undefined;
  const scale = () => canvas.width / canvas.clientWidth;
  const point = ({ clientX, clientY }: PointerEvent, down: boolean) => {
    const { left, top } = canvas.getBoundingClientRect();
    module._inspector_pointer((clientX - left) * scale(), (clientY - top) * scale(), down);
  };
  const leave = () => module._inspector_pointer(NOWHERE, NOWHERE, false);

  on("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const kind = event.pointerType === "mouse" ? "pressing" : "undecided";
    press = { start: event, kind, lastY: event.clientY };
    if (kind === "pressing") point(event, true);
  });
  on("pointermove", (event) => {
    if (!press) return point(event, false);
    if (event.pointerId !== press.start.pointerId) return;
    if (press.kind === "undecided") {
      const across = Math.abs(event.clientX - press.start.clientX);
      const down = Math.abs(event.clientY - press.start.clientY);
      if (Math.max(across, down) < TOUCH_SLOP) return;
      press.kind = across > down ? "pressing" : "scrolling";
      if (press.kind === "pressing") point(press.start, true);
    }
    if (press.kind === "pressing") point(event, true);
    else module._inspector_scroll((press.lastY - event.clientY) * scale());
    press.lastY = event.clientY;
  });
  on("pointerup", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    if (press.kind === "undecided") point(event, true);
    point(event, false);
    press = undefined;
  });
  on("pointercancel", (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    leave();
    press = undefined;
  });
  on("pointerleave", () => press ?? leave());
  on("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    module._inspector_scroll(event.deltaY * [1, WHEEL_LINE, canvas.clientHeight][event.deltaMode] * scale());
  });
}

function forwardKeys(module: InspectorModule, on: Listen): void {
  on("keydown", (event) => {
    const key = KEYS.indexOf(event.key);
    if (key < 0 || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Escape" && !module._inspector_editing()) module.host.perform("close");
    else module._inspector_key(key, true);
  });
  on("keyup", (event) => module._inspector_key(KEYS.indexOf(event.key), false));
  on("blur", () => {
    for (const key of KEYS.keys()) module._inspector_key(key, false);
  });
}

/** Hands the canvas's input to ImGui, and calls `wake` after each event. */
export function forwardInput(canvas: HTMLCanvasElement, module: InspectorModule, wake: () => void): void {
  const on: Listen = (type, listener) => {
    canvas.addEventListener(type, listener, { passive: false });
    canvas.addEventListener(type, wake, { passive: true });
  };
  forwardPointer(canvas, module, on);
  forwardKeys(module, on);
}
