/** An element's `rotate`, `scale` and `transform`, about an origin that is left out. So is a `rotate` in depth. */
export function transformOf({ rotate, scale, transform }: CSSStyleDeclaration): DOMMatrix {
  const turn = /^\S+deg$/.test(rotate) ? `rotate(${rotate})` : "";
  const [scaleX = 1, scaleY = scaleX] = scale.split(" ").map((factor) => Number(factor) || undefined);
  return new DOMMatrix(turn).scale(scaleX, scaleY).multiply(new DOMMatrix(transform));
}
