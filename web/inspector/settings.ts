// The panel's settings as numbers. Each is kept in the DOM alone, so the page and the panel always agree.

import type { FrostStage } from "frostpane";
import { grabModes, kernels } from "../../schema/frame.json";
import { PRESETS as PRESET_VALUES } from "../look/schema";
import {
  adjustLook,
  changeLook,
  PRESETS,
  PROPERTY_NAMES,
  readLook,
  valueIn,
  withPreset,
  writeLook,
} from "../site/app/look";
import { formatTint, parseTint } from "../site/app/tint";
import type { Cards } from "./cards";

interface Setting {
  read(): number;
  write?(value: number): void;
}

const TINT_CHANNELS = ["red", "green", "blue", "amount"];

/** The C++ sends floats, whose last digits are noise. */
const tidy = (value: number) => Number(value.toFixed(3));

function stageSettings(stage: FrostStage): Record<string, Setting> {
  const keyword = (name: "grab" | "kernel", values: readonly string[]): Setting => ({
    read: () => values.indexOf(stage[name]),
    write: (index) => stage.setAttribute(name, values[index]),
  });
  const amount = (name: "iterations" | "spread"): Setting => ({
    read: () => stage[name],
    write: (value) => stage.setAttribute(name, `${tidy(value)}`),
  });
  return {
    grab: keyword("grab", grabModes),
    kernel: keyword("kernel", kernels),
    iterations: amount("iterations"),
    spread: amount("spread"),
    paused: { read: () => Number(stage.paused), write: (on) => stage.toggleAttribute("paused", on !== 0) },
  };
}

function lookSettings(stage: FrostStage): Record<string, Setting> {
  const tint = () => {
    const own = readLook(stage).tint;
    return own ? parseTint(own) : PRESET_VALUES[readLook(stage).preset].tint;
  };

  const settings: Record<string, Setting> = {
    preset: {
      read: () => PRESETS.indexOf(readLook(stage).preset),
      write: (index) => writeLook(stage, withPreset(readLook(stage), PRESETS[index])),
    },
    progressive: {
      read: () => Number(readLook(stage)["blur-end"] !== undefined),
      write: (on) => changeLook(stage, { "blur-end": on ? 0 : undefined }),
    },
  };
  for (const name of PROPERTY_NAMES) {
    settings[name] = {
      read: () => valueIn(readLook(stage), name),
      write: (value) => adjustLook(stage, name, tidy(value)),
    };
  }
  for (const [index, channel] of TINT_CHANNELS.entries()) {
    settings[`tint-${channel}`] = {
      read: () => tint()[index],
      write: (value) => changeLook(stage, { tint: formatTint(tint().with(index, value)) }),
    };
  }
  return settings;
}

export function settingsOf(stage: FrostStage, cards: Cards): Record<string, Setting> {
  return { ...stageSettings(stage), ...lookSettings(stage), cards: { read: () => cards.count } };
}
