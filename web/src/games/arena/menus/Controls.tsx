// The controls in words, for the hands that this device has.

import { KeysForm } from "../../../live/KeysForm";
import { isTouch } from "../../../live/touch";
import { useStore } from "../../../net/store";
import { bindings } from "../play/controls";
import { t } from "../text";
import styles from "./menus.module.css";

/** A phrase has its keys in square brackets. */
export function Control({ name }: { name: "walk" | "attack" | "skill" | "more" }) {
  useStore(bindings);
  const keys = Object.fromEntries(bindings.actions.map((action) => [action, bindings.keyFor(action) || "–"]));
  const parts = t(`${isTouch() ? "touch" : "keys"}.${name}`, keys).split(/\[(.+?)\]/);
  return <>{parts.map((part, at) => (at % 2 ? <kbd key={at}>{part}</kbd> : part))}</>;
}

export function Controls() {
  return (
    <ul class={styles.points}>
      {(["walk", "attack", "skill", "more"] as const).map((name) => (
        <li key={name}>
          <Control name={name} />
        </li>
      ))}
    </ul>
  );
}

export const ControlsForm = () => <KeysForm bindings={bindings} nameOf={(action) => t(`do.${action}`)} />;
