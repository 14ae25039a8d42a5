// One side of a fight being set up: its units in order, and those that can join it.
import dice from "icon:rolling-dices";
import bin from "icon:trash-can";
import type { ComponentChildren } from "preact";
import card from "../../combat/card.module.css";
import type { Entry } from "../../combat/catalog";
import { Icon, IconButton } from "../../shell/Icon";
import layout from "../../shell/layout.module.css";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { dragToSlot } from "../dragging";
import { Face } from "../Face";
import { Line } from "../Formation";
import { UnitSheet } from "../sheets";
import { t } from "../text";
import { anySide, joined, mostOn, offeredTo, unitsOf } from "./plan";
import styles from "./setup.module.css";

interface Props {
  side: number;
  ids: string[];
  catalog: Catalog;
  onChange(ids: string[]): void;
  /** Says who commands it. */
  children?: ComponentChildren;
}

export function SideEditor({ side, ids, catalog, onChange, children }: Props) {
  const members = unitsOf(ids, catalog);
  const { units, teams } = offeredTo(side, catalog);
  const title = t(side === 0 ? "side0" : "side1");
  const without = (place: number) => members.filter((_, at) => at !== place);
  const member = (id: string, place: number) => (
    <button
      type="button"
      class={card.unit}
      aria-label={t("remove", { name: catalog.kind(id).name })}
      onClick={() => onChange(without(place))}
      onPointerDown={(event) => dragToSlot(event, (to) => onChange(without(place).toSpliced(to, 0, id)))}
      ref={tip(() => <UnitSheet id={id} catalog={catalog} />)}
    >
      <Face kind={id} catalog={catalog} />
      {members.length > 1 && <span class={card.sign}>{place + 1}</span>}
    </button>
  );
  const tile = (entry: Entry, pick: () => string[], sheet: () => ComponentChildren) => (
    <button
      key={entry.id}
      type="button"
      style={{ "--tint": entry.color }}
      data-picked={ids.includes(entry.id)}
      onClick={() => onChange(pick())}
      ref={tip(sheet)}
    >
      <Icon {...catalog.emblem(entry)} />
      {entry.name}
    </button>
  );
  const names = (id: string) => unitsOf([id], catalog).map((unit) => catalog.kind(unit).name);

  return (
    <section class={`${layout.panel} ${styles.sideEditor}`} data-side={side} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <span class={prose.muted}>
          {members.length} / {mostOn(side, catalog)}
        </span>
        <IconButton icon={dice} label={t("shuffle")} onClick={() => onChange(anySide(side, catalog))} />
        <IconButton icon={bin} label={t("clear")} onClick={() => onChange([])} />
      </header>
      {children}
      <Line
        side={side}
        label=""
        shape="row"
        cards={members.map((id, at) => ({ unit: at, card: member(id, at) }))}
      />
      <p class={prose.muted}>{t("fillHow")}</p>
      <fieldset class={styles.roster} aria-label={t("units")}>
        {teams.map((team) =>
          tile(
            team,
            () => [team.id],
            () => names(team.id).join(" · "),
          ),
        )}
        {units.map((unit) =>
          tile(
            unit,
            () => joined(ids, unit.id, side, catalog),
            () => <UnitSheet id={unit.id} catalog={catalog} />,
          ),
        )}
      </fieldset>
    </section>
  );
}
