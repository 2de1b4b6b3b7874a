import { create } from "../../dom/nodes";

export type Media = HTMLImageElement | HTMLVideoElement;

const SVG_HEAD_BYTES = 65_536;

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
  // Browsers recognise every format by its bytes, but for SVG, which must be declared.
  const asSvg = async () => {
    const head = await file.slice(0, SVG_HEAD_BYTES).text();
    return head.includes("<svg") ? attempt(asImage, "image/svg+xml") : null;
  };
  const videoType = file.type.startsWith("video/") ? file.type : "video/mp4";
  // A folder, or a file that has gone, cannot be read at all.
  return (await attempt(asImage, "")) ?? (await attempt(asVideo, videoType)) ?? asSvg().catch(() => null);
}
