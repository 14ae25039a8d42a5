// Before the first round: everyone picks a hero.
import swords from "icon:crossed-swords";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import { onControl, useKeys } from "../../../shell/keys";
import { report } from "../../../shell/Notices";
import { ResignButton, unresigned } from "../../../shell/Resign";
import { t as shell } from "../../../shell/text";
import { TICK_RATE } from "../catalog";
import type { Show } from "../field/show";
import { HeroSheet, Roster } from "../menus/HeroSheet";
import { MenuPage } from "../menus/MenuPage";
import styles from "../menus/menus.module.css";
import { usePlan } from "../menus/plan";
import { Portrait } from "../Portrait";
import { t } from "../text";
import type { Player } from "./player";

interface Props {
  room: Room;
  show: Show;
  player: Player | null;
  /** With only bots to keep waiting, the clock is stopped. */
  alone: boolean;
}

export function HeroSelect({ room, show, player, alone }: Props) {
  const { scores, time, until } = useStore(show.view);
  const { catalog, own, names } = show;
  const [plan, change] = usePlan();
  const [sent, setSent] = useState(false);
  const picked = scores[own ?? -1]?.hero;
  const hero = catalog.pickable(picked ?? plan.hero);
  const open = !!player && unresigned(room.state.value).length > 0 && !picked && !sent;
  const holds = alone && open && scores.every((score, seat) => seat === own || score.hero);
  useEffect(() => {
    if (!player || !alone || !(holds || sent)) return;
    player.pilot.pause(holds).catch(report);
  }, [player, holds, sent]);

  const lockIn = () => {
    if (!open) return;
    setSent(true);
    void player.order("pick", hero.id).then(setSent);
  };
  useKeys((key, event) => {
    const numbered = catalog.playable[Number(key) - 1];
    if (numbered) change({ hero: numbered.id });
    else if (key === "Enter" && !onControl(event)) lockIn();
    return !!numbered;
  });
  const side = (ours: boolean) =>
    scores.map(
      (score, seat) =>
        (score.side === show.side) === ours && (
          <li key={seat} data-team={show.team(score.side)}>
            <Portrait hero={seat === own ? hero.id : score.hero} catalog={catalog} />
            <span>{show.bots[seat] && score.hero ? catalog.hero(score.hero).name : names[seat]}</span>
          </li>
        ),
    );

  return (
    <MenuPage buttons={<ResignButton room={room} />}>
      <header class={styles.select}>
        <h2>
          {t(open ? "choose" : "choosing")}
          {!alone && <span role="timer">{Math.ceil((until - time) / TICK_RATE)}</span>}
        </h2>
        <ul>
          {side(true)}
          <li aria-hidden="true">
            <i>
              <Icon path={swords} />
            </i>
          </li>
          {side(false)}
        </ul>
      </header>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter on a radio button stands for the button below */}
      <div onKeyDown={({ key }) => key === "Enter" && lockIn()}>
        <Roster {...{ hero, catalog }} onChange={(id) => (open || !player) && change({ hero: id })} />
      </div>
      <HeroSheet {...{ hero, catalog }} brief />
      {player && (
        <button
          type="button"
          class={`${controls.primary} ${controls.large}`}
          disabled={!open}
          onClick={lockIn}
        >
          {open ? t("lockIn", { name: hero.name }) : shell("waiting")}
        </button>
      )}
    </MenuPage>
  );
}
