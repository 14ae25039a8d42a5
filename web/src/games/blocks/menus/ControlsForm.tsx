// Key repeat and key bindings.
import { useState } from "preact/hooks";
import { useStore } from "../../../net/store";
import { ACTIONS, bind, controls, handlingOver, keyName, RANGES, resetControls } from "../play/controls";
import { t } from "../text";
import type { Handling } from "../wire";
import "./menus.css";

function reading(name: keyof Handling, value: number): string {
  if (name === "soft_drop") return value >= RANGES.soft_drop[1] ? t("instant") : `×${value}`;
  return value ? t("ms", { count: value }) : t("instant");
}

export function ControlsForm({ defaults }: { defaults: Handling }) {
  const { keys, handling } = useStore(controls);
  const [asking, setAsking] = useState<string | null>(null);
  const values = handlingOver(defaults);
  return (
    <div class="blocks-controls">
      {(Object.keys(RANGES) as (keyof Handling)[]).map((name) => (
        <label key={name}>
          <span>{t(name)}</span>
          <input
            type="range"
            min={RANGES[name][0]}
            max={RANGES[name][1]}
            value={values[name]}
            onInput={({ currentTarget }) =>
              controls.patch({ handling: { ...handling, [name]: currentTarget.valueAsNumber } })
            }
          />
          <b>{reading(name, values[name])}</b>
        </label>
      ))}
      <p class="muted">{t("rebind")}</p>
      {ACTIONS.map((action) => (
        <div key={action}>
          <span>{t(`do.${action}`)}</span>
          {keys[action].map((code, slot) => {
            const id = `${action} ${slot}`;
            const take = (event: KeyboardEvent) => {
              if (asking !== id || event.code === "Tab") return;
              event.preventDefault();
              event.stopPropagation();
              const cancels = event.code === "Escape" && action !== "pause";
              if (!cancels) bind(action, slot, event.code === "Backspace" ? "" : event.code);
              setAsking(null);
            };
            return (
              <button
                key={id}
                type="button"
                class="button"
                aria-label={`${t(`do.${action}`)}: ${keyName(code) || t("unbound")}`}
                aria-pressed={asking === id}
                onClick={({ currentTarget }) => {
                  currentTarget.focus();
                  setAsking(id);
                }}
                onKeyDown={take}
                onBlur={() => asking === id && setAsking(null)}
              >
                {asking === id ? t("pressKey") : keyName(code) || "–"}
              </button>
            );
          })}
        </div>
      ))}
      <button type="button" class="link" onClick={resetControls}>
        {t("reset")}
      </button>
    </div>
  );
}
