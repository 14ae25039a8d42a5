// The fleet shop. The basket is a draft, so nothing is bought until the fleet sets sail.

import anchor from "icon:anchor";
import wheel from "icon:ship-wheel";
import coins from "icon:two-coins";
import { useEffect, useState } from "preact/hooks";
import { CodexButton } from "../../../combat/codex";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import controls from "../../../shell/controls.module.css";
import { GLYPHS, Icon } from "../../../shell/Icon";
import { useKeys } from "../../../shell/keys";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { ResignButton } from "../../../shell/Resign";
import { seatNames, waitingFor } from "../../../shell/seats";
import { tip } from "../../../shell/Tooltip";
import { TopBar } from "../../../shell/TopBar";
import { useDraft } from "../../../shell/turns";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import dock from "../battle/dock.module.css";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { ShipSheet } from "../codex/entries";
import entries from "../codex/entries.module.css";
import { ShipPicker } from "../codex/ShipPicker";
import { t } from "../text";
import type { ShipsView } from "../wire";
import { Lineup } from "./Lineup";
import styles from "./shop.module.css";

const BEFORE_ROUNDS = 0;

export function Shop({ room, catalog }: { room: Room; catalog: Catalog }) {
  const { shown, playing } = useStore(room.feed);
  const { draft, preview, steps, sent } = useDraft(room, BEFORE_ROUNDS, false);
  const view = (preview?.view ?? shown.view) as ShipsView;
  const [pointed, setPointed] = useState(view.for_sale[0] ?? "");
  // A finger can't point without pressing, so there a tile only shows its ship, and a button buys it.
  const touch = matchMedia("(hover: none)").matches;
  useEffect(() => {
    if (playing) room.feed.finish(playing);
  }, [playing]);
  useKeys((key) => {
    if (key !== "z" && key !== "Backspace") return false;
    void draft?.undo();
    return true;
  });

  const seat = shown.seat ?? 0;
  const { budget = 0, money, bought } = view.shops[seat] ?? {};
  const basket = bought ?? [];
  const choices = (!sent && preview?.choices) || [];
  const offer = (among: typeof choices, id: string) =>
    among.filter(({ verb, args }) => verb === "buy" && args?.[0] === id);
  const copies = (id: string) => basket.filter((other) => other === id).length;
  const buy = (id: string) => {
    speaker.play(JINGLES.tick);
    void draft?.add((now) => offer(now.choices, id));
  };
  const spendTheRest = () =>
    draft?.rewrite(async (steps) => [
      ...steps,
      ...(await draft.suggestion()).filter(({ verb }) => verb === "buy").map((command) => [command]),
    ]);
  const rival = shown.seats[1 - seat]?.name;
  const title =
    room.joined.mine.length > 1
      ? t("shopOf", { name: seatNames(shown.seats, room.joined.mine)[seat] ?? "" })
      : t("shop");

  return (
    <div class={`${layout.page} ${layout.fitted} ${styles.shop}`} data-side={seat}>
      <TopBar title={<h1>{title}</h1>}>
        <ResignButton room={room} />
        <CodexButton>
          <Codex catalog={catalog} />
        </CodexButton>
      </TopBar>
      <main>
        <div class={entries.showroom}>
          <ShipPicker
            ships={view.for_sale.map(catalog.ship)}
            catalog={catalog}
            onPick={({ id }) => (touch ? setPointed(id) : buy(id))}
            pressed={touch ? ({ id }) => id === pointed : undefined}
            onPoint={({ id }) => setPointed(id)}
            disabled={({ id }) => offer(choices, id).length === 0}
            badge={({ id }) => (copies(id) ? `×${copies(id)}` : "")}
          />
          <aside class={layout.panel}>
            {touch && (
              <button
                type="button"
                class={`${controls.primary} ${styles.buy}`}
                disabled={offer(choices, pointed).length === 0}
                onClick={() => buy(pointed)}
              >
                <Icon path={coins} />
                {t("buy")}
              </button>
            )}
            <ShipSheet entry={catalog.ship(pointed)} catalog={catalog} />
          </aside>
        </div>
        <footer class={`${layout.panel} ${styles.basket}`}>
          <p class={styles.purse} role="status">
            <Icon path={coins} />
            {t("moneyLeft", { money: money ?? budget, budget })}
          </p>
          {draft && !sent ? (
            <p class={`${prose.muted} ${styles.secret}`}>
              {rival && !shown.waiting.includes(1 - seat) && (
                <b class={prose.won}>{t("rivalSailed", { name: rival })} </b>
              )}
              {t("shopSecret", { budget: view.shops[1 - seat]?.budget ?? 0 })}
            </p>
          ) : (
            <p class={`${styles.secret} ${styles.awaited}`}>{waitingFor(shown, room.joined.mine)}</p>
          )}
          <Lineup
            fleet={basket}
            empty={t(touch ? "emptyFleetByTouch" : "emptyFleet")}
            catalog={catalog}
            onRemove={draft ? (index) => draft.rewrite((steps) => steps.toSpliced(index, 1)) : undefined}
          />
          <div class={dock.commands}>
            <button
              type="button"
              class={controls.button}
              disabled={sent || steps.length === 0}
              onClick={() => draft?.undo()}
            >
              <Icon path={GLYPHS.undo} />
              {t("undo")}
            </button>
            <button
              type="button"
              class={controls.button}
              disabled={!choices.some(({ verb }) => verb === "buy")}
              onClick={spendTheRest}
              ref={tip(() => t("autoBuy"))}
            >
              <Icon path={wheel} />
              {t("auto")}
            </button>
            <button
              type="button"
              class={`${controls.primary} ${dock.fire}`}
              disabled={!choices.some(({ verb }) => verb === "ready")}
              onClick={() => draft?.commit([{ verb: "ready" }])}
            >
              <Icon path={anchor} />
              {t("setSail")}
            </button>
          </div>
        </footer>
      </main>
    </div>
  );
}
