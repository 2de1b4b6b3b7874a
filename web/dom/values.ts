// Computed CSS values.

/** Within a function, spaces only follow commas and surround operators. */
export const splitValues = (text: string): string[] => text.split(/(?<![-+*/,]) (?![-+*/] )/);

/** The parts of a computed value such as `calc(50% + 2px) 10px`, each resolved against its base. */
export function lengthPair(value: string, width: number, height: number): [number, number] {
  if (/^[\d.]+px$/.test(value)) return [parseFloat(value), parseFloat(value)];
  const [first, second = first] = splitValues(value);
  const resolve = (text: string, base: number) => {
    const length = text.replace(/([\d.]+(?:e[+-]\d+)?)%/g, (_, share) => `${(share * base) / 100}px`);
    return length.includes("(") ? new DOMMatrix(`translate(${length})`).e : parseFloat(length) || 0;
  };
  return [resolve(first, width), resolve(second, height)];
}

/** Whether a computed value does something. A property that the browser lacks does not. */
export const isSet = (value: string | undefined) => !!value && value !== "none";

const GROUP_EFFECTS = [
  "filter",
  "clip-path",
  "mask-image",
  "view-transition-name",
  "-webkit-mask-box-image-source",
  "-webkit-box-reflect",
];

/** The displays of a table and its rows, which would make a cell of any child, even a positioned one. */
export const MAKES_CELLS = /table(?!-c)/;

/**
 * Whether a style has its element painted apart and then composited. That makes it a stacking context, and a
 * backdrop root, beyond which its children's filters see nothing.
 */
export const isGroup = (style: CSSStyleDeclaration): boolean =>
  style.opacity !== "1" ||
  GROUP_EFFECTS.some((name) => isSet(style.getPropertyValue(name))) ||
  style.mixBlendMode !== "normal" ||
  GROUPING.test(style.willChange);

/** The properties that make a group of an element while they are animated, or are said to change soon. */
export const GROUPING = /opacity|filter|mask|clip|blend/i;

/** Clockwise from the top left. */
export const readRadii = (style: CSSStyleDeclaration): string[] => [
  style.borderTopLeftRadius,
  style.borderTopRightRadius,
  style.borderBottomRightRadius,
  style.borderBottomLeftRadius,
];

/** The properties that an animation changes, with the values of each. */
export function animatedValues({ effect }: Animation): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const keyframe of (effect as KeyframeEffect).getKeyframes()) {
    const { offset, computedOffset, easing, composite, ...properties } = keyframe;
    for (const [name, value] of Object.entries(properties))
      values.set(name, [...(values.get(name) ?? []), `${value}`]);
  }
  return values;
}
