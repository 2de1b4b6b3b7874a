import "/frostpane.js";

export async function mount({ setting, stage, cards }) {
  stage.scene = setting.backdrop === "scene";
  for (const { element, sigma } of cards) {
    element.preset = setting.contender;
    element.movable = setting.activity.startsWith("drag");
    element.style.setProperty("--frost-blur", `${sigma}px`);
  }
  return {
    drags: true,
    shown: () =>
      cards[0]?.element.reason === "scrolling" || (stage.renderer === "webgl2" && stage.stats.frames > 0),
    stats: () => ({ ...stage.stats }),
    cssCards: () => cards.filter(({ element }) => element.renderer !== "webgl2").length,
  };
}
