import type { ImageLoading } from "./image-loading";
import { ImageSource } from "./image-source";
import type { BackdropSource, SourceListener } from "./source";
import type { VideoLoading } from "./video-loading";
import { VideoSource } from "./video-source";

/** Starts to read an image or a video. Only WebGL glass has a use for that, so it is loaded with it. */
export function openSource(
  loading: ImageLoading | VideoLoading,
  listener: SourceListener,
  signal: AbortSignal,
): BackdropSource {
  return "video" in loading ? new VideoSource(loading, listener, signal) : new ImageSource(loading);
}
