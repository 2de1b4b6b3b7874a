// The flat tree, which is what the browser paints.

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
