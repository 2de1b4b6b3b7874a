// The images that cards name in `bump` and `stain`.

import type { Renderer, Texture } from "../../core/types";
import { create } from "../../dom/nodes";
import { warnOfValue } from "../attributes";
import type { Pane } from "../glass/pane";
import { upload } from "./upload";

const MAX_MAP_SIZE = 2048;

interface Entry {
  readonly image: HTMLImageElement;
  loaded?: boolean;
  texture?: Texture;
}

export class Maps {
  readonly #entries = new Map<string, Entry>();
  readonly #settled: () => void;

  constructor(settled: () => void) {
    this.#settled = settled;
  }

  get loading(): boolean {
    return [...this.#entries.values()].some((entry) => entry.loaded === undefined);
  }

  /** The texture's id; 0, the built-in one, until it has loaded and if it cannot. */
  idFor(pane: Pane, kind: "bump" | "stain", renderer: Renderer): number {
    const address = pane.maps[kind];
    if (!address || !pane.look[kind]) return 0;
    const entry = this.#entries.get(address) ?? this.#load(address);
    if (entry.loaded === false) {
      warnOfValue(pane.element, kind, address, "an image of this origin or with CORS");
    }
    if (entry.loaded && !entry.texture) {
      entry.texture = renderer.createTexture();
      upload(entry.image, { texture: entry.texture, maxSize: Math.min(MAX_MAP_SIZE, renderer.maxSize) });
    }
    if (pane.placement) entry.texture?.fitTo(pane.placement);
    return entry.texture?.id ?? 0;
  }

  /** Frees the images that none of the panes names. */
  keepFor(panes: Pane[]): void {
    for (const [address, { texture }] of this.#entries) {
      if (panes.some(({ maps }) => maps.bump === address || maps.stain === address)) continue;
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
