// The top of a character's card: portrait, name, level and factor.
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import { t } from "./text";

interface Props {
  who: { character: string; factor: number; level?: number };
  name?: string;
  catalog: Catalog;
}

export function Face({ who: { character, factor, level }, name, catalog }: Props) {
  const entry = catalog.character(character);
  return (
    <>
      <span class="portrait" style={{ "--tint": entry.color }}>
        <Icon {...catalog.emblem(entry)} />
        <span class="unit-name">{name ?? entry.name}</span>
      </span>
      {level && <span class="sign">{t("lv", { level })}</span>}
      {factor !== 1 && <span class="factor">×{factor}</span>}
    </>
  );
}
