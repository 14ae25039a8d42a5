// The play screen, for playing and for watching: the trail, the hero, the log and the scene at hand.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LogPanel, LogToggle } from "../../../combat/LogPanel";
import { usePlayback } from "../../../combat/playback";
import type { Feed, Frame } from "../../../net/feed";
import { useStore } from "../../../net/store";
import { GLYPHS, IconButton } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { StudioReturn, wayBack } from "../../../shell/StudioLinks";
import { RATES, settings } from "../../../shell/settings";
import { SpeedButton, TopBar } from "../../../shell/TopBar";
import { t as shell } from "../../../shell/text";
import topBar from "../../../shell/top-bar.module.css";
import { EffectsCanvas } from "../../../stage/EffectsCanvas";
import type { Catalog } from "../catalog";
import { useMusic } from "../music/useMusic";
import { GAME } from "../pack";
import page from "../page.module.css";
import { Place } from "../scenery/Place";
import type { DungeonEvent, DungeonView } from "../wire";
import { Dock } from "./Dock";
import { Duel } from "./Duel";
import dockStyles from "./dock.module.css";
import { Explore } from "./Explore";
import { HeroPanel } from "./HeroPanel";
import type { Hand } from "./hand";
import { useMainAction, useRunKeys } from "./keyboard";
import { writeLog } from "./log";
import { firstDeal } from "./opening";
import { productionOf, repertoireOf } from "./production";
import { isPeeking } from "./rooms";
import styles from "./run.module.css";
import { Shop } from "./Shop";
import { FloorBanner, Trail } from "./Trail";
import { type Asking, eventAt, type Table, TableContext } from "./table";
import { wordingOf } from "./text";
import "../theme.css";

interface Props<F extends Frame> {
  feed: Feed<F>;
  catalog: Catalog;
  hand: Hand;
  /** A replay's, in place of the dock. */
  controls?: ComponentChildren;
  onPause?(): void;
}

/** A click leaves the focus alone, so that Space stays the main action for all but those who tab. */
function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button") && !event.target.closest("dialog"))
    event.preventDefault();
}

export function Run<F extends Frame>({ feed, catalog, hand, controls, onPause }: Props<F>) {
  const { shown, playing, opening } = useStore(feed);
  const { character } = (shown.view as DungeonView).hero;
  const repertoire = useMemo(() => repertoireOf(catalog), [catalog]);
  const production = useMemo(() => productionOf(catalog, character), [catalog, character]);
  const { field, canvas, moment, events } = usePlayback(feed, repertoire, production);
  const dealt = useMemo(() => (opening ? firstDeal(opening as DungeonView) : []), [opening]);
  const [asking, ask] = useState<Asking | null>(null);
  const [logOpen, setLogOpen] = useState(false);
  const table: Table = { catalog, t: wordingOf(catalog), moment, hand, asking, ask };
  const main = useMainAction(table, () => playing && feed.finish(playing));
  useRunKeys(table, main, onPause);
  useLayoutEffect(() => {
    if (hand.busy) ask(null);
  }, [hand.busy]);

  const event = eventAt(table);
  const foe = isPeeking(table) ? null : moment.foe;
  const shop = moment.stage === "shop" && !isPeeking(table) ? event : null;
  useMusic(catalog.theme.music, moment.foe ? (event?.type === "event_boss" ? "boss" : "fight") : "calm");
  const dock = hand.watching ? (
    <footer class={`${dockStyles.runDock} ${layout.panel}`}>{controls}</footer>
  ) : (
    <Dock onMain={main} />
  );

  return (
    <TableContext.Provider value={table}>
      <div
        class={`${page.page} ${styles.run}`}
        data-game={GAME}
        data-screen={foe ? "screen_combat" : shop ? "screen_shop" : "screen_game"}
        data-stage={moment.stage}
        data-busy={hand.busy}
        data-update={"number" in shown ? shown.number : undefined}
        data-danger={moment.hero.hp <= moment.hero.max_hp / 4}
        style={{ "--pace": 1 / RATES[settings.value.speed] }}
        onMouseDownCapture={keepFocus}
      >
        <Place catalog={catalog} floor={moment.floor} />
        {onPause ? (
          <header class={topBar.topBar}>
            {wayBack() && <StudioReturn />}
            <Trail />
            <SpeedButton />
            <LogToggle open={logOpen} onChange={setLogOpen} />
            <IconButton icon={GLYPHS.pause} label={shell("pause")} onClick={onPause} />
          </header>
        ) : (
          <TopBar title={<Trail />}>
            <SpeedButton />
            <LogToggle open={logOpen} onChange={setLogOpen} />
          </TopBar>
        )}
        <main ref={field}>
          <HeroPanel />
          <LogPanel
            events={dealt.concat(events as DungeonEvent[])}
            ahead={dealt.length}
            cast={catalog}
            write={writeLog}
            open={logOpen}
          />
          {foe || shop ? (
            <div class={styles.runScene}>
              {foe ? <Duel foe={foe} /> : shop && <Shop event={shop} />}
              {dock}
            </div>
          ) : (
            <Explore>{dock}</Explore>
          )}
        </main>
        {moment.announcing && <FloorBanner />}
        <EffectsCanvas canvas={canvas} />
      </div>
    </TableContext.Provider>
  );
}
