// Before a battle: both formations to study, and the player's own to rearrange.
import swords from "icon:crossed-swords";
import { useState } from "preact/hooks";
import { followArrow } from "../../../combat/arrows";
import cardStyles from "../../../combat/card.module.css";
import { amount } from "../../../combat/figures";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import { Bar } from "../../../stage/Bar";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import { dragToSlot } from "../../../stock/dragging";
import formation from "../../../stock/formation.module.css";
import type { Catalog } from "../catalog";
import { Face } from "../Face";
import { COLUMNS, Formation } from "../Formation";
import { CharacterSheet } from "../sheets";
import { t } from "../text";
import type { Encounter } from "../wire";
import { progressOf, xpLabel } from "../xp";
import styles from "./muster.module.css";

interface Props {
  encounter: Encounter;
  underWay: boolean;
  catalog: Catalog;
  onSwap(from: number, to: number): void;
  onFight(): void;
}

export function Muster({ encounter: { party, enemy, xp }, underWay, catalog, onSwap, onFight }: Props) {
  const [held, setHeld] = useState<number | null>(null);
  const [read, setRead] = useState({ side: 0, slot: 0 });
  const memberAt = (side: number, slot: number) =>
    (side === 0 ? party : enemy).find((each) => each.slot === slot);
  const shown = memberAt(read.side, read.slot) ?? party[0];

  useKeys((key) => {
    if (key === "Escape") setHeld(null);
    else if (key === "f") onFight();
    else return followArrow(key, `.${formation.slot} button`);
    return true;
  });

  const swap = (from: number, to: number) => {
    setHeld(null);
    if (from === to) return;
    speaker.play(JINGLES.tick);
    setRead({ side: 0, slot: to });
    onSwap(from, to);
  };

  const card = (side: number) => (slot: number) => {
    const member = memberAt(side, slot);
    if (!member && side === 1) return null;
    const movable = side === 0 && !underWay;
    const study = () => member && setRead({ side, slot });
    const press = () => {
      study();
      if (movable && held !== null) swap(held, slot);
      else setHeld(movable ? slot : null);
    };
    const name = member ? catalog.character(member.character).name : t("emptySlot");
    return (
      <button
        type="button"
        class={member ? cardStyles.unit : styles.vacancy}
        aria-label={member ? undefined : name}
        aria-description={`${name}, ${t(slot < COLUMNS ? "front" : "back")} ${(slot % COLUMNS) + 1}`}
        aria-pressed={movable ? held === slot : undefined}
        onClick={press}
        onFocus={study}
        onPointerEnter={study}
        onPointerDown={(event) => movable && member && dragToSlot(event, (to) => swap(slot, to))}
      >
        {member && <Face who={member} catalog={catalog} />}
        {member && side === 0 && (
          <span class={styles.experience}>
            <Bar value={progressOf(member)} max={1} label={xpLabel(member)} />
          </span>
        )}
        {member && side === 1 && <Bar value={1} max={1} label={`${t("hp")} ${amount(member.stats.hp)}`} />}
      </button>
    );
  };

  return (
    <div class={styles.muster}>
      <div class={styles.ranks}>
        <h2 data-side="1">
          {t("enemy")} <small>{t("xp", { xp })}</small>
        </h2>
        <Formation side={1} label={t("enemy")} far card={card(1)} />
        <p class={styles.advice} role="status">
          {t(underWay ? "underWay" : held === null ? "swapHow" : "swapWith")}
        </p>
        <Formation side={0} label={t("yourParty")} far={false} card={card(0)} />
        <h2 data-side="0">{t("yourParty")}</h2>
      </div>
      <aside class={layout.panel}>
        {shown && <CharacterSheet who={shown} stats={shown.stats} skills={shown.skills} catalog={catalog} />}
        <details>
          <summary>{t("damage")}</summary>
          {catalog.entries.damage}
        </details>
      </aside>
      <button type="button" class={`${controls.primary} ${controls.large}`} onClick={onFight}>
        <Icon path={swords} />
        {t(underWay ? "rejoin" : "fight")}
        <kbd>F</kbd>
      </button>
    </div>
  );
}
