// Attributes with checked values, and the properties that reflect them.

import { clamp } from "../dom/rect";
import { warnOfValue } from "../dom/warnings";

/** Reads an attribute's text. `allowed` is given back for a value that had to be replaced. */
type Parser<Value> = (text: string | null) => [value: Value, allowed?: string | false];

export const flag: Parser<boolean> = (text) => [text !== null];
export const address: Parser<string> = (text) => [text?.trim() ?? ""];

/** The first keyword is the default. */
export function keyword<Keyword extends string>(keywords: readonly Keyword[]): Parser<Keyword> {
  return (text) => {
    const found = keywords.find((word) => word === text?.trim().toLowerCase());
    return [
      found ?? keywords[0],
      text !== null && found === undefined && keywords.filter(Boolean).join(", "),
    ];
  };
}

export function amount(max: number, fallback: number, whole = false): Parser<number> {
  return (text) => {
    const given = text === null ? fallback : Number(text.trim() || Number.NaN);
    const value = Number.isNaN(given) ? fallback : clamp(whole ? Math.round(given) : given, 0, max);
    return [value, value !== given && `a ${whole ? "whole " : ""}number from 0 to ${max}`];
  };
}

export type Parsers = Record<string, Parser<unknown>>;

export function checkAttribute(element: Element, parsers: Parsers, name: string, text: string | null): void {
  const allowed = parsers[name]?.(text)[1];
  if (allowed) warnOfValue(element, name, `${text}`, allowed);
}

/** Defines a property that writes an attribute. Null and undefined remove it, as frameworks expect. */
export function reflect<Host extends Element>(
  prototype: Host,
  name: string,
  get: (this: Host) => unknown,
  isFlag = false,
): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    enumerable: true,
    get,
    set(this: Host, value: unknown) {
      // A template's bare attribute arrives as an empty string.
      if (isFlag) this.toggleAttribute(name, value === "" || !!value);
      else if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

export function reflectAll(prototype: Element, parsers: Parsers): void {
  for (const [name, parse] of Object.entries(parsers)) {
    const get = function (this: Element) {
      return parse(this.getAttribute(name))[0];
    };
    reflect(prototype, name, get, parse === flag);
  }
}

/** Properties that were set before the upgrade hide the accessors. */
export function replayProperties(element: Element, names: readonly string[]): void {
  const properties = element as unknown as Record<string, unknown>;
  const early = names.filter((name) => Object.hasOwn(element, name));
  for (const name of early) {
    const value = properties[name];
    delete properties[name];
    properties[name] = value;
  }
}

/** Lets the module be imported where there is no DOM. */
export const BaseElement = (globalThis.HTMLElement ?? class {}) as typeof HTMLElement;
