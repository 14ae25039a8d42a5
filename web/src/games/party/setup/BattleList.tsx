// The pack's set battles, each to be fought on its own at the levels that the story expects.
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { startMatch } from "../../../shell/matches";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Backdrop } from "../../../stage/Backdrop";
import type { Catalog } from "../catalog";
import { GAME } from "../modes";
import { DUSK } from "../scenery";
import { readSlot } from "./plan";
import styles from "./setup.module.css";

export function BattleList({ pack, catalog }: { pack?: string; catalog: Catalog }) {
  return (
    <div class={styles.battleList}>
      <Backdrop scenery={DUSK} />
      {catalog.entries.battles.map(({ id, title, backdrop, enemy }) => {
        const place = catalog.backdrop(backdrop);
        const foes = enemy.filter(Boolean).map((slot) => catalog.character(readSlot(slot).character));
        return (
          <button
            key={id}
            type="button"
            class={layout.panel}
            style={{ "--sky": place?.sky, "--glow": place?.glow }}
            onClick={() => startMatch({ game: GAME, pack, options: { battle: id }, seats: ["me", "smart"] })}
          >
            <strong>{title}</strong>
            <span class={prose.muted}>{place?.name}</span>
            <span class={styles.foes}>
              {foes.map((foe, index) => (
                <span key={index} ref={tip(() => foe.name)}>
                  <Icon {...catalog.emblem(foe)} />
                </span>
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
