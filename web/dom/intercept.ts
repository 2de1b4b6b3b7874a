// Hears of calls that no event reports, by wrapping a prototype's members for as long as anything listens.

/** Told of the receiver just before the call. */
type Listener<Receiver> = (receiver: Receiver) => void;

interface Interception {
  readonly listeners: Set<Listener<never>>;
  restore?: () => void;
}

/** Kept for good, so that a wrapper which the page has held on to still reports. */
const interceptions = new WeakMap<object, Interception>();

function wrap(prototype: object, name: string, { listeners }: Interception): () => void {
  const original = Object.getOwnPropertyDescriptor(prototype, name) as PropertyDescriptor;
  const slot = original.set ? "set" : "value";
  if (typeof original[slot] !== "function") return () => {};
  const wrapper = new Proxy(original[slot], {
    apply(member, receiver, values) {
      for (const listener of listeners) listener(receiver as never);
      return Reflect.apply(member, receiver, values);
    },
  });
  Reflect.defineProperty(prototype, name, { ...original, [slot]: wrapper });
  return () => {
    // Another library may have wrapped ours in turn.
    const onTop = Object.getOwnPropertyDescriptor(prototype, name)?.[slot] === wrapper;
    if (onTop) Reflect.defineProperty(prototype, name, original);
  };
}

/**
 * Listens to the methods and setters whose names match, until `signal` aborts. All who listen to one prototype
 * must ask for the same names.
 */
export function intercept<Receiver extends object>(
  prototype: Receiver,
  names: RegExp,
  listener: Listener<Receiver>,
  signal: AbortSignal,
): void {
  const interception = interceptions.get(prototype) ?? { listeners: new Set() };
  interceptions.set(prototype, interception);
  const { listeners } = interception;
  if (!listeners.size) {
    const matching = Object.getOwnPropertyNames(prototype).filter((name) => names.test(name));
    const restorers = matching.map((name) => wrap(prototype, name, interception));
    interception.restore = () => {
      for (const restore of restorers) restore();
    };
  }
  listeners.add(listener);
  signal.addEventListener("abort", () => {
    if (listeners.delete(listener) && !listeners.size) interception.restore?.();
  });
}
