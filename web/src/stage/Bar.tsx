// A bar whose lost part trails away, and which can show the range that it may end up in.

import styles from "./bar.module.css";
import { clamp } from "./geometry";

interface Props {
  value: number;
  max: number;
  label: string;
  forecast?: { low: number; high: number };
}

export function Bar({ value, max, label, forecast }: Props) {
  const share = (amount: number) => `${clamp(amount / max, 0, 1) * 100}%`;
  const span = (kind: string | undefined, from: number, to: number) =>
    to > from && <span class={kind} style={{ left: share(from), width: share(to - from) }} />;
  return (
    <span class={styles.bar} data-low={value / max <= 0.3}>
      <span class={styles.barTrail} style={{ width: share(value) }} />
      <span class={styles.barFill} style={{ width: share(value) }} />
      {forecast && span(styles.barRisk, forecast.low, Math.min(value, forecast.high))}
      {forecast && span(styles.barLoss, forecast.high, value)}
      {forecast && span(styles.barGain, value, forecast.high)}
      <span class={styles.barLabel}>{label}</span>
    </span>
  );
}
