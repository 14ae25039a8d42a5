// How numbers are written.

/** HP and shields are fractional. One decimal is enough, but a sliver never reads as 0. */
export function amount(value: number): string {
  const rounded = Math.round(value * 10) / 10;
  return String(rounded === 0 && value > 0 ? 0.1 : rounded);
}

/** Only a certainty reads as 0% or 100%. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  return `${share > 1e-9 && share < 1 - 1e-9 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

export function range(low: number, high: number): string {
  return amount(low) === amount(high) ? amount(low) : `${amount(low)}–${amount(high)}`;
}

const signed = (value: number): string =>
  value === 0 ? "0" : `${value < 0 ? "−" : "+"}${amount(Math.abs(value))}`;

/** How far from `now` something may end up: "−3", "0…−8" or "−2…+1". */
export function change(now: number, low: number, high: number): string {
  const ends = high <= now ? [high, low] : [low, high];
  return [...new Set(ends.map((end) => signed(end - now)))].join("…");
}
