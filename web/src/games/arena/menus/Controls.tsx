// The controls in words, for the hands that this device has.
import { t } from "../text";

export const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

/** A phrase has its keys in square brackets. */
export function Control({ name }: { name: "walk" | "attack" | "skill" | "more" }) {
  const parts = t(`${isTouch() ? "touch" : "keys"}.${name}`).split(/\[(.+?)\]/);
  return <>{parts.map((part, at) => (at % 2 ? <kbd key={at}>{part}</kbd> : part))}</>;
}

export function Controls() {
  return (
    <ul class="arena-points">
      {(["walk", "attack", "skill", "more"] as const).map((name) => (
        <li key={name}>
          <Control name={name} />
        </li>
      ))}
    </ul>
  );
}
