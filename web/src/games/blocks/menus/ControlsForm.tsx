// Key repeat and key bindings.
import { KeysForm } from "../../../live/KeysForm";
import { useStore } from "../../../net/store";
import { bindings, handling, handlingOver, RANGES } from "../play/controls";
import { t } from "../text";
import type { Handling } from "../wire";

function reading(name: keyof Handling, value: number): string {
  if (name === "soft_drop") return value >= RANGES.soft_drop[1] ? t("instant") : `×${value}`;
  return value ? t("ms", { count: value }) : t("instant");
}

export function ControlsForm({ defaults }: { defaults: Handling }) {
  useStore(handling);
  const values = handlingOver(defaults);
  return (
    <KeysForm
      bindings={bindings}
      nameOf={(action) => t(`do.${action}`)}
      escape="pause"
      onReset={() => handling.set({})}
    >
      {(Object.keys(RANGES) as (keyof Handling)[]).map((name) => (
        <label key={name}>
          <span>{t(name)}</span>
          <input
            type="range"
            min={RANGES[name][0]}
            max={RANGES[name][1]}
            value={values[name]}
            onInput={({ currentTarget }) => handling.patch({ [name]: currentTarget.valueAsNumber })}
          />
          <b>{reading(name, values[name])}</b>
        </label>
      ))}
    </KeysForm>
  );
}
