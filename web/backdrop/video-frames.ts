/** Calls back for each frame that a video presents, until `signal` aborts. */
export function onEachFrame(video: HTMLVideoElement, callback: () => void, signal: AbortSignal): void {
  const next = () => {
    if (signal.aborted) return;
    video.requestVideoFrameCallback(next);
    callback();
  };
  video.requestVideoFrameCallback?.(next);
}
