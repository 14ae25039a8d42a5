// The choice of map, each drawn from its rows, and of how many rounds win.
import { useId } from "preact/hooks";
import { Choice } from "../../../shell/Choice";
import controls from "../../../shell/controls.module.css";
import type { OptionsProps } from "../../../shell/games";
import { ProblemText } from "../../../shell/Notices";
import prose from "../../../shell/prose.module.css";
import { type Catalog, useCatalog } from "../catalog";
import { t } from "../text";
import styles from "./menus.module.css";

const WINS = [1, 2, 3, 5];

interface Props {
  catalog: Catalog;
  value: unknown;
}

export function Maps({ catalog, value, onChange }: Props & { onChange(id: string): void }) {
  const name = useId();
  const chosen = catalog.map(value);
  return (
    <fieldset class={styles.maps}>
      <legend class={controls.fieldLabel}>{t("map")}</legend>
      <div>
        {catalog.entries.maps.map(({ id, width, height, color, obstacles, ...map }) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === chosen.id} onChange={() => onChange(id)} />
            <svg
              viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
              style={{ background: color }}
              aria-hidden="true"
            >
              <circle r="4.9" fill="none" stroke="#fff2" stroke-width="0.4" />
              {obstacles.map(({ x, y, radius, color }, at) => (
                <circle key={at} cx={x} cy={y} r={radius} fill={color} stroke="#0008" stroke-width="0.25" />
              ))}
            </svg>
            {map.name}
          </label>
        ))}
      </div>
      <p class={prose.muted}>{chosen.text}</p>
    </fieldset>
  );
}

export function Wins({ catalog, value, onChange }: Props & { onChange(wins: number): void }) {
  const wins = Number(value ?? catalog.entries.wins);
  const counts = [...new Set([...WINS, wins])].sort((a, b) => a - b);
  return (
    <Choice
      label={t("wins")}
      value={wins}
      options={counts.map((each) => [each, `${each}`] as const)}
      onChange={onChange}
    />
  );
}

export function RoomOptions({ pack, options, onChange }: OptionsProps) {
  const { value: catalog, error } = useCatalog(pack);
  if (!catalog) return error ? <ProblemText error={error} /> : null;
  return (
    <>
      <Maps catalog={catalog} value={options.map} onChange={(map) => onChange({ ...options, map })} />
      <Wins catalog={catalog} value={options.wins} onChange={(wins) => onChange({ ...options, wins })} />
    </>
  );
}
