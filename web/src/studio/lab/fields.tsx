// The kinds of field in the lab's form. Each holds text.
import { useLayoutEffect, useRef } from "preact/hooks";
import controls from "../../shell/controls.module.css";
import styles from "../studio.module.css";
import { t } from "./text";

interface Field {
  label: string;
  value: string;
  onChange(text: string): void;
}

export function Lines({ label, value, onChange }: Field) {
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <textarea
        class={styles.input}
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Line({
  label,
  value,
  hint,
  required,
  onChange,
}: Field & { hint: string; required?: boolean }) {
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <input
        class={styles.input}
        type="text"
        spellcheck={false}
        autocapitalize="off"
        placeholder={hint}
        required={required}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

const tidy = (text: string) => text.normalize("NFKC").trim().replace(/[,。]/, ".");

export const amountOf = (text: string): number => Number(tidy(text));

interface AmountProps extends Field {
  least: number;
  most: number;
  whole?: boolean;
  /** What a blank means, if it may be blank. */
  blank?: string;
}

/** It is a text box, since a number box drops a decimal comma as it is typed, and so reads 0,3 as 3. */
export function Amount({ label, value, least, most, whole, blank, onChange }: AmountProps) {
  const box = useRef<HTMLInputElement>(null);
  const amount = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(tidy(value)) ? amountOf(value) : Number.NaN;
  const good = (amount >= least && amount <= most) || (blank !== undefined && !value.trim());
  const problem = good ? "" : t(whole ? "wholeBetween" : "between", { least, most });
  useLayoutEffect(() => box.current?.setCustomValidity(problem), [problem]);
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <input
        ref={box}
        class={styles.input}
        type="text"
        inputMode={whole ? "numeric" : "decimal"}
        placeholder={blank}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Pick({ label, value, among, onChange }: Field & { among: string[] }) {
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <select class={styles.input} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {among.map((name) => (
          <option key={name} value={name}>
            {name || t("itsTemplate")}
          </option>
        ))}
      </select>
    </label>
  );
}
