import type { FrostCard, FrostStage } from "frostpane";
import { drawsSvgBackdrops } from "../../dom/support";
import { find, findAll } from "../find";
import { offerUndo, remark, withdrawUndo } from "../shared/notice";
import { checkRadio, onRadio, showSlider } from "./controls";
import {
  adjustLook,
  changeLook,
  declarations,
  type Look,
  PROPERTIES,
  type Preset,
  type Property,
  readLook,
  valueIn,
  watchLook,
  withPreset,
  writeLook,
} from "./look";
import { DEFAULTS } from "./share-link";
import type { Work } from "./work";

function label(name: Property, value: number): string {
  if (name === "contrast") return value > 1 ? `${value.toFixed(1)} : 1` : "Off";
  const { unit } = PROPERTIES[name];
  return unit ? `${Math.round(value)}${unit === "deg" ? "°" : " px"}` : `${Math.round(value * 100)}%`;
}

/** Why a slider can do nothing now, in the place of its value. */
function obstacle(name: Property, look: Look, card: FrostCard): string | undefined {
  const isCss = card.renderer === "css";
  if (name === "blur" && !isCss && look.kernel) return `Set by ${look.kernel}`;
  const needsLens = name === "refraction" || name === "dispersion";
  return needsLens && isCss && !drawsSvgBackdrops ? "No WebGL" : undefined;
}

export function setUpLookControls(stage: FrostStage, work: Work): void {
  const card = find<FrostCard>("#intro");
  const presets = find("#presets");
  const tints = find("#tints");
  const sliders = findAll<HTMLInputElement>("#sliders input");

  for (const type of ["input", "frost-movestart"]) stage.addEventListener(type, withdrawUndo);
  onRadio(presets, (preset) => {
    const before = readLook(stage);
    const look = withPreset(before, preset as Preset);
    writeLook(stage, look);
    if (declarations(look).size < declarations(before).size)
      offerUndo("The preset has replaced your settings.", () => writeLook(stage, before));
  });
  onRadio(tints, (tint) => changeLook(stage, { tint }));
  for (const slider of sliders) {
    slider.addEventListener("input", () => adjustLook(stage, slider.name as Property, slider.valueAsNumber));
  }
  for (const swatch of findAll<HTMLInputElement>("input", tints)) {
    swatch.style.setProperty("--swatch", swatch.value.slice(0, "#rrggbb".length));
  }
  find("#reset").addEventListener("click", () => {
    const { look, layout } = work.read();
    work.write({ look: DEFAULTS.look, layout: {} });
    // The press itself has raised this card, so an order alone is not worth an Undo.
    const hasMoved = Object.values(layout).some(({ x, y, setting }) => x || y || setting);
    if (hasMoved || JSON.stringify(look) !== JSON.stringify(DEFAULTS.look))
      offerUndo("The glass and the cards are reset.", () => work.write({ look, layout }));
    else remark("The glass and the cards are as they started.");
  });

  const show = () => {
    const look = readLook(stage);
    checkRadio(presets, look.preset);
    checkRadio(tints, look.tint ?? "");
    for (const slider of sliders) {
      const name = slider.name as Property;
      const value = valueIn(look, name);
      const reason = obstacle(name, look, card);
      slider.disabled = !!reason;
      showSlider(slider, value, reason ?? label(name, value));
    }
  };
  watchLook(stage, show);
  card.addEventListener("frost-rendererchange", show);
}
