// A bar whose lost part trails away, and which can show the range that it may end up in.
import { clamp } from "./geometry";
import "./stage.css";

interface Props {
  value: number;
  max: number;
  label: string;
  forecast?: { low: number; high: number };
}

export function Bar({ value, max, label, forecast }: Props) {
  const share = (amount: number) => `${clamp(amount / max, 0, 1) * 100}%`;
  const span = (kind: string, from: number, to: number) =>
    to > from && <span class={`bar-${kind}`} style={{ left: share(from), width: share(to - from) }} />;
  return (
    <span class="bar" data-low={value / max <= 0.3}>
      <span class="bar-trail" style={{ width: share(value) }} />
      <span class="bar-fill" style={{ width: share(value) }} />
      {forecast && span("risk", forecast.low, Math.min(value, forecast.high))}
      {forecast && span("loss", forecast.high, value)}
      {forecast && span("gain", value, forecast.high)}
      <span class="bar-label">{label}</span>
    </span>
  );
}
