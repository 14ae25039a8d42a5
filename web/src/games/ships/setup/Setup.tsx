// Mode set-up: a tab for each mode.
import type { GameInfo } from "../../../net/wire";
import { GamePage } from "../../../shell/GamePage";
import { Loading } from "../../../shell/Loading";
import { ModeTabs } from "../../../shell/ModeTabs";
import { PackChoice } from "../../../shell/PackChoice";
import { useCatalog } from "../catalog";
import { t } from "../cover-text";
import { asMode, modes } from "../modes";
import { usePack } from "../pack";
import { DARK_SEA } from "../scenery";
import { MatchForm } from "./MatchForm";
import styles from "./setup.module.css";
import { TestMode } from "./TestMode";

export function Setup({ game, mode: asked }: { game: GameInfo; mode?: string }) {
  const [pack, setPack] = usePack(game);
  const load = useCatalog(pack?.digest ?? "");
  const mode = asMode(asked);
  const catalog = load.value;
  if (!catalog) return <Loading load={load} />;
  return (
    <GamePage game={game.name} scenery={DARK_SEA} title={t("title")}>
      <main class={styles.setup}>
        <ModeTabs class={styles.tabs} game={game.name} modes={modes()} current={mode} />
        <h2>{t(`${mode}.blurb`)}</h2>
        <PackChoice game={game} pack={pack} onChange={setPack} />
        {mode === "test" ? (
          <TestMode key={pack?.name} game={game.name} pack={pack?.name} />
        ) : (
          <MatchForm game={game} pack={pack?.name} mode={mode} catalog={catalog} />
        )}
      </main>
    </GamePage>
  );
}
