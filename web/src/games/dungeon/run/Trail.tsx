// Where the run has got to: the floor's name, and a mark for each area of each floor.
import { Art, tipOn } from "./parts";
import { useTable } from "./table";
import styles from "./trail.module.css";

export function Trail() {
  const table = useTable();
  const { catalog, t, moment } = table;
  const { name, areas } = catalog.floor(moment.floor);
  return (
    <div class={styles.runTrail}>
      <h1>{name}</h1>
      <span>
        {t("floorNumber", { n: moment.floor })} · {t("areaNumber", { n: moment.area, of: areas })}
      </span>
      <ol aria-hidden="true">
        {catalog.theme.floors.map((floor, index) => {
          const boss = catalog.event(floor.boss);
          const ahead = index + 1 - moment.floor;
          const about = () => (
            <>
              <strong>{floor.name}</strong>
              {ahead >= 0 && <p>{t("bossAhead", { name: boss.name })}</p>}
            </>
          );
          return (
            <li key={floor.id} data-ahead={Math.sign(ahead)} ref={tipOn(table, about)}>
              {Array.from({ length: floor.areas }, (_, area) => (
                <i key={area} data-ahead={Math.sign(ahead || area + 1 - moment.area)} />
              ))}
              <Art face={boss} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function FloorBanner() {
  const { catalog, t, moment } = useTable();
  const { name, lore } = catalog.floor(moment.floor);
  return (
    <div class={styles.floorBanner} role="status">
      <small>{t("floorNumber", { n: moment.floor })}</small>
      <strong>{name}</strong>
      <p>{lore}</p>
    </div>
  );
}
