// One of a few options, as a row of radio buttons.
import { useId } from "preact/hooks";
import controls from "./controls.module.css";

interface Props<T> {
  label: string;
  value: T;
  options: (readonly [value: T, label: string])[];
  onChange(value: T): void;
}

export function Choice<T>({ label, value, options, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class={controls.choice}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
