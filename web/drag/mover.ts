import { styleOverride } from "../dom/override";
import type { Point } from "../dom/rect";
import { clamp } from "../dom/rect";
import { keepInViewSoon } from "./fit";
import { addGrip } from "./grip";
import type { MoveDetail, MoverHost } from "./host";
import type { Movable } from "./movable";
import { Move } from "./move";
import { listenForDrags } from "./pointer";

const MAX_OFFSET = 1e6;
const MAX_Z = 2 ** 31 - 1;

const connectedMovers = new Set<Mover>();

/** Holds a card's `x`, `y` and `z`, and shows them. */
export class Mover implements Movable {
  x = 0;
  y = 0;
  z = 0;
  offset: Point = { x: 0, y: 0 };
  move: Move | null = null;
  readonly host: MoverHost;
  readonly #translate;
  readonly #stack;
  #listening?: AbortController;
  #grip?: HTMLElement;

  constructor(host: MoverHost) {
    this.host = host;
    this.#translate = styleOverride(host.element, "add");
    this.#stack = styleOverride(host.element, "replace");
  }

  /** For each of `MOVER_ATTRIBUTES`, even when the value is unchanged. Property setters write the attribute. */
  attributeChanged(name: string, value: string | null): void {
    if (name === "movable") {
      this.#setMovable(value !== null);
    } else if (name === "z") {
      this.z = Math.round(this.#read(name, value, 0, MAX_Z));
      this.#stack(this.z ? { zIndex: this.z } : null);
      this.host.raised();
    } else if (name === "x" || name === "y") {
      const number = this.#read(name, value, -MAX_OFFSET, MAX_OFFSET);
      if (number === this[name]) return;
      this.place({ x: this.x, y: this.y, [name]: number });
      if (this.move?.gliding) this.move.end();
      keepInViewSoon(this);
    }
  }

  connected(): void {
    connectedMovers.add(this);
    keepInViewSoon(this);
  }

  disconnected(): void {
    connectedMovers.delete(this);
    this.move?.end();
  }

  focus(options?: FocusOptions): boolean {
    this.#grip?.focus(options);
    return !!this.#grip;
  }

  place(offset: Point): void {
    ({ x: this.x, y: this.y } = offset);
    this.show(offset);
  }

  show({ x, y }: Point): boolean {
    if (Math.abs(x - this.offset.x) + Math.abs(y - this.offset.y) < 0.005) return false;
    this.offset = { x, y };
    this.#translate(x || y ? { translate: `${x}px ${y}px` } : null);
    this.host.moved();
    return true;
  }

  setZ(z: number): void {
    this.#reflect("z", z, this.z);
  }

  raise(): number {
    const { z, host } = this;
    const stage = host.stage();
    const level = (mover: Mover) => Number(getComputedStyle(mover.host.element).zIndex) || 0;
    let top = 0;
    for (const other of connectedMovers) {
      if (other !== this && other.host.stage() === stage) top = Math.max(top, level(other));
    }
    if (level(this) <= top) this.setZ(Math.min(top + 1, MAX_Z));
    return z;
  }

  startMove(fromZ: number): Move | null {
    this.move?.end();
    if (!this.emit("frost-movestart") || !this.#grip || !connectedMovers.has(this)) {
      this.setZ(fromZ);
      return null;
    }
    this.host.states.add("moving");
    this.move = new Move(this, fromZ);
    return this.move;
  }

  finishMove(): void {
    const { element, states } = this.host;
    this.move = null;
    states.delete("moving");
    for (const name of ["x", "y"] as const)
      this.#reflect(name, this[name], Number(element.getAttribute(name)));
    keepInViewSoon(this);
    this.emit("frost-moveend");
  }

  emit(type: `frost-move${"start" | "" | "end"}`): boolean {
    const detail: MoveDetail = { x: this.x, y: this.y, z: this.z };
    const cancelable = type === "frost-movestart";
    return this.host.element.dispatchEvent(
      new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }),
    );
  }

  #reflect(name: string, value: number, written: number): void {
    if (value !== written) this.host.element.setAttribute(name, `${value}`);
  }

  #read(name: string, text: string | null, min: number, max: number): number {
    const number = Number(text?.replace(/(\d)px\s*$/i, "$1") ?? 0);
    const allowed = clamp(number || 0, min, max);
    if (allowed !== number) this.host.warn(name, `${text}`, `a number from ${min} to ${max}`);
    return allowed;
  }

  #setMovable(movable: boolean): void {
    if (movable === !!this.#grip) return;
    this.#grip = undefined;
    this.#listening?.abort();
    this.move?.end();
    if (!movable) return;
    this.#listening = new AbortController();
    this.#grip = addGrip(this, this.#listening.signal);
    listenForDrags(this, this.#listening.signal);
  }
}
