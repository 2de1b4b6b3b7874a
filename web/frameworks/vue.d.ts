// @ts-ignore: the import is an error only in projects without Vue.
import type { HTMLAttributes, PublicProps } from "vue";
import type { FrostCard, FrostStage } from "../frostpane.js";
import type { CardAttributes, FrostEventName, FrostListener, StageAttributes } from "./attributes.js";

/** Vue's tools look for `@frost-move` under the name `onFrostMove`. */
type Listeners = {
  [Name in FrostEventName as Name extends `frost-${infer Rest}`
    ? `onFrost${Capitalize<Rest>}`
    : never]?: FrostListener<Name>;
};

type Component<Element, Attributes> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Listeners & Attributes;
};

declare module "vue" {
  interface GlobalComponents {
    "frost-stage": Component<FrostStage, StageAttributes>;
    "frost-card": Component<FrostCard, CardAttributes>;
  }
}
