// The practice range's tools.

import swap from "icon:body-swapping";
import cycle from "icon:clockwise-rotation";
import snail from "icon:snail";
import target from "icon:targeting";
import { useLayoutEffect, useState } from "preact/hooks";
import { useStore } from "../../../net/store";
import controls from "../../../shell/controls.module.css";
import { Dialog } from "../../../shell/Dialog";
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import type { Show } from "../field/show";
import { HeroSheet, Roster } from "../menus/HeroSheet";
import { t } from "../text";
import { type Action, bindings } from "./controls";
import styles from "./play.module.css";
import type { Player } from "./player";

export function Tools({ show, player }: { show: Show; player: Player }) {
  const { pace, scores } = useStore(show.view);
  const [hitboxes, setHitboxes] = useState(show.hitboxes);
  const [chosen, choose] = useState<string | null>(null);
  const { catalog } = show;
  const { hero: playing = null, damage = 0 } = scores[0] ?? {};
  show.hitboxes = hitboxes;
  useStore(bindings);
  const tools: { action: Action; icon: string; on?: boolean; use(): void }[] = [
    { action: "reset", icon: cycle, use: () => player.order("reset") },
    { action: "slow", icon: snail, on: pace > 1, use: () => player.order("slow", Number(pace === 1)) },
    { action: "hitboxes", icon: target, on: hitboxes, use: () => setHitboxes(!hitboxes) },
    { action: "swap", icon: swap, use: () => choose(playing) },
  ];
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const tool = tools.find(({ action }) => action === bindings.actionOf(event.code));
      if (!tool || bindings.isForThePage(event)) return;
      event.preventDefault();
      if (!event.repeat) tool.use();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const hero = catalog.pickable(chosen);
  const swapIn = () => {
    player.order("pick", hero.id);
    choose(null);
  };
  return (
    <>
      <aside class={styles.tools} aria-label={t("tools")}>
        {tools.map(({ action, icon, on, use }) => (
          <button key={action} type="button" class={layout.panel} aria-pressed={on} onClick={use}>
            <Icon path={icon} />
            {t(`do.${action}`)}
            {bindings.keyFor(action) && <kbd>{bindings.keyFor(action)}</kbd>}
          </button>
        ))}
        <p class={layout.panel}>
          <output aria-label={t("dealt")} aria-live="off">
            {damage}
          </output>
          {t("dealt")}
        </p>
      </aside>
      {chosen !== null && (
        <Dialog title={t("do.swap")} wide onClose={() => choose(null)}>
          <Roster {...{ hero, catalog }} onChange={choose} />
          <HeroSheet {...{ hero, catalog }} brief />
          <button type="button" class={`${controls.primary} ${controls.large}`} onClick={swapIn}>
            {t("lockIn", { name: hero.name })}
          </button>
        </Dialog>
      )}
    </>
  );
}
