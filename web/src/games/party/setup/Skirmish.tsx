// Setting up a skirmish at one screen: any two formations, and who commands them.
import { useEffect, useState } from "preact/hooks";
import { browserMemory } from "../../../net/memory";
import type { GameInfo } from "../../../net/wire";
import { startMatch } from "../../../shell/matches";
import { Place } from "../../../stock/Place";
import type { Catalog } from "../catalog";
import { t } from "../text";
import { type Plan, planFrom, requestFor } from "./plan";
import { Ranks } from "./Ranks";

const KEPT = "party.skirmish";

export function Skirmish({ game, pack, catalog }: { game: GameInfo; pack?: string; catalog: Catalog }) {
  const kept = () => planFrom(browserMemory.read(KEPT, null), catalog.entries, game.bots);
  const [plan, setPlan] = useState(kept);
  useEffect(() => browserMemory.watch(KEPT, () => setPlan(kept())), [catalog]);
  const amend = (changes: Partial<Plan>) => {
    browserMemory.write(KEPT, { ...plan, ...changes });
    setPlan({ ...plan, ...changes });
  };
  return (
    <>
      <Place id={plan.backdrop} catalog={catalog} />
      <Ranks
        plan={plan}
        catalog={catalog}
        bots={game.bots}
        amend={amend}
        action={t("start")}
        onAccept={() => startMatch(requestFor(plan, pack))}
      />
    </>
  );
}
