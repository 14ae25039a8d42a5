// A tab for each mode: a duel, a team brawl, and the practice range.
import { BOTS, BotLevel, StartButton } from "../../../live/setup";
import type { GameInfo } from "../../../net/wire";
import { Choice } from "../../../shell/Choice";
import { Loading } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { ModeTabs } from "../../../shell/ModeTabs";
import { startMatch } from "../../../shell/matches";
import { PackChoice } from "../../../shell/PackChoice";
import { useCatalog } from "../catalog";
import { t as cover } from "../cover-text";
import { GAME, MOST_A_SIDE, matchRequest, modes, practiceRequest } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import { Maps, Wins } from "./Ground";
import { Roster } from "./HeroSheet";
import { MenuPage } from "./MenuPage";
import styles from "./menus.module.css";
import { usePlan } from "./plan";

const SIZES = Array.from({ length: MOST_A_SIDE - 1 }, (_, at) => at + 2);

export function Setup({ game, mode: asked }: { game: GameInfo; mode?: string }) {
  const [plan, change] = usePlan();
  const pack = game.packs.find(({ name }) => name === plan.pack) ?? game.packs[0];
  const load = useCatalog(pack?.digest ?? "");
  useMusic("calm");
  const catalog = load.value;
  if (!catalog) return <Loading load={load} />;

  const mode = modes().find(({ id }) => id === asked)?.id ?? "duel";
  const [map, hero] = [catalog.map(plan.map).id, catalog.pickable(plan.hero)];
  const size = mode === "teams" ? (SIZES.find((each) => each === plan.size) ?? MOST_A_SIDE) : 1;
  const levels = {
    rivals: BOTS.find((each) => each === plan.rivals) ?? "easy",
    allies: BOTS.find((each) => each === plan.allies) ?? "normal",
  };
  const start = () =>
    startMatch(
      mode === "practice"
        ? practiceRequest(hero.id, map, pack?.name)
        : matchRequest(
            Array(size - 1).fill(levels.allies),
            Array(size).fill(levels.rivals),
            { map, wins: plan.wins },
            pack?.name,
          ),
    );
  const level = (who: keyof typeof levels) => (
    <BotLevel label={t(who)} levels={BOTS} value={levels[who]} onChange={(each) => change({ [who]: each })} />
  );

  return (
    <MenuPage>
      <ModeTabs class={styles.tabs} game={GAME} modes={modes()} current={mode} />
      <div class={styles.columns}>
        <section class={layout.panel}>
          <PackChoice game={game} pack={pack} onChange={(chosen) => change({ pack: chosen?.name })} />
          <Maps catalog={catalog} value={map} onChange={(id) => change({ map: id })} />
          {mode !== "practice" && (
            <Wins catalog={catalog} value={plan.wins} onChange={(wins) => change({ wins })} />
          )}
        </section>
        <section class={layout.panel}>
          {mode === "teams" && (
            <Choice
              label={t("teamSize")}
              value={size}
              options={SIZES.map((each) => [each, cover("sides", { first: each, second: each })] as const)}
              onChange={(each) => change({ size: each })}
            />
          )}
          {mode === "teams" && level("allies")}
          {mode === "practice" ? (
            <Roster {...{ hero, catalog }} onChange={(id) => change({ hero: id })} />
          ) : (
            level("rivals")
          )}
          <StartButton onClick={start} />
        </section>
      </div>
    </MenuPage>
  );
}
