import { boxIn, coverBox } from "./layout.js";

/**
 * Drives a library that draws backdrop and glass in one canvas, and only when something has changed.
 * The backdrop's own element is hidden, so that the browser does not composite it as well.
 */
export function driveCanvas({ stage, backdrop, cards }, library) {
  const source = backdrop.element;
  source.style.display = "none";
  library.canvas.className = "backdrop";
  stage.prepend(library.canvas);

  // Or the browser merges the labels into one more stage-sized layer.
  for (const { element } of cards) element.style.willChange = "left";

  let size;
  const draw = (slide) => library.draw(coverBox(source, size.width, size.height, slide));
  const place = (card) => library.place(cards.indexOf(card), boxIn(stage, card.element));
  const resized = () => {
    size = stage.getBoundingClientRect();
    library.resize(size.width, size.height);
    cards.forEach(place);
    draw();
  };
  resized();
  return {
    resized,
    moved(card) {
      place(card);
      draw();
    },
    backdropChanged(slide) {
      if (!(source instanceof HTMLImageElement)) library.upload();
      draw(slide);
    },
  };
}
