// The page of each way to play.
import { useState } from "preact/hooks";
import { CodexButton } from "../../../combat/codex";
import type { GameInfo, PackInfo } from "../../../net/wire";
import { GamePage } from "../../../shell/GamePage";
import { Loading } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { PackChoice } from "../../../shell/PackChoice";
import { Campaign } from "../campaign/Campaign";
import { choosePack, chosenPack } from "../campaign/memory";
import { useCatalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { t } from "../cover-text";
import { GAME } from "../modes";
import { BattleList } from "./BattleList";
import { Skirmish } from "./Skirmish";

export function Setup({ game, mode }: { game: GameInfo; mode?: string }) {
  const [pack, setPack] = useState(chosenPack(game));
  const load = useCatalog(pack?.digest ?? "");
  const catalog = load.value;
  if (!pack || !catalog) return <Loading load={load} />;
  const choose = (chosen: PackInfo = pack) => {
    choosePack(chosen.name);
    setPack(chosen);
  };
  const packs = <PackChoice game={game} pack={pack} onChange={choose} />;
  if (mode !== "skirmish" && mode !== "battle")
    return <Campaign key={pack.name} pack={pack.name} catalog={catalog} packs={packs} />;
  const codex = (
    <CodexButton>
      <Codex catalog={catalog} />
    </CodexButton>
  );
  return (
    <GamePage game={GAME} class={layout.fitted} title={t(mode)} buttons={codex}>
      <main>
        {packs}
        {mode === "battle" ? (
          <BattleList pack={pack.name} catalog={catalog} />
        ) : (
          <Skirmish key={catalog.digest} game={game} pack={pack.name} catalog={catalog} />
        )}
      </main>
    </GamePage>
  );
}
