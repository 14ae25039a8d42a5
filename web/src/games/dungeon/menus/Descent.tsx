// The floors in a row, each with a pip for every area and its boss, lit as far as someone has come.
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { Picture } from "../Picture";
import styles from "./menus.module.css";
import { areasTo } from "./records/figures";
import { t } from "./text";

interface Props {
  catalog: Catalog;
  floor: number;
  area: number;
  won: boolean;
}

export function Descent({ catalog, won, ...reached }: Props) {
  const { floors } = catalog.theme;
  const depth = areasTo(floors, reached);
  return (
    <ol class={styles.descent} aria-label={t("descent")}>
      {floors.map(({ id, name, lore, areas, boss }, index) => {
        const before = areasTo(floors, { floor: index + 1, area: 0 });
        const beaten = won || reached.floor > index + 1;
        return (
          <li
            key={id}
            data-beaten={beaten}
            data-reached={depth > before}
            ref={lore ? tip(() => lore) : undefined}
          >
            <div>
              {Array.from({ length: areas }, (_, at) => (
                <i key={at} data-reached={depth > before + at} />
              ))}
              <b>
                <Picture face={catalog.event(boss)} catalog={catalog} />
              </b>
            </div>
            {name}
          </li>
        );
      })}
    </ol>
  );
}
