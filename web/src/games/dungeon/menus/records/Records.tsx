// The records screen: totals, bests, charts and the list of runs.
import stairs from "icon:3d-stairs";
import swords from "icon:crossed-swords";
import hourglass from "icon:hourglass";
import trophy from "icon:laurels-trophy";
import podium from "icon:podium";
import blast from "icon:punch-blast";
import dice from "icon:rolling-dices";
import stopwatch from "icon:stopwatch";
import controls from "../../../../shell/controls.module.css";
import { Icon } from "../../../../shell/Icon";
import layout from "../../../../shell/layout.module.css";
import prose from "../../../../shell/prose.module.css";
import { href } from "../../../../shell/route";
import type { Catalog } from "../../catalog";
import { Picture } from "../../Picture";
import { GAME } from "../../pack";
import type { RecordsView } from "../../wire";
import { MenuPage } from "../MenuPage";
import { Tallies } from "../Tallies";
import { t } from "../text";
import { clock, killerOf, percent, say } from "../wording";
import { BarList } from "./BarList";
import { DepthChart } from "./DepthChart";
import { commonest } from "./figures";
import { GraveChart } from "./GraveChart";
import { RunList } from "./RunList";
import styles from "./records.module.css";

const MOST_KILLERS = 5;

interface Props {
  catalog: Catalog;
  records: RecordsView;
}

function Headlines({ catalog, records: { runs, wins, bests } }: Props) {
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  return (
    <div class={styles.headlines}>
      <section aria-label={t("totals")}>
        <h2>{t("totals")}</h2>
        <Tallies
          tallies={[
            { label: t("runs"), value: runs.length, picture: <Icon path={dice} /> },
            { label: t("wins"), value: wins, picture: <Icon path={trophy} /> },
            { label: t("winRate"), value: percent(wins, runs.length), picture: <Icon path={podium} /> },
            { label: t("time"), value: clock(seconds), picture: <Icon path={hourglass} /> },
          ]}
        />
      </section>
      <section aria-label={t("bests")}>
        <h2>{t("bests")}</h2>
        <Tallies
          tallies={[
            { label: t("deepest"), value: `${bests.floor}-${bests.area}`, picture: <Icon path={stairs} /> },
            {
              label: t("fastestWin"),
              value: bests.fastest_win === null ? "–" : clock(bests.fastest_win),
              picture: <Icon path={stopwatch} />,
            },
            { label: t("bestHit"), value: bests.best_hit, picture: <Icon path={blast} /> },
            { label: t("mostKills"), value: bests.kills, picture: <Icon path={swords} /> },
            {
              label: say(catalog, "mostCurrency"),
              value: bests.currency,
              picture: <Picture face={catalog.resource("currency")} catalog={catalog} />,
            },
          ]}
        />
      </section>
    </div>
  );
}

function Breakdowns({ catalog, records }: Props) {
  const losses = records.runs.filter(({ ending }) => !ending.won);
  const characters = records.characters.map(({ character, unlocked, runs, wins }) => ({
    face: catalog.character(character),
    wins,
    losses: runs - wins,
    text: runs
      ? `${t("winsOf", { wins, runs })} · ${percent(wins, runs)}`
      : t(unlocked ? "untried" : "locked"),
  }));
  const killers = commonest(losses.map(({ ending }) => killerOf(catalog, ending)))
    .slice(0, MOST_KILLERS)
    .map(({ item, count }) => ({ face: item, wins: 0, losses: count, text: `× ${count}` }));
  const unbeaten = losses.length === 0 && <p class={prose.muted}>{t("unbeaten")}</p>;
  return (
    <div class={styles.breakdowns}>
      <section class={layout.panel} aria-label={t("byCharacter")}>
        <h2>{t("byCharacter")}</h2>
        <BarList rows={characters} catalog={catalog} />
      </section>
      <section class={layout.panel}>
        <h2>{t("graves")}</h2>
        {unbeaten || <GraveChart losses={losses} catalog={catalog} />}
      </section>
      <section class={layout.panel} aria-label={t("killers")}>
        <h2>{t("killers")}</h2>
        {unbeaten || <BarList rows={killers} catalog={catalog} />}
      </section>
    </div>
  );
}

export function Records({ catalog, records }: Props) {
  return (
    <MenuPage
      screen="screen_records"
      catalog={catalog}
      floor={Math.max(1, records.bests.floor)}
      heading={t("records")}
    >
      {records.runs.length === 0 ? (
        <main class={layout.centred}>
          <div class={`${layout.panel} ${styles.noRecords}`}>
            <Icon path={podium} />
            <h2>{t("noRuns")}</h2>
            <p class={prose.muted}>{t("noRunsWhy")}</p>
            <a class={`${controls.primary} ${controls.large}`} href={href("setup", GAME, "characters")}>
              {t("newGame")}
            </a>
          </div>
        </main>
      ) : (
        <main class={styles.runRecords}>
          <Headlines catalog={catalog} records={records} />
          <DepthChart runs={records.runs} catalog={catalog} />
          <Breakdowns catalog={catalog} records={records} />
          <RunList runs={records.runs} catalog={catalog} />
        </main>
      )}
    </MenuPage>
  );
}
