// A pile of cards with its count, which opens to show them.
import { useState } from "preact/hooks";
import type { Pile } from "../../combat/wire";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import type { BattleCatalog } from "../catalog";
import { CardList } from "../PlayingCard";
import { t } from "../text";
import styles from "./side.module.css";

export function PileButton({ pile, catalog }: { pile: Pile; catalog: BattleCatalog }) {
  const [open, setOpen] = useState(false);
  const { name, icon } = catalog.zone(pile.zone);
  return (
    <>
      <button type="button" class={styles.pile} data-pile={pile.zone} onClick={() => setOpen(true)}>
        <Icon path={catalog.iconPath(icon)} />
        <small>{name}</small>
        <b key={pile.count}>{pile.count}</b>
      </button>
      {open && (
        <Dialog title={`${name} · ${pile.count}`} wide={!!pile.cards?.length} onClose={() => setOpen(false)}>
          {pile.count > 0 && !pile.is_ordered && (
            <p class={prose.muted}>{t(pile.cards ? "orderHidden" : "cardsHidden")}</p>
          )}
          {(pile.cards || pile.count === 0) && <CardList cards={pile.cards ?? []} catalog={catalog} />}
        </Dialog>
      )}
    </>
  );
}
