import { find } from "../find";

export function copyTemplate(selector: string): HTMLElement {
  const { content } = find<HTMLTemplateElement>(selector);
  return document.importNode(find(":first-child", content), true);
}
