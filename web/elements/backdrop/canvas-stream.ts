// The frames of a canvas, as it paints them.

import { create } from "../../dom/nodes";
import { onEachFrame } from "./video-feed";

export type StreamFrame = VideoFrame | HTMLVideoElement;

declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

/** A frame stays readable until the next, or until the returned function stops the stream. */
export function streamCanvas(canvas: HTMLCanvasElement, take: (frame: StreamFrame) => void): () => void {
  const stream = canvas.captureStream();
  const [track] = stream.getVideoTracks();
  let release: (() => void) | undefined;
  // In Chromium a video that waits for its first frame would hold up the page's load event.
  if (typeof MediaStreamTrackProcessor === "function") {
    const write = (frame: VideoFrame) => {
      release?.();
      release = () => frame.close();
      if (track.readyState === "live") take(frame);
      else release();
    };
    new MediaStreamTrackProcessor({ track }).readable.pipeTo(new WritableStream({ write })).catch(() => {});
  } else {
    const video = create("video", { muted: true, playsInline: true, srcObject: stream });
    video.play().catch(() => {});
    release = onEachFrame(video, () => take(video));
  }
  return () => {
    track.stop();
    release?.();
  };
}
