// Setting up one fight at this screen, with the pack's other ways to play beside it.
import friends from "icon:three-friends";
import map from "icon:treasure-map";
import { useState } from "preact/hooks";
import { browserMemory } from "../../net/memory";
import { site } from "../../net/site";
import type { GameInfo, PackInfo } from "../../net/wire";
import { Choice } from "../../shell/Choice";
import controls from "../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../shell/Icon";
import { startMatch } from "../../shell/matches";
import { href } from "../../shell/route";
import { botName } from "../../shell/seats";
import { t as shell } from "../../shell/text";
import type { Catalog } from "../catalog";
import { t } from "../text";
import { lineupOf, optionsOf } from "./plan";
import { SideEditor } from "./SideEditor";
import styles from "./setup.module.css";

/** It plays as the pack's `ai` rows say, which is for measuring and no level of skill. */
const UNOFFERED_BOT = "reference";

interface Kept {
  options?: Record<string, unknown>;
  seats?: unknown[];
}

export function FightSetup({ game, pack, catalog }: { game: GameInfo; pack: PackInfo; catalog: Catalog }) {
  const key = `fight.${game.name}.${pack.name}`;
  const bots = game.bots.filter((bot) => bot !== UNOFFERED_BOT);
  const [plan, setPlan] = useState(() => {
    const kept = browserMemory.read<Kept | null>(key, null);
    const seats = ["me", "smart"].map(
      (usual, side) => ["me", ...bots].find((each) => each === kept?.seats?.[side]) ?? usual,
    );
    return { lineup: lineupOf(kept?.options ?? {}, catalog), seats };
  });
  const amend = (changes: Partial<typeof plan>) => {
    const { lineup, seats } = { ...plan, ...changes };
    browserMemory.write(key, { options: optionsOf(lineup), seats });
    setPlan({ lineup, seats });
  };
  const start = (options: Record<string, unknown>, seats: string[]) =>
    startMatch({ game: game.name, pack: pack.name, options, seats });
  const fight = () =>
    start(
      optionsOf(plan.lineup),
      plan.seats.map((seat, side) =>
        catalog.isCommanded(side) ? seat : side === 0 && !catalog.isScripted(0) ? "me" : "smart",
      ),
    );
  const { stages, versus } = catalog.entries.run;
  const isManned = plan.lineup.every((ids) => ids.length > 0);

  return (
    <>
      <div class={styles.sides}>
        {plan.lineup.map((ids, side) => (
          <SideEditor
            key={side}
            {...{ side, ids, catalog }}
            onChange={(ids) => amend({ lineup: plan.lineup.with(side, ids) })}
          >
            {catalog.isCommanded(side) && (
              <Choice
                label={t(side === 0 ? "side0" : "side1")}
                value={plan.seats[side] ?? "me"}
                options={[["me", t("person")], ...bots.map((bot) => [bot, botName(bot)] as const)]}
                onChange={(seat) => amend({ seats: plan.seats.with(side, seat) })}
              />
            )}
          </SideEditor>
        ))}
      </div>
      <footer class={styles.ways}>
        {stages.length > 0 && (
          <button type="button" class={controls.button} onClick={() => start({ mode: "run" }, ["me"])}>
            <Icon path={map} />
            {t("startRun")}
          </button>
        )}
        {versus && (
          <button
            type="button"
            class={controls.button}
            onClick={() => start({ mode: "versus" }, ["me", "me"])}
          >
            {t("versusHere")}
          </button>
        )}
        {!site && (versus || (catalog.isCommanded(0) && catalog.isCommanded(1))) && (
          <a
            class={controls.button}
            href={href("friends", game.ruleset ? `${game.name}/${pack.name}` : game.name)}
          >
            <Icon path={friends} />
            {shell("friends")}
          </a>
        )}
        <button
          type="button"
          class={`${controls.primary} ${controls.large}`}
          disabled={!isManned}
          onClick={fight}
        >
          <Icon path={GLYPHS.play} />
          {t(isManned ? "startFight" : "needSomeone")}
        </button>
      </footer>
    </>
  );
}
