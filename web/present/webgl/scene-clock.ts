/** A longer gap between frames is a pause, which the scene does not jump over. */
const MAX_STEP_MS = 100;

export class SceneClock {
  #elapsed = 0;
  #tickedAt?: number;

  /** Gives the time in seconds. `frameTime` is 0 outside an animation frame. */
  advance(frameTime: number, running: boolean): number {
    if (frameTime) {
      if (running) this.#elapsed += Math.min(frameTime - (this.#tickedAt ?? frameTime), MAX_STEP_MS);
      this.#tickedAt = running ? frameTime : undefined;
    }
    return this.#elapsed / 1000;
  }
}
