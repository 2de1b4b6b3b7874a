/** Names our animations, which the page's own can be told from. */
export const OVERRIDE_ID = "frostpane";

/**
 * Styles an element through a finished animation. Unlike a style rule it can add to the page's own value,
 * and it starts none of the page's transitions, which would make a dragged card trail the pointer.
 */
export function styleOverride(
  element: Element,
  composite: CompositeOperation,
): (style: Keyframe | null) => void {
  let animation: Animation | undefined;
  return (style) => {
    if (!style) {
      animation?.cancel();
      animation = undefined;
    } else if (animation) {
      (animation.effect as KeyframeEffect).setKeyframes([style, style]);
    } else {
      const effect = new KeyframeEffect(element, [style, style], { fill: "both", composite });
      animation = Object.assign(new Animation(effect, element.ownerDocument.timeline), { id: OVERRIDE_ID });
      animation.finish();
      animation.persist();
      // Pages cancel everything that `getAnimations()` lists.
      animation.oncancel = () => animation?.finish();
    }
  };
}
