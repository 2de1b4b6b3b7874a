/**
 * Styles an element through a finished animation. Unlike a style rule it can add to the page's own value,
 * and it starts none of the page's transitions, which would make a dragged card trail the pointer.
 */
export function styleOverride(element: Element, composite: CompositeOperation) {
  let animation: Animation | undefined;
  return (style: Keyframe | null): void => {
    if (!style) {
      animation?.cancel();
      animation = undefined;
    } else if (animation) {
      (animation.effect as KeyframeEffect).setKeyframes([style, style]);
    } else {
      animation = element.animate([style, style], { fill: "both", composite });
      animation.persist();
      // Pages cancel everything that `getAnimations()` lists.
      animation.oncancel = () => animation?.finish();
    }
  };
}
