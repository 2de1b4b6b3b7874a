// Loads the code that only movable cards need, once for the page.

import type * as Gestures from "./gestures";

type Job = (gestures: typeof Gestures) => void;

let loaded: typeof Gestures | undefined;
let failed = false;
const waiting: Job[] = [];

function arrive(gestures: typeof Gestures): void {
  loaded = gestures;
  for (const job of waiting.splice(0)) job(gestures);
}

function fail(error: unknown): void {
  failed = true;
  console.warn("<frost-card>: the code for moving cards did not load.", error);
}

/** Runs the job now if the code is there, and otherwise in its turn when it arrives. */
export function withGestures(job: Job): void {
  if (loaded) job(loaded);
  else if (!failed && waiting.push(job) === 1) import("./gestures").then(arrive, fail);
}
