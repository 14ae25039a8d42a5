// The home page: one click to play, the modes for those who look, and this profile's matches.
import book from "icon:open-book";
import person from "icon:person";
import disk from "icon:save-arrow";
import friends from "icon:three-friends";
import { useLayoutEffect, useState } from "preact/hooks";
import { browserMemory } from "../net/memory";
import { site } from "../net/site";
import { Backdrop } from "../stage/Backdrop";
import { Credits } from "./Credits";
import { enterCard, findCard, loadShelf, type Shelved } from "./cards";
import controls from "./controls.module.css";
import { FileButton } from "./files";
import type { Cover } from "./games";
import styles from "./home.module.css";
import { GLYPHS, Icon } from "./Icon";
import { Loading, useLoad } from "./Loading";
import layout from "./layout.module.css";
import { MatchList } from "./MatchList";
import { startMatch } from "./matches";
import { otherProfiles, ProfileDialog } from "./ProfileDialog";
import prose from "./prose.module.css";
import { openReplayFile } from "./ReplayPage";
import { href } from "./route";
import { quickStart, Shelf } from "./Shelf";
import { StudioEntry } from "./StudioLinks";
import { TopBar } from "./TopBar";
import { t } from "./text";
import { language } from "./translate";

/** Letters that fit on a line of the largest title. A Chinese character counts as two. */
const ROOMY_TITLE = 9;

function Emblem({ picture, icon }: { picture: string; icon: string }) {
  return <span class={styles.emblem}>{picture ? <img src={picture} alt="" /> : <Icon path={icon} />}</span>;
}

function Saves(props: { onLoaded(): void; onClose(): void }) {
  const { value } = useLoad(() => import("../site/SavesDialog"), []);
  return value ? <value.SavesDialog {...props} /> : null;
}

function Featured({ card, cover }: { card: Shelved; cover: Cover }) {
  const { game } = card;
  useLayoutEffect(() => enterCard(card.id), []);
  const isLong = cover.title().replace(/[\u2e80-\uffff]/g, "mm").length > ROOMY_TITLE;
  const { summary } = cover.quickStart(game);
  const { value: progress } = useLoad(async () => cover.progress?.(game), [language.value]);
  return (
    <>
      <Backdrop scenery={cover.scenery} />
      <section class={styles.hero}>
        {site && <Emblem picture={site.picture} icon={cover.icon} />}
        <h1 data-long={isLong}>{cover.title()}</h1>
        <p class={`${styles.tagline} ${prose.clauses}`}>{cover.tagline()}</p>
        <div class={layout.row}>
          <button
            type="button"
            class={`${controls.primary} ${controls.large}`}
            onClick={() => quickStart(card)}
          >
            <Icon path={GLYPHS.play} />
            {t(progress ? "resume" : "play")}
          </button>
          <a
            class={`${controls.button} ${controls.large}`}
            href={href("codex", game.name, ...(game.ruleset && card.pack ? [card.pack.name] : []))}
          >
            <Icon path={book} />
            {t("codex")}
          </a>
        </div>
        <p class={prose.muted}>{progress ?? summary}</p>
      </section>
      <nav class={styles.modeTiles} aria-label={t("modes")}>
        {cover.modes().map(({ id, icon, title, blurb, request, room }) => {
          const face = (
            <>
              <Icon path={icon} />
              <strong>{title}</strong>
              <span>{blurb}</span>
            </>
          );
          return request ? (
            <button key={id} type="button" class={layout.panel} onClick={() => startMatch(request)}>
              {face}
            </button>
          ) : (
            <a
              key={id}
              class={layout.panel}
              href={room ? href("friends", card.id) : href("setup", game.name, id)}
            >
              {face}
            </a>
          );
        })}
      </nav>
    </>
  );
}

export function Home() {
  // Saves that have been loaded from a file change all that it shows.
  const [loads, setLoads] = useState(0);
  return <HomePage key={loads} onLoaded={() => setLoads(loads + 1)} />;
}

function HomePage({ onLoaded }: { onLoaded(): void }) {
  const load = useLoad(loadShelf, []);
  const [picked, setPicked] = useState(browserMemory.read("featured", ""));
  const [credits, setCredits] = useState(false);
  const [moving, setMoving] = useState(false);
  const { value: others = [] } = useLoad(otherProfiles, []);
  const shelf = load.value;
  if (!shelf) return <Loading load={load} />;
  const featured = shelf.find(({ id }) => id === picked) ?? shelf.find(({ cover }) => cover);
  const pick = (id: string) => {
    browserMemory.write("featured", id);
    setPicked(id);
  };

  return (
    <div class={layout.page} data-game={featured?.game.name} style={{ "--accent": featured?.cover?.accent }}>
      <TopBar>
        <StudioEntry />
        {!site && (
          <a class={`${controls.button} ${styles.friends}`} href={href("friends", featured?.id ?? "")}>
            <Icon path={friends} />
            {t("friends")}
          </a>
        )}
      </TopBar>
      <main class={styles.home}>
        {!site && <Shelf games={shelf} featured={featured} onPick={pick} />}
        {featured?.cover && <Featured key={featured.id} card={featured} cover={featured.cover} />}
        <MatchList shelf={shelf} />
        <footer class={layout.row}>
          <button type="button" class={controls.button} onClick={() => setMoving(true)}>
            <Icon path={site ? disk : person} />
            {site ? t("saves") : others.length ? t("profiles", { count: others.length + 1 }) : t("profile")}
          </button>
          <FileButton label={t("openReplay")} accept=".json,application/json" onFile={openReplayFile} />
          <button type="button" class={controls.button} onClick={() => setCredits(true)}>
            {t("credits")}
          </button>
        </footer>
      </main>
      {moving && site && <Saves onLoaded={onLoaded} onClose={() => setMoving(false)} />}
      {moving && !site && (
        <ProfileDialog
          titleOf={(game) => findCard(shelf, game)?.cover?.title() ?? game}
          onClose={() => setMoving(false)}
        />
      )}
      {credits && <Credits onClose={() => setCredits(false)} />}
    </div>
  );
}
