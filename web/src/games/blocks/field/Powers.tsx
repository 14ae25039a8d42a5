// The panels of the richer presets: targeting, skills and items. Without `orders` they only show.
import highest from "icon:crown";
import random from "icon:perspective-dice-six-faces-random";
import lowest from "icon:snail";
import split from "icon:split-arrows";
import type { WireCommand } from "../../../net/wire";
import { Icon } from "../../../shell/Icon";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { Described } from "../Described";
import { bindings, ITEM_ACTIONS, SKILL_ACTIONS } from "../play/controls";
import { t } from "../text";
import type { BoardView, PresetEntry } from "../wire";
import styles from "./field.module.css";

export type Orders = (command: WireCommand) => void;

const AIM_ICONS = { random, highest, lowest, split };
export const AIMS = Object.keys(AIM_ICONS) as (keyof typeof AIM_ICONS)[];

interface Props {
  board: BoardView;
  preset: PresetEntry;
  catalog: Catalog;
  orders?: Orders;
}

export function Aiming({ board, orders }: Props) {
  return (
    <div class={styles.box}>
      <h2>
        {t("aim")} {orders && <kbd>{bindings.keyFor("aim")}</kbd>}
      </h2>
      <div class={styles.slots}>
        {AIMS.map((aim) => (
          <button
            key={aim}
            type="button"
            aria-label={t(`aim.${aim}`)}
            aria-pressed={board.aim === aim}
            onClick={() => orders?.({ verb: "aim", args: [aim] })}
            ref={tip(() => t(`aim.${aim}`))}
          >
            <Icon path={AIM_ICONS[aim]} />
          </button>
        ))}
      </div>
      <small>{t(`aim.${board.aim}`)}</small>
    </div>
  );
}

export function Skills({ board, preset, catalog, orders }: Props) {
  return (
    <div class={styles.box}>
      <h2>
        {t("charge")} {Math.floor(board.charge)}
      </h2>
      <div class={styles.charge} style={{ "--share": board.charge / preset.max_charge }} />
      {preset.skills.map(catalog.skill).map((skill, at) => (
        <button
          key={skill.id}
          type="button"
          class={styles.power}
          aria-label={skill.name}
          aria-disabled={skill.cost > board.charge}
          onClick={() => orders?.({ verb: "skill", args: [skill.id] })}
          ref={tip(() => (
            <Described face={skill} catalog={catalog} aside={t("cost", { cost: skill.cost })} />
          ))}
        >
          <Icon {...catalog.emblem(skill)} />
          <b>{skill.cost}</b>
          {orders && SKILL_ACTIONS[at] && <kbd>{bindings.keyFor(SKILL_ACTIONS[at])}</kbd>}
        </button>
      ))}
    </div>
  );
}

export function Items({ board, preset, catalog, orders }: Props) {
  return (
    <div class={styles.box}>
      <h2>{t("items")}</h2>
      {Array.from({ length: preset.bag }, (_, at) => {
        const id = board.items[at];
        if (id === undefined) return <span key={at} class={styles.power} />;
        const item = catalog.item(id);
        return (
          <button
            key={at}
            type="button"
            class={styles.power}
            aria-label={item.name}
            aria-disabled={false}
            onClick={() => orders?.({ verb: "use", args: [id] })}
            ref={tip(() => <Described face={item} catalog={catalog} />)}
          >
            <Icon {...catalog.emblem(item)} />
            {orders && ITEM_ACTIONS[at] && <kbd>{bindings.keyFor(ITEM_ACTIONS[at])}</kbd>}
          </button>
        );
      })}
    </div>
  );
}
