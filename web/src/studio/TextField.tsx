// A dialog's one line of text, which takes the focus with its text selected.
import { useEffect, useRef } from "preact/hooks";
import controls from "../shell/controls.module.css";
import styles from "./studio.module.css";

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
}

export function TextField({ label, value, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (document.activeElement === input.current) return;
    input.current?.focus();
    input.current?.select();
  }, []);
  return (
    <label>
      <div class={controls.fieldLabel}>{label}</div>
      <input
        ref={input}
        class={styles.input}
        type="text"
        spellcheck={false}
        autocapitalize="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
