// Nothing reports a change of computed style, but a transition reports its start.

import { create } from "../dom/nodes";

/** Rules for a sentinel, which copies its host's `copied` properties and also watches the `inherited` ones. */
export function sentinelCss(copied: string, inherited: string): string {
  const copies = copied.replaceAll(",", ":inherit;");
  return `.sentinel{display:contents;${copies}:inherit;transition:1ms allow-discrete;transition-property:${copied},${inherited}}`;
}

export function createSentinel(changed: (property: string) => void): HTMLElement {
  const sentinel = create("div", { className: "sentinel" });
  const listener = (event: Event) => {
    event.stopPropagation();
    if (event.type === "transitionrun") changed((event as TransitionEvent).propertyName);
  };
  for (const phase of ["run", "start", "end", "cancel"]) {
    sentinel.addEventListener(`transition${phase}`, listener);
  }
  return sentinel;
}
