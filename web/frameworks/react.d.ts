// @ts-ignore: the import is an error only in projects without React.
import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from "react";
import type { FrostCard, FrostStage } from "../frostpane.js";
import type { CardAttributes, FrostEventName, FrostListener, StageAttributes } from "./attributes.js";

type Style = CSSProperties | (CSSProperties & Record<`--${string}`, string | number | undefined>);

type Props<Element> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, "style"> & {
  style?: Style;
} & {
  [Name in FrostEventName as `on${Name}`]?: FrostListener<Name>;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "frost-stage": Props<FrostStage> & StageAttributes;
      "frost-card": Props<FrostCard> & CardAttributes;
    }
  }
}
