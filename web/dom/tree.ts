// The flat tree, which is what the browser paints.

/** The shadow trees of cards and stages hold none of the page's content, and are skipped. */
export const isOurs = (node: Node | null): boolean => isCard(node) || node?.nodeName === "FROST-STAGE";
export const isCard = (node: Node | null): boolean => node?.nodeName === "FROST-CARD";

export const isBackdropChild = (node: Node): boolean => (node as Element).slot === "backdrop";

export function parentOf(node: Node): Element | null {
  const parent = (!isOurs(node.parentNode) && (node as Element).assignedSlot) || node.parentNode;
  return parent && isElement(parent) ? parent : ((parent as ShadowRoot | null)?.host ?? null);
}

/** The node itself if it is an element, then its ancestors. */
export function lineage(node: Node | null): Element[] {
  const elements = [];
  for (let at = node; at; at = parentOf(at)) if (isElement(at)) elements.push(at);
  return elements;
}

export function childrenOf(element: Element): Iterable<Node> {
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  if (assigned.length) return assigned;
  return ((!isOurs(element) && element.shadowRoot) || element).childNodes;
}

// By type and not by class, since a node may come from another window.
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text =>
  node.nodeType === Node.TEXT_NODE && /\S/.test((node as Text).data);
