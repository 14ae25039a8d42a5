// A tab for each mode: solo, against bots, and the records.

import { useKeptPlan } from "../../../live/plan";
import { BOTS, BotLevel, StartButton } from "../../../live/setup";
import { api } from "../../../net/http";
import type { GameInfo } from "../../../net/wire";
import { Choice } from "../../../shell/Choice";
import { DamagedCareer } from "../../../shell/DamagedCareer";
import { Loading, useLoad } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { ModeTabs } from "../../../shell/ModeTabs";
import { startMatch } from "../../../shell/matches";
import { ProblemText } from "../../../shell/Notices";
import { PackChoice } from "../../../shell/PackChoice";
import { useCatalog } from "../catalog";
import { GAME, MOST_PLAYERS, modes, requestFor } from "../modes";
import { t } from "../text";
import type { ScoresView } from "../wire";
import { MenuPage } from "./MenuPage";
import styles from "./menus.module.css";
import { Presets } from "./Presets";
import { Achievements, HighScores } from "./Records";

const LEVELS = [...BOTS, "mixed"] as const;
const COUNTS = Array.from({ length: MOST_PLAYERS - 1 }, (_, at) => at + 1);

interface Plan {
  pack?: string;
  preset?: string;
  count?: number;
  level?: (typeof LEVELS)[number];
}

export function Setup({ game, mode: asked }: { game: GameInfo; mode?: string }) {
  const [plan, change] = useKeptPlan<Plan>(GAME);
  const pack = game.packs.find(({ name }) => name === plan.pack) ?? game.packs[0];
  const load = useCatalog(pack?.digest ?? "");
  const career = useLoad(async () => (await api.career(GAME, pack?.name)).view as ScoresView, [pack?.name]);
  const catalog = load.value;
  if (!catalog) return <Loading load={load} />;

  const mode = modes().find(({ id }) => id === asked)?.id ?? "bots";
  const preset = catalog.preset(plan.preset).id;
  const count = COUNTS.find((each) => each === plan.count) ?? 1;
  const level = LEVELS.find((each) => each === plan.level) ?? "easy";
  const rivals = COUNTS.slice(0, count).map((_, at) =>
    level === "mixed" ? (BOTS[at % BOTS.length] as string) : level,
  );
  const scores = career.error ? (
    <>
      <ProblemText error={career.error} />
      <DamagedCareer game={GAME} pack={pack?.name} load={career} />
    </>
  ) : (
    career.value && (
      <HighScores
        scores={career.value.scores.filter((each) => each.preset === preset)}
        brief={mode === "solo"}
      />
    )
  );

  return (
    <MenuPage>
      <ModeTabs class={styles.tabs} game={GAME} modes={modes()} current={mode} />
      <div class={styles.columns}>
        <section class={layout.panel}>
          <PackChoice game={game} pack={pack} onChange={(chosen) => change({ pack: chosen?.name })} />
          <Presets
            catalog={catalog}
            value={preset}
            onChange={(id) => change({ preset: id })}
            brief={mode === "records"}
          />
          {mode === "records" && scores}
        </section>
        <section class={layout.panel}>
          {mode === "records" && <h2>{t("achievements")}</h2>}
          {mode === "records" && <Achievements catalog={catalog} earned={career.value?.achievements ?? {}} />}
          {mode === "bots" && (
            <>
              <Choice
                label={t("rivals")}
                value={count}
                options={COUNTS.map((each) => [each, String(each)] as const)}
                onChange={(each) => change({ count: each })}
              />
              <BotLevel
                label={t("botLevel")}
                value={level}
                levels={LEVELS}
                onChange={(each) => change({ level: each })}
              />
            </>
          )}
          {mode !== "records" && (
            <StartButton
              onClick={() => startMatch(requestFor(mode === "solo" ? [] : rivals, preset, pack?.name))}
            />
          )}
          {mode === "solo" && <h2>{t("highScores")}</h2>}
          {mode === "solo" && scores}
        </section>
      </div>
    </MenuPage>
  );
}
