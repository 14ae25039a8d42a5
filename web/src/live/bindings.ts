// A game's keys, as the player has bound them. They go by their place, as `KeyboardEvent.code`.
import { browserMemory } from "../net/memory";
import { Store } from "../net/store";
import { t } from "./text";

/** Each action's two keys. An empty one is free. */
type Keys<Action extends string> = Record<Action, string[]>;

/** What the browser keeps of a game's controls: its `keys`, and whatever else the game adds. */
export const keptControls = <Kept>(game: string) => browserMemory.read<Partial<Kept>>(`${game}.controls`, {});

export const keepControls = (game: string, changes: object): void =>
  browserMemory.write(`${game}.controls`, { ...keptControls(game), ...changes });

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

export class Bindings<Action extends string> extends Store<Keys<Action>> {
  readonly actions: Action[];

  constructor(
    game: string,
    private defaults: Keys<Action>,
  ) {
    super({ ...defaults });
    this.actions = Object.keys(defaults) as Action[];
    const kept = keptControls<{ keys: Keys<Action> }>(game).keys;
    for (const action of this.actions) {
      const keys = kept?.[action];
      if (Array.isArray(keys) && keys.length === 2) this.value[action] = keys.map(String);
    }
    this.watch(() => keepControls(game, { keys: this.value }));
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
