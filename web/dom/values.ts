// Computed CSS values.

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
