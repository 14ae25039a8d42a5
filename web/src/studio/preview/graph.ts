// Lays a chain out in tiers, each step below all that call it.
import type { Chain } from "../wire";

export interface Place {
  tier: number;
  /** Counted from the middle of its tier. */
  across: number;
}

/** Nodes are the skill, then each step, then `over`. */
export function linksOf({ steps, links }: Chain): { from: number; to: number; delay: number }[] {
  return links.map(({ source, target, delay }) => ({
    from: (source ?? -1) + 1,
    to: (target ?? steps.length) + 1,
    delay,
  }));
}

export function layOut(chain: Chain): Place[] {
  const links = linksOf(chain);
  const tiers = Array<number>(chain.steps.length + 2).fill(0);
  const tier = (node: number) => tiers[node] ?? 0;
  // A loaded pack has no cycles, so this many passes settle the longest path.
  for (let pass = 0, moved = true; moved && pass < tiers.length; pass++) {
    moved = false;
    for (const { from, to } of links) {
      if (tier(to) > tier(from)) continue;
      tiers[to] = tier(from) + 1;
      moved = true;
    }
  }
  const places = tiers.map((each) => ({ tier: each, across: 0 }));
  const pull = (node: number) => {
    const callers = links.filter(({ to }) => to === node);
    return (
      callers.reduce((sum, { from }) => sum + (places[from]?.across ?? 0), 0) / Math.max(1, callers.length)
    );
  };
  for (let level = 1; level <= Math.max(...tiers); level++) {
    const nodes = [...tiers.keys()].filter((node) => tier(node) === level).sort((a, b) => pull(a) - pull(b));
    for (const [index, node] of nodes.entries())
      places[node] = { tier: level, across: index - (nodes.length - 1) / 2 };
  }
  return places;
}
