// What was last chosen in a game's menus, kept in the browser.
import { useState } from "preact/hooks";
import { browserMemory } from "../net/memory";

export function useKeptPlan<Plan extends object>(game: string) {
  const kept = () => browserMemory.read<Partial<Plan>>(`${game}.plan`, {});
  const [plan, setPlan] = useState(kept);
  const change = (changes: Partial<Plan>) => {
    // Another tab may have chosen something else since this menu opened.
    browserMemory.write(`${game}.plan`, { ...kept(), ...changes });
    setPlan({ ...plan, ...changes });
  };
  return [plan, change] as const;
}
