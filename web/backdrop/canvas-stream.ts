// The browser's own report of a canvas's frames. It comes a frame late, and reads each back from the GPU.

import { create } from "../dom/nodes";
import { onEachFrame } from "./video-frames";

declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

/** Only for a 2D canvas: streaming can blank a WebGL one. */
export function streamFrames(canvas: HTMLCanvasElement, painted: () => void, signal: AbortSignal): void {
  const stream = canvas.captureStream();
  const [track] = stream.getVideoTracks();
  signal.addEventListener("abort", () => track.stop());
  // In Chromium a video that waits for its first frame would hold up the page's load event.
  if (typeof MediaStreamTrackProcessor === "function") {
    const write = (frame: VideoFrame) => {
      frame.close();
      if (!signal.aborted) painted();
    };
    new MediaStreamTrackProcessor({ track }).readable.pipeTo(new WritableStream({ write })).catch(() => {});
  } else {
    const video = create("video", { muted: true, playsInline: true, srcObject: stream });
    video.play().catch(() => {});
    onEachFrame(video, painted, signal);
  }
}
