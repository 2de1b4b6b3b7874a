// The page's share of WebGL contexts. Past their own limit browsers kill one, which may be the page's own.

export interface Claimant {
  /** One takes the context of another with less. */
  readonly urgency: number;
  /** Its context is needed elsewhere, and it must `giveUp` now. */
  evict(): void;
  /** A claim that was refused may now succeed. */
  offer(): void;
}

/** Chrome on Android keeps 8, and other browsers 16. */
const maxContexts = (): number => (navigator.userAgent.includes("Android") ? 6 : 8);

const holders = new Set<Claimant>();
const waiting = new Set<Claimant>();

export function claimContext(claimant: Claimant): boolean {
  if (holders.size >= maxContexts()) {
    const [least] = [...holders].sort((a, b) => a.urgency - b.urgency);
    if (least.urgency >= claimant.urgency) {
      waiting.add(claimant);
      return false;
    }
    least.evict();
  }
  waiting.delete(claimant);
  holders.add(claimant);
  return true;
}

export function giveUpContext(claimant: Claimant): void {
  waiting.delete(claimant);
  if (holders.delete(claimant)) offerContexts();
}

/** For when a holder has become less urgent. */
export function offerContexts(): void {
  for (const claimant of waiting) if (claimant.urgency) claimant.offer();
}
