import grave from "icon:tombstone";
import { useEffect, useRef } from "preact/hooks";
import { BattleResult } from "../../../combat/BattleResult";
import type { Room } from "../../../net/room";
import type { Ranking } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { onControl, useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import { PlayAgain } from "../../../shell/PlayAgain";
import prose from "../../../shell/prose.module.css";
import { href } from "../../../shell/route";
import { choosePack, rememberReward } from "../campaign/memory";
import type { Catalog } from "../catalog";
import { GAME } from "../modes";
import { t } from "../text";
import type { PartyView } from "../wire";
import { useCountdown } from "./countdown";
import { Spoils } from "./Spoils";
import styles from "./spoils.module.css";

const SHOWN_SECONDS = 3;

/** The battle's page is replaced, so that going back never lands on a result that leaves again. */
const toStory = () => location.replace(href("setup", GAME, "campaign"));

function BackToStory() {
  const row = useRef<HTMLDivElement>(null);
  const { left, held } = useCountdown(SHOWN_SECONDS, row, toStory);
  useKeys((key, event) => {
    if (key !== "Enter" || event.repeat || onControl(event)) return false;
    toStory();
    return true;
  });
  return (
    <div class={`${layout.row} ${styles.countdown}`} ref={row}>
      <span class={prose.muted} role="timer">
        {held ? t("held") : t("countdown", { seconds: left })}
      </span>
      <button type="button" class={controls.primary} onClick={toStory}>
        {t("goOn")}
        <kbd>Enter</kbd>
      </button>
    </div>
  );
}

interface Props {
  room: Room;
  result: Ranking;
  catalog: Catalog;
  onClose(): void;
}

export function Result({ room, result, catalog, onClose }: Props) {
  const { mine, pack_name: pack } = room.joined;
  // Someone who watches a campaign has no story to go back to.
  const career = room.joined.career && mine.length > 0;
  const view = room.feed.value.shown.view as PartyView;

  useEffect(() => {
    if (room.joined.host) choosePack(pack);
    if (career) rememberReward(pack, view.reward);
  }, []);

  const buttons = (
    <>
      <PlayAgain room={room} />
      {!room.state.value.shared && (
        <a class={controls.button} href={href("setup", GAME, view.battle === null ? "skirmish" : "battle")}>
          {t("changeSetup")}
        </a>
      )}
    </>
  );
  return (
    <BattleResult
      {...{ room, result }}
      defeatIcon={grave}
      summary={t("endedIn", { title: catalog.battleTitle(view.battle), round: view.round })}
      onwards={!career && buttons}
      onClose={career ? undefined : onClose}
    >
      {view.reward && <Spoils reward={view.reward} catalog={catalog} />}
      {career && !view.reward && <p>{t("setback")}</p>}
      {career && <BackToStory />}
    </BattleResult>
  );
}
