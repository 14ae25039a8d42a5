// Where keys are rebound.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../net/store";
import controls from "../shell/controls.module.css";
import prose from "../shell/prose.module.css";
import { type Bindings, keyName } from "./bindings";
import styles from "./keys-form.module.css";
import { t } from "./text";

interface Props<Action extends string> {
  bindings: Bindings<Action>;
  nameOf(action: Action): string;
  /** The one action that Escape may be bound to. For the others it cancels. */
  escape?: Action;
  onReset?(): void;
  /** The game's other settings, which come first. */
  children?: ComponentChildren;
}

export function KeysForm<Action extends string>(props: Props<Action>) {
  const { bindings, nameOf, onReset, children } = props;
  const keys = useStore(bindings);
  const [asking, setAsking] = useState<string | null>(null);
  const reset = () => {
    bindings.reset();
    onReset?.();
  };
  return (
    <div class={styles.keysForm}>
      {children}
      <p class={prose.muted}>{t("rebind")}</p>
      {bindings.actions.map((action) => (
        <div key={action}>
          <span>{nameOf(action)}</span>
          {keys[action].map((code, slot) => {
            const id = `${action} ${slot}`;
            const take = (event: KeyboardEvent) => {
              if (asking !== id || event.code === "Tab") return;
              event.preventDefault();
              event.stopPropagation();
              const cancels = event.code === "Escape" && action !== props.escape;
              if (!cancels) bindings.bind(action, slot, event.code === "Backspace" ? "" : event.code);
              setAsking(null);
            };
            return (
              <button
                key={id}
                type="button"
                class={controls.button}
                aria-label={`${nameOf(action)}: ${asking === id ? t("pressKey") : keyName(code) || t("unbound")}`}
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
      <button type="button" class={controls.link} onClick={reset}>
        {t("reset")}
      </button>
    </div>
  );
}
