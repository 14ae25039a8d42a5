// Your hero's HP, pools, statuses and keys. A key shows its cooldown as a dial, and its later stage while it has one.

import { useRef } from "preact/hooks";
import { Cost } from "../../../combat/Cost";
import { heldText } from "../../../combat/facts";
import { Gauges } from "../../../combat/gauges";
import { Trait } from "../../../combat/Trait";
import { useStore } from "../../../net/store";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Bar } from "../../../stage/Bar";
import type { Point } from "../../../stage/geometry";
import { TICK_RATE } from "../catalog";
import type { Show } from "../field/show";
import { Portrait } from "../Portrait";
import { Skill } from "../Skill";
import { t } from "../text";
import type { FighterView, KeyView } from "../wire";
import { bindings, HERO_ACTIONS } from "./controls";
import styles from "./keys.module.css";
import type { Player } from "./player";
import { followThumb } from "./thumb";

const MOUSE =
  "M256 40c-84 0-140 56-140 140v152c0 84 56 140 140 140s140-56 140-140V180c0-84-56-140-140-140zm18 38c52 6 86 44 86 102v40h-86zM152 256h208v76c0 64-40 104-104 104s-104-40-104-104z";

interface Props {
  show: Show;
  player: Player;
  touch: boolean;
}

function Key({ show, player, touch, hero, number }: Props & { hero: FighterView; number: number }) {
  const { catalog } = show;
  const { time, phase } = show.view.value;
  const { skill: id, ready_at, until, open, uses, charges, full_at } = hero.keys[number] as KeyView;
  const skill = catalog.ability(id);
  const stage = useRef({ until, ticks: 1 });
  if (stage.current.until !== until) stage.current = { until, ticks: (until ?? 0) - time };
  const seconds = until === null ? Math.max(0, ready_at - time) / TICK_RATE : 0;
  const barred =
    !open || hero.hp <= 0 || hero.stunned || (hero.silenced && number > 0) || phase === "aftermath";
  const state =
    until !== null ? "staged" : seconds > 0 && number > 0 ? "cooling" : barred ? "barred" : "ready";
  const letter = number > 0 && bindings.keyFor(HERO_ACTIONS[number]);
  // While a key still has a charge, its dial shows the next one coming.
  const refilling = (Math.max(0, (full_at ?? 0) - time) / TICK_RATE) % (skill.cooldown || 1);
  const left =
    until === null
      ? (seconds || refilling) / (skill.cooldown || 1)
      : (until - time) / Math.max(stage.current.ticks, until - time, 1);

  const grab = (event: PointerEvent) => {
    let pull: Point | null = null;
    let pulled = false;
    player.pointing = null;
    player.press(number);
    followThumb(event, {
      move(now) {
        [pull, pulled] = [now, pulled || !!now];
        player.pointing = pull && { pull };
      },
      end(cancelled) {
        player.pointing = pull && { pull };
        player.release(number, cancelled || (pulled && !pull));
        player.pointing = null;
      },
    });
  };
  // A click with no pointer behind it is from the keyboard.
  const activate = ({ detail }: MouseEvent) => {
    if (detail > 0 || touch) return;
    player.press(number);
    player.release(number);
  };

  return (
    <button
      type="button"
      class={styles.key}
      aria-description={(!touch && letter) || undefined}
      data-state={state}
      data-aiming={player.aiming.value === number}
      style={{ "--tint": skill.color, "--left": left.toFixed(3) }}
      onPointerDown={grab}
      onClick={activate}
      onContextMenu={(event) => event.preventDefault()}
      ref={touch ? undefined : tip(() => <Skill {...{ skill, catalog }} />)}
    >
      <Icon {...catalog.emblem(skill)} />
      <span class={prose.unseen}>{skill.name}</span>
      <span class={styles.dial} aria-hidden="true">
        {state === "cooling" && (seconds < 1 ? seconds.toFixed(1) : Math.ceil(seconds))}
      </span>
      <span class={styles.terms}>
        <Cost row={`skills.${id}`} {...{ uses, catalog }} />
      </span>
      {charges != null && until === null && (
        <i class={styles.charges}>
          <span class={prose.unseen}>{t("charges")} </span>
          {charges}
        </i>
      )}
      {state === "staged" && <em aria-hidden="true">{t("again")}</em>}
      {!touch && letter !== "" && <b aria-hidden="true">{letter || <Icon path={MOUSE} />}</b>}
    </button>
  );
}

export function Keys(props: Props) {
  const { show, player, touch } = props;
  useStore(show.view);
  useStore(player.aiming);
  useStore(bindings);
  const { hero, catalog } = show;
  if (!hero) return null;
  return (
    <div class={styles.dock} data-touch={touch}>
      <div class={styles.vitals}>
        <Portrait hero={hero.hero} statuses={hero.statuses} catalog={catalog} />
        <div>
          <span class={styles.held}>
            <strong>{catalog.hero(hero.hero).name}</strong>
            {hero.statuses.map((held, index) => {
              const [entry, count] = [catalog.status(held.status), held.lasts ?? held.stacks];
              return (
                <span
                  key={`${held.status} ${index}`}
                  data-harmful={entry.harmful}
                  ref={tip(() => (
                    <Trait {...{ entry, catalog }} aside={held.lasts ? heldText(held) : undefined} />
                  ))}
                >
                  <Icon {...catalog.emblem(entry)} />
                  {count < 10 && count % 1 ? count.toFixed(1) : Math.round(count)}
                </span>
              );
            })}
          </span>
          <Bar value={hero.hp} max={hero.max_hp} label={`${Math.ceil(hero.hp)} / ${hero.max_hp}`} />
          <Gauges stats={hero.stats} catalog={catalog} />
        </div>
      </div>
      <div class={styles.keys}>
        {hero.keys.map((_, number) => (
          <Key key={number} {...props} {...{ hero, number }} />
        ))}
      </div>
    </div>
  );
}
