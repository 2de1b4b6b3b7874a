const queries = new Map<string, MediaQueryList>();

function media(query: string): MediaQueryList {
  const list = queries.get(query) ?? matchMedia(query);
  queries.set(query, list);
  return list;
}

const PREFERENCES = {
  stillness: "(prefers-reduced-motion)",
  solidity: "(prefers-reduced-transparency),(forced-colors:active)",
  darkness: "(prefers-color-scheme:dark)",
};

export const prefers = (preference: keyof typeof PREFERENCES) => media(PREFERENCES[preference]).matches;

/** Calls back when a preference or the pixel ratio changes. */
export function watchPreferences(changed: () => void): void {
  // Reading `matches` can swallow a list's change event, so these lists are not the ones that are read.
  for (const query of Object.values(PREFERENCES)) media(`${query} `).addEventListener("change", changed);
  const watchRatio = () => {
    media(`(resolution:${devicePixelRatio}dppx)`).onchange = () => {
      watchRatio();
      changed();
    };
  };
  watchRatio();
}
