// One animation-frame callback for the whole page, asked for only while something changes.

/** `time` is 0 outside an animation frame. */
type Job = (time: number) => void;

/** Bounds the extra draws in a frame whose scripts move cards again and again. */
const MAX_CATCH_UPS = 3;

const before = new Set<Job>();
const jobs = new Set<Job>();
const atOnce = new Set<Job>();
let request = 0;
let lastRun: unknown;
let catchUps = 0;

function drain(queue: Set<Job>, time: number): void {
  const due = [...queue];
  queue.clear();
  for (const job of due) {
    try {
      job(time);
    } catch (error) {
      // One stage's fault must not stop the others.
      reportError(error);
    }
  }
}

function runFrame(time: number): void {
  drain(before, time);
  request = catchUps = 0;
  lastRun = document.timeline.currentTime;
  if (before.size) request = requestAnimationFrame(runFrame);
  drain(jobs, time);
}

export function schedule(job: Job, queue = jobs): void {
  queue.add(job);
  request ||= requestAnimationFrame(runFrame);
}

export const scheduleFirst = (job: Job) => schedule(job, before);

/**
 * For a change that must be drawn before the next paint. One made in the page's own animation-frame callback
 * is too late for a callback of ours that has run or was never asked for, so the job also runs at once.
 */
export function scheduleForThisPaint(job: Job): void {
  const now = document.timeline.currentTime;
  // Input is handled before the frame's callbacks.
  const late = (!request || now === lastRun) && !(window.event instanceof UIEvent);
  if (late && !atOnce.size && catchUps++ < MAX_CATCH_UPS) {
    lastRun = now;
    // Asking again puts our callback after the page's from now on.
    cancelAnimationFrame(request);
    request = 0;
    atOnce.add(job);
    queueMicrotask(() => drain(atOnce, 0));
  }
  if (atOnce.size) atOnce.add(job);
  schedule(job);
}
