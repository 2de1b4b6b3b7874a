// Computed CSS values.

/** The parts of a computed value such as `calc(50% + 2px) 10px`, each resolved against its base. */
export function lengthPair(value: string, width: number, height: number): [number, number] {
  // Within a function, spaces only follow commas and surround operators.
  const [first, second = first] = value.split(/(?<![-+*/,]) (?![-+*/] )/);
  const resolve = (text: string, base: number) => {
    const length = text.replace(/([\d.]+(?:e[+-]\d+)?)%/g, (_, share) => `${(share * base) / 100}px`);
    return length.includes("(") ? new DOMMatrix(`translate(${length})`).e : parseFloat(length) || 0;
  };
  return [resolve(first, width), resolve(second, height)];
}

/** Whether a computed value does something. A property that the browser lacks does not. */
export const isSet = (value: string | undefined) => !!value && value !== "none";

/**
 * Whether an element is painted apart and then composited. That makes it a stacking context, and a backdrop root,
 * beyond which its children's filters see nothing. A fade that has ended still counts for as long as it fills.
 */
export function isGroup(element: Element, style: CSSStyleDeclaration, hasFaded = false): boolean {
  const fades = ({ effect }: Animation) =>
    (effect as KeyframeEffect).getKeyframes().some((step) => step.opacity !== undefined);
  return (
    style.opacity !== "1" ||
    [style.filter, style.clipPath, style.maskImage, style.viewTransitionName].some(isSet) ||
    style.mixBlendMode !== "normal" ||
    /opacity|filter|mask|clip|blend/.test(style.willChange) ||
    ((hasFaded || /both|forwards/.test(style.animationFillMode)) && element.getAnimations().some(fades))
  );
}
