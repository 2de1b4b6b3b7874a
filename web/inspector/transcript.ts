import { create } from "../dom/nodes";
import type { Edges } from "./module";

/** The panel's items as text inside its canvas, for screen readers, with the focused one spoken. */
export class Transcript {
  readonly #list = create("ul");
  readonly #spoken = create("p", { role: "status" });
  #count = 0;

  constructor(canvas: HTMLCanvasElement) {
    canvas.append(this.#spoken, this.#list);
  }

  add(text: string, edges: Edges, focused: boolean): void {
    const item = this.#list.children[this.#count++] ?? this.#list.appendChild(create("li"));
    if (item.textContent !== text) item.textContent = text;
    if (item.getAttribute("data-edges") !== `${edges}`) item.setAttribute("data-edges", `${edges}`);
    if (focused && this.#spoken.textContent !== text) this.#spoken.textContent = text;
  }

  endFrame(): void {
    while (this.#list.children.length > this.#count) this.#list.lastElementChild?.remove();
    this.#count = 0;
  }
}
