const PREFERENCES = {
  reducedMotion: "(prefers-reduced-motion)",
  solidSurfaces: "(prefers-reduced-transparency),(forced-colors:active)",
  darkScheme: "(prefers-color-scheme:dark)",
  wideGamut: "(color-gamut:p3)",
  highDynamicRange: "(dynamic-range:high)",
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
