import { create } from "../../dom/nodes";

export type Media = HTMLImageElement | HTMLVideoElement;

/** A browser reads the whole of an SVG before it refuses it, which a large video must be spared. */
const MAX_SVG_BYTES = 50_000_000;

async function asImage(src: string): Promise<Media | null> {
  const image = create("img", { src, alt: "" });
  return image.decode().then(
    () => image,
    () => null,
  );
}

function asVideo(src: string): Promise<Media | null> {
  const video = create("video", { src, muted: true, loop: true, playsInline: true, preload: "auto" });
  return new Promise((resolve) => {
    // Sound alone, or a picture in a codec that the browser lacks, loads with no width.
    video.onloadeddata = () => resolve(video.videoWidth > 0 ? video : null);
    video.onerror = () => resolve(null);
    video.load();
  });
}

/**
 * An element that shows the file, or null if the browser cannot. The content decides, not the name or type.
 * The caller revokes the element's `src`.
 */
export async function openMediaFile(file: Blob): Promise<Media | null> {
  const attempt = async (open: typeof asImage, type: string) => {
    const src = URL.createObjectURL(file.slice(0, file.size, type));
    const media = await open(src);
    if (!media) URL.revokeObjectURL(src);
    return media;
  };
  const videoType = file.type.startsWith("video/") ? file.type : "video/mp4";
  const media = (await attempt(asImage, "")) ?? (await attempt(asVideo, videoType));
  // Browsers recognise every format by its bytes, but for SVG, which must be declared.
  return media ?? (file.size <= MAX_SVG_BYTES ? attempt(asImage, "image/svg+xml") : null);
}
