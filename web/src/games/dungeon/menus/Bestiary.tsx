// Every enemy, with its values on each floor where it is met.

import layout from "../../../shell/layout.module.css";
import type { Catalog } from "../catalog";
import type { EnemyEntry } from "../wire";
import { Described } from "./Described";
import styles from "./guide.module.css";
import { t } from "./guide-text";
import { capitalised, say } from "./wording";

function Enemy({ enemy, catalog }: { enemy: EnemyEntry; catalog: Catalog }) {
  const boss = catalog.theme.events.find(
    ({ type, enemies }) => type === "event_boss" && enemies.includes(enemy.id),
  );
  const phase =
    boss &&
    boss.enemies.length > 1 &&
    t("phase", { number: boss.enemies.indexOf(enemy.id) + 1, count: boss.enemies.length });
  const word = (id: string) => capitalised(catalog.resource(id).name);
  return (
    <li class={`${layout.panel} ${styles.beast}`}>
      <Described face={enemy} catalog={catalog} aside={boss && (phase || catalog.type(boss.type).name)}>
        <p>{enemy.lore}</p>
      </Described>
      {enemy.abilities.map((id) => (
        <Described key={id} face={catalog.passive(id)} catalog={catalog} />
      ))}
      <table>
        <thead>
          <tr>
            <td />
            {[word("hp"), t("damage"), word("xp"), word("currency")].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {enemy.floors.map(
            (values, above) =>
              values && (
                <tr key={above}>
                  <th scope="row">{say(catalog, "floorNumber", { number: above + 1 })}</th>
                  <td>{values.hp}</td>
                  <td>{values.damage}</td>
                  <td>{values.xp}</td>
                  <td>{values.currency}</td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </li>
  );
}

export function Bestiary({ catalog }: { catalog: Catalog }) {
  return (
    <ul class={styles.guideCards}>
      {catalog.theme.enemies.map((enemy) => (
        <Enemy key={enemy.id} enemy={enemy} catalog={catalog} />
      ))}
    </ul>
  );
}
