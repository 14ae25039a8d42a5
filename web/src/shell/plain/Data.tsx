// Any JSON value, laid out for reading.

import layout from "../layout.module.css";
import styles from "./plain.module.css";

export function inline(value: unknown): string {
  if (value === null || value === undefined) return "–";
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  const { type, ...fields } = value as Record<string, unknown>;
  const rest = Object.entries(fields)
    .map(([name, field]) => `${name} ${inline(field)}`)
    .join(", ");
  return type === undefined ? `(${rest})` : `${inline(type)}: ${rest}`;
}

export function Data({ value }: { value: unknown }) {
  if (value === null || typeof value !== "object") return <span class={styles.datum}>{inline(value)}</span>;
  if (Array.isArray(value)) {
    return (
      <div class={layout.row}>
        {value.map((item, index) => (
          <Data key={index} value={item} />
        ))}
      </div>
    );
  }
  return (
    <dl class={styles.record}>
      {Object.entries(value).map(([name, field]) => (
        <div key={name}>
          <dt>{name.replaceAll("_", " ")}</dt>
          <dd>
            <Data value={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
