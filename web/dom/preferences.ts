const PREFERENCES = {
  stillness: "(prefers-reduced-motion)",
  solidity: "(prefers-reduced-transparency),(forced-colors:active)",
  darkness: "(prefers-color-scheme:dark)",
};

const lists: Record<string, MediaQueryList> = {};

function listFor(query: string): MediaQueryList {
  lists[query] ??= matchMedia(query);
  return lists[query];
}

export const prefers = (preference: keyof typeof PREFERENCES) => listFor(PREFERENCES[preference]).matches;

/** Calls back when a preference or the pixel ratio changes. */
export function watchPreferences(changed: () => void): void {
  for (const query of Object.values(PREFERENCES)) listFor(query).onchange = changed;
  const watchRatio = () => {
    const ratioChanged = () => {
      watchRatio();
      changed();
    };
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", ratioChanged, {
      once: true,
    });
  };
  watchRatio();
}
