import { CanvasCapture } from "./canvas-capture";
import { CanvasSource } from "./canvas-source";
import { ImageLoading } from "./image-loading";
import { ImageSource } from "./image-source";
import type { BackdropSource, SourceListener } from "./source";
import type { VideoLoading } from "./video-loading";
import { VideoSource } from "./video-source";

/** The part of a source that cannot wait for WebGL glass to load. */
export type EarlyMedia = ImageLoading | VideoLoading | CanvasCapture;

/** Adds the rest, which only WebGL glass has a use for. */
export function openSource(media: EarlyMedia, listener: SourceListener, signal: AbortSignal): BackdropSource {
  if (media instanceof ImageLoading) return new ImageSource(media);
  if (media instanceof CanvasCapture) return new CanvasSource(media, listener);
  return new VideoSource(media, listener, signal);
}
