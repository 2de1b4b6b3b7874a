/** The element that the page's own markup is known to hold. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function copyTemplate(selector: string): HTMLElement {
  const { content } = find<HTMLTemplateElement>(selector);
  return document.importNode(find(":first-child", content), true);
}
