import { Container, Graphics, Sprite, Texture, Ticker, WebGLRenderer } from "pixi.js";
import { BackdropBlurFilter } from "pixi-filters";
import { driveCanvas } from "../own-canvas.js";

/** The σ of the filter's five taps, in units of its strength. */
const SIGMA_PER_STRENGTH = Math.sqrt(2 * (0.221461 + 4 * 0.153388));

export async function mount(world) {
  const renderer = new WebGLRenderer();
  await renderer.init({ resolution: devicePixelRatio, useBackBuffer: true });
  Ticker.system.stop();

  const texture = Texture.from({ resource: world.backdrop.element, autoLoad: false });
  const picture = new Sprite(texture);
  const panes = world.cards.map(({ sigma }) => {
    const filter = new BackdropBlurFilter({ strength: sigma / SIGMA_PER_STRENGTH, resolution: "inherit" });
    filter.repeatEdgePixels = true;
    return new Graphics({ filters: [filter] });
  });
  const scene = new Container({ children: [picture, ...panes] });

  return driveCanvas(world, {
    canvas: renderer.canvas,
    upload: () => texture.source.update(),
    resize: (width, height) => renderer.resize(width, height),
    place(index, { x, y, width, height }) {
      const pane = panes[index];
      // The filter blurs wherever the shape is not wholly transparent.
      if (!pane.width) pane.roundRect(0, 0, width, height, world.cards[index].radius).fill({ alpha: 0.01 });
      Object.assign(pane, { x, y, width });
    },
    draw(box) {
      Object.assign(picture, box);
      renderer.render(scene);
    },
  });
}
