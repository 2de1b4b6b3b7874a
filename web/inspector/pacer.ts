/** ImGui settles its layout and focus over this many frames. */
const SETTLING_FRAMES = 3;
/** Figures are redrawn no more often than this, so that the panel hardly shows in what it measures. */
const READOUT_MS = 100;

/** Draws the panel at once for input, now and then for figures, and never while nothing changes. */
export class Pacer {
  readonly #draw: (seconds: number) => void;
  #framesOwed = 0;
  #request = 0;
  #timer = 0;
  #drawnAt = 0;
  #stopped = false;

  constructor(draw: (seconds: number) => void) {
    this.#draw = draw;
  }

  now(frames = SETTLING_FRAMES): void {
    if (this.#stopped) return;
    this.#framesOwed = Math.max(this.#framesOwed, frames);
    this.#request ||= requestAnimationFrame((time) => {
      const seconds = (time - this.#drawnAt) / 1000;
      this.#drawnAt = time;
      this.#request = 0;
      if (--this.#framesOwed > 0) this.now(0);
      this.#draw(seconds);
    });
  }

  soon(): void {
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.now(1);
    }, READOUT_MS);
  }

  stop(): void {
    this.#stopped = true;
    cancelAnimationFrame(this.#request);
  }
}
