import type { FrostCard } from "frostpane";
import { readLook } from "../site/app/look";

const MAPS = ["bump", "stain"] as const;

/** Adds, removes and textures a stage's cards, and can put the page back as it was. */
export class Cards {
  readonly #stage: HTMLElement;
  readonly #added: FrostCard[] = [];
  /** The page's own cards are hidden, not removed, since its scripts hold them. */
  readonly #hidden = new Map<FrostCard, string>();
  readonly #maps = new Map<string, string>();

  constructor(stage: HTMLElement) {
    this.#stage = stage;
  }

  get count(): number {
    return this.#all().length - this.#hidden.size;
  }

  add(): void {
    const hidden = [...this.#hidden.keys()].pop();
    if (hidden) this.#show(hidden);
    else this.#added.push(this.#stage.appendChild(this.#create(this.#added.length)));
  }

  remove(): void {
    if (this.#added.length > 0) this.#added.pop()?.remove();
    else this.#hideOne();
  }

  #hideOne(): void {
    const own = this.#all()
      .filter((card) => !card.hasAttribute("data-fixed") && !this.#hidden.has(card))
      .pop();
    if (!own) return;
    this.#hidden.set(own, own.style.display);
    own.style.display = "none";
  }

  /** With no image, cards go back to the built-in map. */
  setMap(name: (typeof MAPS)[number], image?: Blob): void {
    const old = this.#maps.get(name);
    if (!old && !image) return;
    const address = image && URL.createObjectURL(image);
    for (const card of this.#all()) address ? card.setAttribute(name, address) : card.removeAttribute(name);
    address ? this.#maps.set(name, address) : this.#maps.delete(name);
    if (old) URL.revokeObjectURL(old);
  }

  clearMaps(): void {
    for (const name of MAPS) this.setMap(name);
  }

  restore(): void {
    for (const card of this.#added.splice(0)) card.remove();
    for (const card of this.#hidden.keys()) this.#show(card);
    this.clearMaps();
  }

  #all(): FrostCard[] {
    return [...this.#stage.querySelectorAll("frost-card")];
  }

  #show(card: FrostCard): void {
    card.style.display = this.#hidden.get(card) ?? "";
    this.#hidden.delete(card);
  }

  #create(index: number): FrostCard {
    const card = document.createElement("frost-card");
    const z = Math.max(0, ...this.#all().map((other) => other.z));
    Object.assign(card, { movable: true, preset: readLook(this.#stage).preset, z });
    for (const [name, address] of this.#maps) card.setAttribute(name, address);
    card.textContent = `Card ${index + 1}`;
    // Steps of the plastic number spread any count of cards evenly, clear of the panel.
    const [across, down] = [0.7549, 0.5698].map((step) => (0.3 + index * step) % 1);
    card.style.cssText = `position: absolute; box-sizing: border-box; width: 11rem; height: 7rem;
      left: calc((100% - 11rem) * ${0.35 + 0.6 * across}); top: ${10 + 30 * down}svh;
      border-radius: 1.5rem; font-weight: 500; user-select: none`;
    return card;
  }
}
