// The flat tree, which is what the browser paints, and small DOM helpers.

/** The shadow trees of cards and stages hold none of the page's content, and are skipped. */
const isOurs = (node: Node | null) => /^FROST-(CARD|STAGE)$/.test(node?.nodeName ?? "");

export function parentOf(node: Node): Element | null {
  const parent = (!isOurs(node.parentNode) && (node as Element).assignedSlot) || node.parentNode;
  return parent instanceof Element ? parent : ((parent as ShadowRoot | null)?.host ?? null);
}

/** The node itself if it is an element, then its ancestors. */
export function lineage(node: Node | null): Element[] {
  const elements = [];
  for (let at = node; at; at = parentOf(at)) if (at instanceof Element) elements.push(at);
  return elements;
}

export function childrenOf(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length) return assigned;
  return ((!isOurs(element) && element.shadowRoot) || element).childNodes;
}

export const isText = (node: Node): node is Text => node instanceof Text && /\S/.test(node.data);

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

const sheets = new Map<string, CSSStyleSheet>();
const MAX_SHEETS = 256;

/** One sheet for each text. A constructed sheet needs nothing from a content security policy. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    if (sheets.size > MAX_SHEETS) sheets.clear();
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}

/** Listens in the capture phase, which also hears events that do not bubble. `types` is separated by spaces. */
export function listen(
  target: EventTarget,
  types: string,
  listener: (event: Event) => void,
  signal?: AbortSignal,
) {
  for (const type of types.split(" ")) {
    target.addEventListener(type, listener, { capture: true, passive: true, signal });
  }
}

/** The parts of a computed value such as `calc(50% + 2px) 10px`, each resolved against its base. */
export function lengthPair(value: string, width: number, height: number): [number, number] {
  const [first = "", second = first] = value.match(/calc\(.*?\)|\S+/g) ?? [];
  const resolve = (text: string, base: number) => {
    let sum = 0;
    for (const [, number, unit] of text.replace(/ /g, "").matchAll(/(-?[\d.]+(?:e[+-]\d+)?)(%|px)/g)) {
      sum += Number(number) * (unit === "%" ? base / 100 : 1);
    }
    return sum;
  };
  return [resolve(first, width), resolve(second, height)];
}

/** Whether a computed value does something. A property that the browser lacks does not. */
export const isSet = (value: string | undefined) => !!value && value !== "none";

/** The pixels of a source, drawn small. Throws a `SecurityError` for one from another origin. */
export function thumbnail(source: CanvasImageSource): Uint8ClampedArray {
  const size = 32;
  const context = scratchContext(size, size);
  context.drawImage(source, 0, 0, size, size);
  return context.getImageData(0, 0, size, size).data;
}

export const hasHoles = (pixels: Uint8ClampedArray) => pixels.some((level, i) => i % 4 === 3 && level < 250);

export function scratchContext(
  width: number,
  height: number,
  willReadFrequently = false,
): CanvasRenderingContext2D {
  const context = create("canvas", { width, height }).getContext("2d", { willReadFrequently });
  if (!context) throw new Error("No 2D canvas");
  context.imageSmoothingQuality = "medium";
  return context;
}
