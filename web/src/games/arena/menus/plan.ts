// What was last chosen in the menus, kept in the browser.
import { useState } from "preact/hooks";
import { browserMemory } from "../../../net/memory";

export interface Plan {
  pack?: string;
  hero?: string;
  map?: string;
  wins?: number;
  size?: number;
  rivals?: string;
  allies?: string;
}

export function usePlan(): [Plan, (changes: Plan) => void] {
  const [plan, setPlan] = useState(() => browserMemory.read<Plan>("arena.plan", {}));
  const change = (changes: Plan) => {
    browserMemory.write("arena.plan", { ...plan, ...changes });
    setPlan({ ...plan, ...changes });
  };
  return [plan, change];
}
