import type { FrostCard, FrostStage } from "../frostpane.js";

export type StageAttributes = Partial<
  Pick<FrostStage, "scene" | "paused" | "update" | "glass" | "grab" | "kernel" | "iterations" | "spread">
>;

export type CardAttributes = Partial<
  Pick<FrostCard, "preset" | "bump" | "stain" | "ink" | "glass" | "movable" | "x" | "y" | "z">
>;

export type FrostEventName = Extract<keyof HTMLElementEventMap, `frost-${string}`>;

export type FrostListener<Name extends FrostEventName> = (event: HTMLElementEventMap[Name]) => void;
