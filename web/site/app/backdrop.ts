import type { FrostStage } from "frostpane";
import { create } from "../../dom/nodes";
import { prefers } from "../../dom/preferences";
import { find } from "../find";
import { remark, reportProblem } from "../shared/notice";
import { checkRadio, onRadio } from "./controls";
import type { Media } from "./media-file";
import { whileOnScreen } from "./on-screen";
import type { BackdropName } from "./share-link";

/** What is behind the hero's cards, and the dock's controls for it. The stage gets `backdrop-change` events. */
export class Backdrop {
  lastBuiltIn: BackdropName = "scene";
  readonly #stage: FrostStage;
  readonly #choices = find("#backdrops");
  readonly #pause = find<HTMLButtonElement>("#pause");
  /** Null is the scene. */
  #shown: Media | null = null;
  #placed: BackdropName = "scene";
  #own: Media | null = null;
  #onScreen = false;
  #requests = 0;

  constructor(stage: FrostStage) {
    this.#stage = stage;
    onRadio(this.#choices, (choice) => {
      if (choice === "own") this.#place("own", this.#own);
      else this.show(choice as BackdropName);
    });
    this.#pause.addEventListener("click", () => {
      if (this.#whyStill) remark(this.#whyStill);
      else stage.toggleAttribute("paused");
    });
    stage.addEventListener("frost-rendererchange", () => this.#followPause());
    new MutationObserver(() => this.#followPause()).observe(stage, { attributeFilter: ["paused"] });
    if (prefers("reducedMotion")) stage.paused = true;

    whileOnScreen(stage, (signal) => {
      const update = () => {
        this.#onScreen = !signal.aborted;
        this.#followPause();
      };
      signal.addEventListener("abort", update);
      update();
    });
  }

  get showsOwnFile(): boolean {
    return this.#own !== null && this.#shown === this.#own;
  }

  async show(name: BackdropName): Promise<void> {
    const request = ++this.#requests;
    this.#choose(name);
    if (name === "scene") return this.#place(name, null);

    const photo = create("img", { src: `photos/${name}.jpg`, alt: "" });
    // The old backdrop stays until the new one can be painted.
    await photo.decode().catch(() => {});
    if (request !== this.#requests) return;
    if (photo.naturalWidth) return this.#place(name, photo);
    this.#choose(this.#placed);
    if (this.showsOwnFile) checkRadio(this.#choices, "own");
    reportProblem(`The picture of the ${name} did not load.`, () => this.show(name));
  }

  #choose(name: BackdropName): void {
    this.lastBuiltIn = name;
    checkRadio(this.#choices, name);
    this.#stage.dispatchEvent(new Event("backdrop-change"));
  }

  /** Why there is nothing to pause, if so. */
  get #whyStill(): string {
    if (this.#shown) return this.#shown instanceof HTMLImageElement ? "A picture has nothing to pause." : "";
    if (prefers("reducedMotion")) return "You ask for reduced motion, so the scene is still.";
    return this.#stage.renderer === "css" ? "WebGL glass is off here, so the scene is still." : "";
  }

  /** Takes over the media's object URL. */
  showOwn(media: Media): void {
    const previous = this.#own;
    this.#own = media;
    find("label:last-child", this.#choices).hidden = false;
    this.#place("own", media);
    if (previous) URL.revokeObjectURL(previous.src);
  }

  #place(choice: BackdropName | "own", media: Media | null): void {
    this.#requests++;
    this.#shown?.remove();
    this.#shown = media;
    if (choice !== "own") this.#placed = choice;
    if (media) {
      media.slot = "backdrop";
      this.#stage.prepend(media);
    }
    this.#stage.scene = !media;
    // White text suits the whole scene, while a picture may be light or dark.
    for (const card of this.#stage.querySelectorAll("frost-card")) {
      if (media) card.setAttribute("ink", "auto");
      else card.removeAttribute("ink");
    }
    checkRadio(this.#choices, choice);
    this.#followPause();
  }

  #followPause(): void {
    const media = this.#shown;
    this.#pause.ariaDisabled = String(!!this.#whyStill);
    this.#pause.title = this.#whyStill;
    this.#pause.ariaPressed = String(this.#stage.paused && !this.#whyStill);
    if (!(media instanceof HTMLVideoElement)) return;
    if (this.#stage.paused || !this.#onScreen) media.pause();
    // A browser that refuses to play still shows the first frame.
    else media.play().catch(() => {});
  }
}
