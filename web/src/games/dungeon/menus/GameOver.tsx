// The end of a run: a whole page, with its own top bar, backdrop and music.

import swords from "icon:crossed-swords";
import cycle from "icon:cycle";
import hourglass from "icon:hourglass";
import trophy from "icon:laurels-trophy";
import blast from "icon:punch-blast";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Afterwards } from "../../../combat/ResultPanel";
import { api } from "../../../net/http";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import { useLoad } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { rematchOf, startMatch } from "../../../shell/matches";
import { report } from "../../../shell/Notices";
import prose from "../../../shell/prose.module.css";
import { href } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import type { Catalog } from "../catalog";
import { Picture } from "../Picture";
import { GAME } from "../pack";
import type { DungeonView, Ending, RecordsView } from "../wire";
import { Abandoning } from "./Abandoning";
import { Descent } from "./Descent";
import styles from "./game-over.module.css";
import { MenuPage } from "./MenuPage";
import { bestsBrokenBy, isRecordOf } from "./records/figures";
import { beginRun } from "./runs";
import { Seed } from "./Seed";
import { Tallies } from "./Tallies";
import { t } from "./text";
import { clock, depthText, gaveUp, killerOf, say } from "./wording";

function epitaph(catalog: Catalog, ending: Ending, floor: number): string {
  if (ending.won) return t("conquered", { name: catalog.event(catalog.floor(floor).boss).name });
  return gaveUp(ending) ? t("turnedBack") : t("slain", { name: killerOf(catalog, ending).name });
}

/** The records, if this run is the newest in them. */
function useFreshRecords({ joined }: Room, view: DungeonView, seed: string | null): RecordsView | undefined {
  const { value } = useLoad(
    async () => (joined.career ? await api.career(GAME, joined.pack_name) : undefined),
    [],
  );
  const records = value?.view as RecordsView | undefined;
  return records?.runs[0] && isRecordOf(records.runs[0], view, seed) ? records : undefined;
}

export function GameOver({ room, catalog, view }: { room: Room; catalog: Catalog; view: DungeonView }) {
  const { shown, playing } = useStore(room.feed);
  const { seconds, seed } = playing ?? shown;
  const { hero, totals, floor, area } = view;
  const ending = view.ending ?? { won: false, cause: null };
  const character = catalog.character(hero.character);
  const records = useFreshRecords(room, view, seed);
  const broken = bestsBrokenBy(records?.runs ?? []);
  const heading = useRef<HTMLHeadingElement>(null);
  // The focus goes to no button, since the key that struck the last blow may be pressed once more.
  useLayoutEffect(() => heading.current?.focus(), []);

  // This may be an old result, and another run may have begun since.
  const [newer, setNewer] = useState<{ room: string; begin(): void } | null>(null);
  const again = (seed?: string) => {
    const { career, pack_name: pack } = room.joined;
    if (!career) return startMatch({ ...rematchOf(room), seed });
    const begin = () => beginRun(pack, hero.character, seed);
    return api.career(GAME, pack).then(({ room }) => (room ? setNewer({ room, begin }) : begin()), report);
  };
  useKeys((key, { repeat }) => {
    if (repeat || key !== "r") return false;
    void again();
    return true;
  });
  const resource = (id: string) => <Picture face={catalog.resource(id)} catalog={catalog} />;

  return (
    <MenuPage screen="screen_game_over" catalog={catalog} floor={floor}>
      <main class={styles.gameOver} data-won={ending.won}>
        <header>
          <div class={styles.fate}>
            <Picture face={character} catalog={catalog} />
            <span>
              {ending.won ? (
                <Icon path={trophy} />
              ) : (
                <Picture face={killerOf(catalog, ending)} catalog={catalog} />
              )}
            </span>
          </div>
          <h1 ref={heading} tabIndex={-1}>
            {shell(ending.won ? "victory" : "defeat")}
          </h1>
          <p class={styles.epitaph}>{epitaph(catalog, ending, floor)}</p>
          <p class={prose.muted}>
            {character.name} · {t("level", { level: hero.level })} · {depthText(catalog, view)}{" "}
            {broken.depth && <mark>{t("newBest")}</mark>}
          </p>
        </header>
        <Descent catalog={catalog} floor={floor} area={area} won={ending.won} />
        <Tallies
          tallies={[
            {
              label: t("time"),
              value: clock(seconds),
              picture: <Icon path={hourglass} />,
              best: broken.time,
            },
            { label: t("kills"), value: totals.kills, picture: <Icon path={swords} />, best: broken.kills },
            { label: t("bestHit"), value: totals.best_hit, picture: <Icon path={blast} />, best: broken.hit },
            { label: say(catalog, "xpGained"), value: totals.xp, picture: resource("xp") },
            {
              label: say(catalog, "currencyGained"),
              value: totals.currency,
              picture: resource("currency"),
              best: broken.currency,
            },
          ]}
        />
        <div class={styles.newcomers} role="status">
          {records?.fresh.map(catalog.character).map((face) => (
            <a key={face.id} class={layout.panel} href={href("setup", GAME, "characters")}>
              <Picture face={face} catalog={catalog} />
              {t("unlocked", { name: face.name })}
            </a>
          ))}
        </div>
        <footer>
          <div class={layout.row}>
            <button type="button" class={`${controls.primary} ${controls.large}`} onClick={() => again()}>
              <Icon path={cycle} />
              {t("again")} <kbd>R</kbd>
            </button>
            {seed !== null && (
              <button type="button" class={controls.button} onClick={() => again(seed)}>
                {t("sameDungeon")}
              </button>
            )}
            <a class={controls.button} href={href("setup", GAME)}>
              {t("toTitle")}
            </a>
          </div>
          {seed !== null && <Seed seed={seed} />}
          <Afterwards room={room} />
          {!room.joined.career && <p class={prose.muted}>{t("unrecorded")}</p>}
        </footer>
      </main>
      {newer && <Abandoning room={newer.room} onAbandoned={newer.begin} onClose={() => setNewer(null)} />}
    </MenuPage>
  );
}
