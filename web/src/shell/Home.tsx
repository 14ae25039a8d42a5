// The home page: one click to play, the modes for those who look, and this profile's matches.
import book from "icon:open-book";
import { useState } from "preact/hooks";
import { api } from "../net/http";
import type { GameInfo } from "../net/wire";
import { Backdrop } from "../stage/Backdrop";
import { Credits } from "./Credits";
import { FileButton } from "./files";
import { type Cover, loadCover } from "./games";
import { GLYPHS, Icon } from "./Icon";
import { Loading, useLoad } from "./Loading";
import { MatchList } from "./MatchList";
import { startMatch } from "./matches";
import { openReplayFile } from "./ReplayPage";
import { href } from "./route";
import "./styles/home.css";
import { TopBar } from "./TopBar";
import { t } from "./text";

function Featured({ game, cover }: { game: GameInfo; cover: Cover }) {
  const { request, summary } = cover.quickStart(game);
  return (
    <>
      <Backdrop scenery={cover.scenery} />
      <section class="hero">
        <h1>{cover.title()}</h1>
        <p class="tagline">{cover.tagline()}</p>
        <div class="row">
          <button type="button" class="button primary large" onClick={() => startMatch(request)}>
            <Icon path={GLYPHS.play} />
            {t("play")}
          </button>
          <a class="button large" href={href("codex", game.name)}>
            <Icon path={book} />
            {t("codex")}
          </a>
        </div>
        <p class="muted">{summary}</p>
      </section>
      <nav class="mode-tiles" aria-label={t("modes")}>
        {cover.modes().map(({ id, icon, title, blurb }) => (
          <a key={id} class="panel" href={href("setup", game.name, id)}>
            <Icon path={icon} />
            <strong>{title}</strong>
            <span>{blurb}</span>
          </a>
        ))}
      </nav>
    </>
  );
}

export function Home() {
  const load = useLoad(async () => {
    const games = await api.games();
    return Promise.all(games.map(async (game) => ({ game, cover: await loadCover(game.name) })));
  }, []);
  const [picked, setPicked] = useState("");
  const [credits, setCredits] = useState(false);
  const shelf = load.value;
  if (!shelf) return <Loading load={load} />;
  const featured = shelf.find(({ game }) => game.name === picked) ?? shelf.find(({ cover }) => cover);
  const others = shelf.filter((entry) => entry !== featured);

  return (
    <div class="page" style={{ "--accent": featured?.cover?.accent }}>
      <TopBar />
      <main class="home">
        {featured?.cover && <Featured game={featured.game} cover={featured.cover} />}
        {others.length > 0 && (
          <section>
            <h2>{t("moreGames")}</h2>
            <div class="row">
              {others.map(({ game: { name }, cover }) => (
                <button
                  key={name}
                  type="button"
                  class="button large"
                  onClick={() => (cover ? setPicked(name) : startMatch({ game: name }))}
                >
                  <Icon path={GLYPHS.play} />
                  {cover?.title() ?? name}
                </button>
              ))}
            </div>
          </section>
        )}
        <MatchList coverOf={(name) => shelf.find(({ game }) => game.name === name)?.cover} />
        <footer class="row">
          <FileButton label={t("openReplay")} accept=".json,application/json" onFile={openReplayFile} />
          <button type="button" class="button" onClick={() => setCredits(true)}>
            {t("credits")}
          </button>
        </footer>
      </main>
      {credits && <Credits onClose={() => setCredits(false)} />}
    </div>
  );
}
