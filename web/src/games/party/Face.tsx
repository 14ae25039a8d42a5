// The top of a character's card: portrait, name, level and factor.
import card from "../../combat/card.module.css";
import { Face as Portrait } from "../../stock/Face";
import type { Catalog } from "./catalog";
import styles from "./face.module.css";
import { t } from "./text";

interface Who {
  character: string;
  factor: number;
  level?: number;
}

export function Badges({ who: { factor, level } }: { who: Who }) {
  return (
    <>
      {level && <span class={card.sign}>{t("lv", { level })}</span>}
      {factor !== 1 && <span class={styles.factor}>×{factor}</span>}
    </>
  );
}

export function Face({ who, catalog }: { who: Who; catalog: Catalog }) {
  return (
    <>
      <Portrait kind={who.character} catalog={catalog} />
      <Badges who={who} />
    </>
  );
}
