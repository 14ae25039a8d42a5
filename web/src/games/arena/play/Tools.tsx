// The practice range's tools.
import swap from "icon:body-swapping";
import cycle from "icon:clockwise-rotation";
import snail from "icon:snail";
import target from "icon:targeting";
import { useState } from "preact/hooks";
import { useStore } from "../../../net/store";
import { Dialog } from "../../../shell/Dialog";
import { Icon } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import type { Show } from "../field/show";
import { HeroSheet, Roster } from "../menus/HeroSheet";
import { t } from "../text";
import type { Player } from "./player";

export function Tools({ show, player }: { show: Show; player: Player }) {
  const { pace, scores } = useStore(show.view);
  const [hitboxes, setHitboxes] = useState(show.hitboxes);
  const [chosen, choose] = useState<string | null>(null);
  const { catalog } = show;
  const { hero: playing = null, damage = 0 } = scores[0] ?? {};
  show.hitboxes = hitboxes;
  const tools = [
    { key: "z", name: t("reset"), icon: cycle, use: () => player.order("reset") },
    {
      key: "x",
      name: t("slow"),
      icon: snail,
      on: pace > 1,
      use: () => player.order("slow", Number(pace === 1)),
    },
    { key: "c", name: t("hitboxes"), icon: target, on: hitboxes, use: () => setHitboxes(!hitboxes) },
    { key: "v", name: t("changeHero"), icon: swap, use: () => choose(playing) },
  ];
  useKeys((key, { repeat }) => {
    const tool = tools.find((each) => each.key === key);
    if (!repeat) tool?.use();
    return !!tool;
  });
  const hero = catalog.pickable(chosen);
  const swapIn = () => {
    player.order("pick", hero.id);
    choose(null);
  };
  return (
    <>
      <aside class="arena-tools" aria-label={t("tools")}>
        {tools.map(({ key, name, icon, on, use }) => (
          <button key={key} type="button" class="panel" aria-pressed={on} onClick={use}>
            <Icon path={icon} />
            {name}
            <kbd>{key.toUpperCase()}</kbd>
          </button>
        ))}
        <p class="panel">
          <output aria-label={t("dealt")} aria-live="off">
            {damage}
          </output>
          {t("dealt")}
        </p>
      </aside>
      {chosen !== null && (
        <Dialog title={t("changeHero")} wide onClose={() => choose(null)}>
          <Roster {...{ hero, catalog }} onChange={choose} />
          <HeroSheet {...{ hero, catalog }} brief />
          <button type="button" class="button primary large" onClick={swapIn}>
            {t("lockIn", { name: hero.name })}
          </button>
        </Dialog>
      )}
    </>
  );
}
