/** Keeps the old value if the new one is the same, so that identity tells of a change. */
export const unlessEqual = <Value>(value: Value, old: Value | undefined): Value =>
  old !== undefined && JSON.stringify(value) === JSON.stringify(old) ? old : value;
