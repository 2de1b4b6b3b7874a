// Hears of calls that no event reports, by wrapping a prototype's members for as long as anything listens.

import { OVERRIDE_ID } from "./override";

/** Told just before the call. */
type Listener<Receiver> = (receiver: Receiver, name: string, values: readonly unknown[]) => void;

/** One method or setter. */
class Member {
  readonly #prototype: object;
  readonly #name: string;
  readonly #listeners = new Set<Listener<never>>();
  #restore?: () => void;

  constructor(prototype: object, name: string) {
    this.#prototype = prototype;
    this.#name = name;
  }

  listen(listener: Listener<never>, signal: AbortSignal): void {
    if (!this.#listeners.size) this.#wrap();
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => {
      if (this.#listeners.delete(listener) && !this.#listeners.size) this.#restore?.();
    });
  }

  #wrap(): void {
    const describe = () => Object.getOwnPropertyDescriptor(this.#prototype, this.#name) as PropertyDescriptor;
    const define = (descriptor: PropertyDescriptor) =>
      Reflect.defineProperty(this.#prototype, this.#name, descriptor);
    const original = describe();
    const slot = original.set ? "set" : "value";
    if (typeof original[slot] !== "function") return;
    const wrapper = new Proxy(original[slot], {
      apply: (member, receiver, values) => {
        for (const listener of this.#listeners) listener(receiver as never, this.#name, values);
        return Reflect.apply(member, receiver, values);
      },
    });
    define({ ...original, [slot]: wrapper });
    // Another library may have wrapped ours in turn.
    this.#restore = () => describe()[slot] === wrapper && define(original);
  }
}

/** Kept for good, so that a wrapper which the page has held on to still reports. */
const membersOf = new WeakMap<object, Record<string, Member>>();

/** Listens to the methods and setters whose names match, until `signal` aborts. */
export function intercept<Receiver extends object>(
  prototype: Receiver,
  names: RegExp,
  listener: Listener<Receiver>,
  signal: AbortSignal,
): void {
  const members = membersOf.get(prototype) ?? {};
  membersOf.set(prototype, members);
  for (const name of Object.getOwnPropertyNames(prototype).filter((each) => names.test(each))) {
    members[name] ??= new Member(prototype, name);
    members[name].listen(listener, signal);
  }
}

/** Tells of the element whose animation a script starts or controls. */
export function interceptAnimations(
  view: typeof window,
  listener: (target: Element | null) => void,
  signal: AbortSignal,
): void {
  // A listener of its own for each call, since one call's signal must not end another's.
  intercept(view.Element.prototype, /^animate$/, (target) => listener(target), signal);
  const controlled = ({ id, effect }: Animation) =>
    id !== OVERRIDE_ID && listener((effect as KeyframeEffect | null)?.target ?? null);
  const controls = /^(play|pause|reverse|finish|cancel|currentTime|startTime|playbackRate)$/;
  intercept(view.Animation.prototype, controls, controlled, signal);
}
