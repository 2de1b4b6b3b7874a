// Where an element stands among its ancestors: paint order, opacity, clipping and kind of transform.

import { childrenOf, parentOf } from "../../dom/tree";
import { isGroup, isSet } from "../../dom/values";

export interface Place {
  readonly element: Element;
  readonly parent: Place | undefined;
  /** Paint order of the element's box, for `paintOrder`. */
  readonly key: number[];
  /** Paint order of its text and in-flow descendants. */
  readonly contentKey: number[];
  /** Key of the stacking context that its descendants belong to. */
  readonly contextKey: number[];
  /** `order` and index among siblings, for it and each ancestor. */
  readonly path: number[];
  readonly opacity: number;
  /** The ancestors that clip it. */
  readonly clippers: Element[];
  /** What clips its descendants, by their `position`. */
  readonly clipping: Record<string, Element[]>;
  readonly arrangesItems: boolean;
  /** Its bounding rectangle is not its shape. */
  readonly turned: boolean;
  readonly transformed: boolean;
  readonly hidesBack: boolean;
  /** Fixed or sticky: the compositor moves it against the stage. */
  readonly floats: boolean;
  /** Masked, cut by a path or in the top layer: a canvas beneath cannot stand in for it. */
  readonly apart: boolean;
  /** Filtered or blended: what it shows is not what it holds. */
  readonly altered: boolean;
}

const END_OF_PATH = -1e9;
/** Between negative `z-index` and positioned boxes. */
const IN_FLOW = -0.5;

export function paintOrder(a: number[], b: number[]): number {
  const index = a.findIndex((part, i) => part !== b[i]);
  return index < 0 || index >= b.length ? a.length - b.length : a[index] - b[index];
}

/** Whether it is painted beneath the stage's canvas. The stage's own key has two parts. */
export const isBuried = ({ key }: Place) => key[2] < END_OF_PATH;

export function isTurned(style: CSSStyleDeclaration): boolean {
  const upright = /^(none|matrix\([^-][^,]*, 0, 0, [^-].*)?$/.test(style.transform);
  return !upright || isSet(style.rotate) || isSet(style.offsetPath) || /(^| )-/.test(style.scale);
}

/** The places of a stage's descendants, read when first asked for and kept until forgotten. */
export class Places {
  readonly #known = new WeakMap<Element, Place>();
  readonly #indices = new WeakMap<Place, Map<Node, number>>();
  readonly #root: Element;

  constructor(root: Element) {
    this.#root = root;
  }

  /** Its descendants' places go with it. */
  forget(element: Element): void {
    this.#known.delete(element);
  }

  of(element: Element): Place {
    const holder = element === this.#root ? null : parentOf(element);
    const parent = holder ? this.of(holder) : undefined;
    let place = this.#known.get(element);
    if (!place || place.parent !== parent) {
      place = this.#read(element, parent);
      this.#known.set(element, place);
    }
    return place;
  }

  #index(element: Element, parent: Place): number {
    let indices = this.#indices.get(parent);
    if (!indices?.has(element)) {
      indices = new Map([...childrenOf(parent.element)].map((child, index) => [child, index]));
      this.#indices.set(parent, indices);
    }
    return indices.get(element) ?? 0;
  }

  #read(element: Element, parent: Place | undefined): Place {
    const style = getComputedStyle(element);
    const { position, zIndex, display, willChange } = style;
    const contain = style.contentVisibility === "auto" ? "content" : style.contain;
    const arrangesItems = display === "contents" ? !!parent?.arrangesItems : /flex|grid/.test(display);
    const opacity = parent ? Number(style.opacity) : 1;
    const altered = isSet(style.filter) || style.mixBlendMode !== "normal";
    const masked = isSet(style.clipPath) || isSet(style.maskImage);
    const positioned = position !== "static";
    const floats = /fixed|sticky/.test(position);
    const transformed = [style.transform, style.translate, style.rotate, style.scale, style.perspective].some(
      isSet,
    );
    const holdsFixed =
      transformed ||
      [style.filter, style.backdropFilter, style.offsetPath].some(isSet) ||
      style.transformStyle === "preserve-3d" ||
      /layout|paint|strict|content/.test(contain) ||
      /transform|translate|rotate|scale|filter/.test(willChange);

    const isItem = !!parent?.arrangesItems && !/absolute|fixed/.test(position);
    const levelled = zIndex !== "auto" && (positioned || isItem);
    const isContext =
      levelled || floats || holdsFixed || style.isolation === "isolate" || isGroup(element, style);
    const order = isItem ? Number(style.order) : 0;
    const path = parent ? [...parent.path, order, this.#index(element, parent)] : [];
    const context = parent?.contextKey ?? [];
    const key =
      isContext || positioned
        ? [...context, levelled ? Number(zIndex) : 0, ...path, END_OF_PATH]
        : (parent?.contentKey ?? []);

    const clippers = parent?.clipping[position] ?? parent?.clipping.static ?? [];
    const clips = !!parent && (style.overflow !== "visible" || /paint|strict|content/.test(contain));
    const inside = clips && !/^(inline|contents)$/.test(display) ? [...clippers, element] : clippers;
    const inherited = (kind: string, holds: boolean) => (holds ? inside : (parent?.clipping[kind] ?? []));

    const own = !!parent;
    return {
      element,
      parent,
      key,
      contentKey: isContext ? [...key, IN_FLOW] : key,
      contextKey: isContext ? key : context,
      path,
      opacity: opacity * (parent?.opacity ?? 1),
      clippers,
      clipping: {
        static: inside,
        absolute: inherited("absolute", positioned || holdsFixed),
        fixed: inherited("fixed", holdsFixed),
      },
      arrangesItems,
      turned: own && (parent.turned || isTurned(style)),
      transformed: own && (parent.transformed || transformed),
      hidesBack: own && (parent.hidesBack || style.backfaceVisibility === "hidden"),
      floats: own && (parent.floats || floats),
      apart: own && (parent.apart || masked || element.matches(":modal,:popover-open,:fullscreen")),
      altered: own && (parent.altered || altered),
    };
  }
}
