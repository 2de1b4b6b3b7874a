// All that only WebGL glass needs. A bundler puts it in a chunk of its own, which is loaded when a stage asks.

export { openSource } from "../backdrop/open-source";
export { loadCore } from "../core/load";
export { chooseForCards } from "../decide/choose-for-cards";
export { Survey } from "../observe/survey";
export { isOnlyMeasured, toneBehind } from "../present/webgl/ink-tone";
export { veilCss } from "../present/webgl/veil";
export { WebGlGlass } from "../present/webgl/webgl-glass";
