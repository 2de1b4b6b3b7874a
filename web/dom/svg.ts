export const createSvg = (name: string): SVGElement =>
  document.createElementNS("http://www.w3.org/2000/svg", name);
