// A game's keys, as the player has bound them. They go by their place, as `KeyboardEvent.code`.
import { browserMemory, Kept } from "../net/memory";
import { t } from "./text";

/** Each action's two keys. An empty one is free. */
type Keys<Action extends string> = Record<Action, string[]>;

/** One part of what the browser keeps of a game's controls: its `keys`, or whatever else the game adds. */
export class KeptControl<T> extends Kept<T> {
  /** `repair` makes a sound value of whatever was kept. */
  constructor(game: string, part: string, repair: (kept: Partial<T> | undefined) => T) {
    const key = `${game}.controls`;
    const parts = () => browserMemory.read<Record<string, Partial<T>>>(key, {});
    super(
      key,
      () => repair(parts()[part]),
      (value) => browserMemory.write(key, { ...parts(), [part]: value }),
    );
  }
}

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export const keyName = (code: string): string =>
  ARROWS[code] ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace("Escape", "Esc")
    .replace("Space", t("space"))
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, (_, key, side) =>
      t(side === "Left" ? "left" : "right", { key }),
    );

export class Bindings<Action extends string> extends KeptControl<Keys<Action>> {
  readonly actions: Action[];

  constructor(
    game: string,
    private defaults: Keys<Action>,
  ) {
    const actions = Object.keys(defaults) as Action[];
    super(game, "keys", (kept) => {
      const bound = { ...defaults };
      for (const action of actions) {
        const keys = kept?.[action];
        if (Array.isArray(keys) && keys.length === 2) bound[action] = keys.map(String);
      }
      return bound;
    });
    this.actions = actions;
  }

  actionOf(code: string): Action | undefined {
    return code ? this.actions.find((action) => this.value[action].includes(code)) : undefined;
  }

  /** The name of the action's first key, or nothing if it has none. */
  keyFor(action: Action | undefined): string {
    return keyName((action && this.value[action].find(Boolean)) ?? "");
  }

  /** Takes the key from whatever had it. An empty `code` frees the slot. */
  bind(action: Action, slot: number, code: string): void {
    const keys = { ...this.value };
    for (const each of this.actions) keys[each] = keys[each].map((key) => (key === code ? "" : key));
    this.set({ ...keys, [action]: keys[action].with(slot, code) });
  }

  reset(): void {
    this.set({ ...this.defaults });
  }

  /** Typing, a dialog, or a shortcut of the browser's. A modifier that is itself bound doesn't make one. */
  isForThePage({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const isFree = (name: string) => !this.actionOf(`${name}Left`) && !this.actionOf(`${name}Right`);
    return (
      (target instanceof Element && target.matches("input, textarea, select")) ||
      (ctrlKey && isFree("Control")) ||
      (altKey && isFree("Alt")) ||
      metaKey ||
      document.querySelector("dialog[open]") !== null
    );
  }
}
