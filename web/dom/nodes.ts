// Making elements, and listening to them.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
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
