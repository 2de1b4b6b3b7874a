// The images that cards name in `bump` and `stain`.

import { upload } from "../../backdrop/upload";
import type { Renderer, Texture } from "../../core/api";
import { create } from "../../dom/nodes";
import { warnOfValue } from "../../dom/warnings";
import type { SurveyedCard } from "../../observe/card-survey";

const MAX_MAP_SIZE = 2048;

interface Entry {
  readonly image: HTMLImageElement;
  loaded?: boolean;
  texture?: Texture;
}

export class StainMaps {
  readonly #entries = new Map<string, Entry>();
  readonly #settled: () => void;

  /** `settled` is called when an image has loaded or failed. */
  constructor(settled: () => void) {
    this.#settled = settled;
  }

  get loading(): boolean {
    return [...this.#entries.values()].some((entry) => entry.loaded === undefined);
  }

  /** Unset, for the built-in one, until it has loaded and if it cannot. */
  textureFor({ card, style }: SurveyedCard, kind: "bump" | "stain", renderer: Renderer): Texture | undefined {
    const address = style[kind];
    if (!address || !style.look[kind]) return undefined;
    const entry = this.#entries.get(address) ?? this.#load(address);
    if (entry.loaded === false)
      warnOfValue(card.element, kind, address, "an image of this origin or with CORS");
    if (entry.loaded && !entry.texture) {
      entry.texture = renderer.createTexture();
      // A map's numbers are not colours, so they go through no change of space.
      const { gl } = renderer;
      const { unpackColorSpace } = gl;
      gl.unpackColorSpace = "srgb";
      upload(entry.image, {
        texture: entry.texture,
        maxSize: Math.min(MAX_MAP_SIZE, renderer.maxSize),
        colorSpace: "srgb",
      });
      gl.unpackColorSpace = unpackColorSpace;
    }
    return entry.texture;
  }

  /** Frees the images that none of the cards names. */
  keepFor(cards: readonly SurveyedCard[]): void {
    for (const [address, { texture }] of this.#entries) {
      if (cards.some(({ style }) => style.bump === address || style.stain === address)) continue;
      texture?.dispose();
      this.#entries.delete(address);
    }
  }

  /** Textures die with their renderer. */
  forgetTextures(): void {
    for (const entry of this.#entries.values()) entry.texture = undefined;
  }

  #load(address: string): Entry {
    const entry: Entry = { image: create("img", { crossOrigin: "anonymous", src: address }) };
    entry.image.onload = entry.image.onerror = (event) => {
      entry.loaded = (event as Event).type === "load";
      this.#settled();
    };
    this.#entries.set(address, entry);
    return entry;
  }
}
