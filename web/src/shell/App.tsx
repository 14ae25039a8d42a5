// Picks the page for the route.
import { useLayoutEffect } from "preact/hooks";
import { api } from "../net/http";
import { Refusal } from "../net/refusal";
import { site } from "../net/site";
import { useStore } from "../net/store";
import { asEntered } from "./cards";
import { Home } from "./Home";
import { LinkNotice } from "./LinkNotice";
import { Loading, useLoad } from "./Loading";
import { MatchPage } from "./MatchPage";
import { creating } from "./matches";
import { Notices, report } from "./Notices";
import { ReplayPage } from "./ReplayPage";
import { route } from "./route";
import { loadScreens } from "./screens";
import { settings } from "./settings";
import { Tooltip } from "./Tooltip";
import { language, showLanguage } from "./translate";

function GamePage({ page, name, mode }: { page: "setup" | "codex"; name: string; mode?: string }) {
  const load = useLoad(async () => {
    const [games, screens] = await Promise.all([api.games(), loadScreens(name)]);
    const game = games.find((game) => game.name === name);
    const Page = page === "setup" ? screens.Setup : screens.Codex;
    if (!game || !Page) throw new Refusal("unknown_name", name);
    return { game: asEntered(game, mode), Page };
  }, []);
  if (!load.value) return <Loading load={load} />;
  return <load.value.Page game={load.value.game} mode={mode} />;
}

/** The lobby, or with a `code` that room. */
function RoomsPage(props: { code?: string; detail?: string }) {
  const load = useLoad(() => import("../rooms/Rooms"), []);
  return load.value ? <load.value.Rooms {...props} /> : <Loading load={load} />;
}

function StudioPage() {
  const load = useLoad(() => import("../studio/Studio"), []);
  return load.value ? <load.value.Studio /> : <Loading load={load} />;
}

function Page() {
  const [page, id, detail] = useStore(route);
  if (page === "match" && id) return <MatchPage key={id} id={id} />;
  if (page === "friends" && !site) return <RoomsPage key={page} detail={id} />;
  if (page === "room" && id && !site) return <RoomsPage key={id} code={id} detail={detail} />;
  if (page === "studio" && !site) return <StudioPage />;
  if (page === "replay") return <ReplayPage key={id} id={id} />;
  if ((page === "setup" || page === "codex") && id) {
    return <GamePage key={`${page}/${id}`} page={page} name={id} mode={detail} />;
  }
  return <Home />;
}

export function App() {
  // Everything below reads the settings as it renders, and renders again from here when they change.
  const chosen = useStore(settings).language;
  const shown = useStore(language);
  const awaited = useStore(creating);
  useLayoutEffect(() => {
    showLanguage(chosen).catch(() => report(new Refusal("offline")));
  }, [chosen]);
  useLayoutEffect(() => {
    document.documentElement.lang = shown;
    document.title = site?.title[shown] ?? document.title;
  }, [shown]);
  return (
    <>
      <Page />
      {awaited && <LinkNotice awaited />}
      <Notices />
      <Tooltip />
    </>
  );
}
