// The choice of preset, with the chosen one's rules in words.
import { useId } from "preact/hooks";
import controls from "../../../shell/controls.module.css";
import type { OptionsProps } from "../../../shell/games";
import { Icon } from "../../../shell/Icon";
import { ProblemText } from "../../../shell/Notices";
import { type Catalog, useCatalog } from "../catalog";
import { t } from "../text";
import styles from "./menus.module.css";

interface Props {
  catalog: Catalog;
  value: unknown;
  onChange(id: string): void;
  /** Leaves the rules out. */
  brief?: boolean;
  /** Keeps the rules folded until they are asked for. */
  folded?: boolean;
}

export function Presets({ catalog, value, onChange, brief, folded }: Props) {
  const name = useId();
  const chosen = catalog.preset(value);
  const facts = (
    <ul>
      {chosen.facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
  return (
    <fieldset class={styles.presets}>
      <legend class={controls.fieldLabel}>{t("preset")}</legend>
      <div>
        {catalog.entries.presets.map((preset) => (
          <label key={preset.id} style={{ "--tint": preset.color }}>
            <input
              type="radio"
              name={name}
              checked={preset === chosen}
              onChange={() => onChange(preset.id)}
            />
            <Icon {...catalog.emblem(preset)} />
            {preset.name}
          </label>
        ))}
      </div>
      {!brief &&
        (folded ? (
          <details>
            <summary>{chosen.text}</summary>
            {facts}
          </details>
        ) : (
          <>
            <strong>{chosen.text}</strong>
            {facts}
          </>
        ))}
    </fieldset>
  );
}

export function RoomOptions({ pack, options, onChange }: OptionsProps) {
  const { value: catalog, error } = useCatalog(pack);
  if (!catalog) return error ? <ProblemText error={error} /> : null;
  return (
    <Presets
      catalog={catalog}
      value={options.preset}
      folded
      onChange={(preset) => onChange({ ...options, preset })}
    />
  );
}
