// What was last chosen in a game's menus, kept in the browser.
import { useState } from "preact/hooks";
import { browserMemory } from "../net/memory";

export function useKeptPlan<Plan extends object>(game: string) {
  const [plan, setPlan] = useState(() => browserMemory.read<Partial<Plan>>(`${game}.plan`, {}));
  const change = (changes: Partial<Plan>) => {
    browserMemory.write(`${game}.plan`, { ...plan, ...changes });
    setPlan({ ...plan, ...changes });
  };
  return [plan, change] as const;
}
