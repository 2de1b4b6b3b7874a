// Only compiled. Each expected error fails the build if the types let the mistake through.
import type { FrostCard, FrostStage } from "frostpane";
import { type CSSProperties, createRef } from "react";

const stage: FrostStage = document.createElement("frost-stage");
const card: FrostCard = document.createElement("frost-card");
export const renderer: "pending" | "webgl2" | "css" = stage.renderer;
export const picture: Promise<Blob> = stage.snapshot();

stage.addEventListener("frost-rendererchange", (event) => event.detail.renderer.toUpperCase());
document.addEventListener("frost-moveend", (event) => event.detail.z.toFixed());
// @ts-expect-error: a move has no such field.
card.addEventListener("frost-move", (event) => event.detail.left);
// @ts-expect-error: it is read-only.
stage.renderer = "css";

const style: CSSProperties = { width: 100 };
export const good = (
  <frost-card key="a" ref={createRef<FrostCard>()} className="a" ink="auto" style={style} />
);
export const listening = <frost-stage onfrost-moveend={(event) => event.detail.x.toFixed()} />;
// @ts-expect-error: there is no such preset.
export const misspelt = <frost-card preset="frosty" />;
// @ts-expect-error: only a card moves.
export const misplaced = <frost-stage movable />;
