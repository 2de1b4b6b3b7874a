// Reads the start of an image's file again.

/** Room for the metadata that comes before the pixels. */
const HEAD_BYTES = 1 << 18;

export const PNG = /^.PNG/;
export const MARKUP = /^(\xef\xbb\xbf)?\s*</;
/** The chunk's name, and the first byte of its zlib stream. */
const PNG_PIXELS = /IDAT[\b(8HXhx]/;

/** It needs no request, which a page's policy might forbid. */
function decodeDataUrl(address: string): string {
  const comma = address.indexOf(",");
  const body = address
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return /;\s*base64\s*$/i.test(address.slice(0, comma)) ? atob(body) : body;
}

const tellsEnough = (head: string): boolean =>
  PNG.test(head) ? PNG_PIXELS.test(head) : head.length >= HEAD_BYTES && !MARKUP.test(head);

async function fetchHead({ currentSrc, crossOrigin, referrerPolicy }: HTMLImageElement): Promise<string> {
  const response = await fetch(currentSrc, {
    cache: "force-cache",
    credentials: crossOrigin === "use-credentials" ? "include" : "same-origin",
    referrerPolicy: referrerPolicy as ReferrerPolicy,
  });
  if (!response.ok) throw new Error(response.statusText);
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream("latin1")).getReader();
  let head = "";
  while (!tellsEnough(head)) {
    const { done, value } = await reader.read();
    if (done) break;
    head += value;
  }
  await reader.cancel();
  return head;
}

const isInline = ({ currentSrc }: HTMLImageElement): boolean => currentSrc.startsWith("data:");

/** It is from another origin, and was loaded without CORS. */
export const isForeign = (image: HTMLImageElement): boolean =>
  !isInline(image) && image.crossOrigin === null && new URL(image.currentSrc).origin !== origin;

/** A character for each byte. Unset if the file cannot be read. */
export async function readHead(image: HTMLImageElement): Promise<string | undefined> {
  try {
    if (isForeign(image)) return undefined;
    return isInline(image) ? decodeDataUrl(image.currentSrc) : await fetchHead(image);
  } catch {
    return undefined;
  }
}
