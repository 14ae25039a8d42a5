// What was last chosen in the menus, kept in the browser.
import { useKeptPlan } from "../../../live/plan";
import { GAME } from "../modes";

export interface Plan {
  pack?: string;
  hero?: string;
  map?: string;
  wins?: number;
  size?: number;
  rivals?: string;
  allies?: string;
}

export const usePlan = () => useKeptPlan<Plan>(GAME);
