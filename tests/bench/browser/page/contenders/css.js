export async function mount({ setting, stage, cards }) {
  for (const { element, sigma } of cards) element.style.backdropFilter = `blur(${sigma}px)`;
  if (setting.backdrop !== "scene") return {};

  // The very same scene, from a stage with no cards.
  await import("/frostpane.js");
  stage.insertAdjacentHTML("afterbegin", '<frost-stage scene class="backdrop"></frost-stage>');
  const scene = stage.firstElementChild;
  return { shown: () => scene.stats.frames > 0, stats: () => ({ frames: scene.stats.frames }) };
}
