/**
 * Starts a job each time that this share of the element comes on screen in a visible tab, and aborts its
 * signal when it leaves.
 */
export function whileOnScreen(element: Element, job: (signal: AbortSignal) => void, share = 0): void {
  let inView = false;
  let running: AbortController | undefined;

  const update = () => {
    if (!inView || document.hidden) {
      running?.abort();
      running = undefined;
    } else if (!running) {
      running = new AbortController();
      job(running.signal);
    }
  };

  new IntersectionObserver(
    (entries) => {
      for (const entry of entries) inView = entry.isIntersecting && entry.intersectionRatio >= share;
      update();
    },
    { threshold: share },
  ).observe(element);
  document.addEventListener("visibilitychange", update);
}

/** Resolves after the time, or as soon as the signal aborts. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", wake);
  });
}
