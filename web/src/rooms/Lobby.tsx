// The lobby: open a room, or join one from the list or by its code.
import { useRef, useState } from "preact/hooks";
import { Choice } from "../shell/Choice";
import { Icon } from "../shell/Icon";
import { LinkNotice } from "../shell/LinkNotice";
import { Loading, useLoad } from "../shell/Loading";
import { report } from "../shell/Notices";
import { go } from "../shell/route";
import { loadShelf } from "../shell/Shelf";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { Backdrop } from "../stage/Backdrop";
import { NameField } from "./Door";
import { createRoom } from "./entering";
import "./lobby.css";
import { PublicRooms } from "./PublicRooms";
import { t } from "./text";

function CodeForm() {
  const [typed, setTyped] = useState("");
  // A whole link may be pasted.
  const code = /(?:^|\/room\/)([a-z0-9]{6})(?:\/|$)/i.exec(typed.trim())?.[1];
  const submit = (event: Event) => {
    event.preventDefault();
    if (code) go("room", code.toUpperCase());
  };
  return (
    <form class="panel by-code" onSubmit={submit}>
      <label class="text-field">
        <span class="field-label">{t("haveCode")}</span>
        <input
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          placeholder="······"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={!code}>
        {t("join")}
      </button>
    </form>
  );
}

export function Lobby({ game }: { game?: string }) {
  const load = useLoad(loadShelf, []);
  const name = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState(game);
  const [listed, setListed] = useState(true);
  const [busy, setBusy] = useState(false);
  if (!load.value) return <Loading load={load} />;
  const games = load.value.filter(({ cover }) => cover?.online?.seats[1] !== 1);
  const chosen = games.find(({ game }) => game.name === picked) ?? games[0];
  const create = () => {
    if (!chosen || !name.current?.reportValidity()) return;
    setBusy(true);
    createRoom(chosen, listed).catch((error) => {
      report(error);
      setBusy(false);
    });
  };

  return (
    <div class="page" data-game={chosen?.game.name} style={{ "--accent": chosen?.cover?.accent }}>
      {chosen?.cover && <Backdrop key={chosen.game.name} scenery={chosen.cover.scenery} />}
      <TopBar />
      <LinkNotice awaited={busy} />
      <main class="lobby">
        <header>
          <h1>{shell("friends")}</h1>
          <NameField input={name} />
        </header>
        <section class="panel hosting">
          <h2>{t("hostRoom")}</h2>
          <div class="game-tiles">
            {games.map((entry) => {
              const { game, cover } = entry;
              const [least, most] = cover?.online?.seats ?? [];
              return (
                <button
                  key={game.name}
                  type="button"
                  aria-pressed={entry === chosen}
                  style={{ "--accent": cover?.accent }}
                  onClick={() => setPicked(game.name)}
                >
                  <Icon path={cover?.icon} />
                  <strong>{cover?.title() ?? game.name}</strong>
                  {most && (
                    <small>{t("players", { count: least === most ? most : `${least}–${most}` })}</small>
                  )}
                </button>
              );
            })}
          </div>
          <Choice
            label={t("whoJoins")}
            value={listed}
            options={[
              [true, t("public")],
              [false, t("private")],
            ]}
            onChange={setListed}
          />
          <p class="muted">{t(listed ? "publicMeans" : "privateMeans")}</p>
          <button type="button" class="button primary large" disabled={busy} onClick={create}>
            {t("create")}
          </button>
        </section>
        <CodeForm />
        <PublicRooms shelf={load.value} />
      </main>
    </div>
  );
}
