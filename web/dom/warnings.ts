// Console warnings, each once for an element.

const warned = new WeakMap<object, Set<string>>();

export function warnOnce(element: Element, message: string): void {
  const seen = warned.get(element) ?? new Set();
  if (!seen.has(message)) console.warn(`<${element.localName}>: ${message}`);
  warned.set(element, seen.add(message));
}

export function warnOfValue(element: Element, name: string, value: string, allowed: string): void {
  warnOnce(element, `${name}="${value.slice(0, 100)}" is not allowed. Use ${allowed}.`);
}
