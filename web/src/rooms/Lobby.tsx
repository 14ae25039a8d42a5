// The lobby: open a room, or join one from the list or by its code.
import { useRef, useState } from "preact/hooks";
import { Choice } from "../shell/Choice";
import { loadShelf } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import { LinkNotice } from "../shell/LinkNotice";
import { Loading, useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import { report } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { go } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { Backdrop } from "../stage/Backdrop";
import { NameField } from "./Door";
import { createRoom } from "./entering";
import styles from "./lobby.module.css";
import { PublicRooms } from "./PublicRooms";
import rooms from "./rooms.module.css";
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
    <form class={`${layout.panel} ${styles.byCode}`} onSubmit={submit}>
      <label class={rooms.textField}>
        <span class={controls.fieldLabel}>{t("haveCode")}</span>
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
      <button type="submit" class={controls.button} disabled={!code}>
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
  const chosen = games.find(({ id }) => id === picked) ?? games[0];
  const create = () => {
    if (!chosen || !name.current?.reportValidity()) return;
    setBusy(true);
    createRoom(chosen, listed).catch((error) => {
      report(error);
      setBusy(false);
    });
  };

  return (
    <div class={layout.page} data-game={chosen?.game.name} style={{ "--accent": chosen?.cover?.accent }}>
      {chosen?.cover && <Backdrop key={chosen.id} scenery={chosen.cover.scenery} />}
      <TopBar />
      <LinkNotice awaited={busy} />
      <main class={styles.lobby}>
        <header>
          <h1>{shell("friends")}</h1>
          <NameField input={name} />
        </header>
        <section class={`${layout.panel} ${styles.hosting}`}>
          <h2>{t("hostRoom")}</h2>
          <div class={styles.gameTiles}>
            {games.map((entry) => {
              const { id, game, cover } = entry;
              const [least, most] = cover?.online?.seats ?? [];
              return (
                <button
                  key={id}
                  type="button"
                  aria-pressed={entry === chosen}
                  style={{ "--accent": cover?.accent }}
                  onClick={() => setPicked(id)}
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
          <p class={prose.muted}>{t(listed ? "publicMeans" : "privateMeans")}</p>
          <button
            type="button"
            class={`${controls.primary} ${controls.large}`}
            disabled={busy}
            onClick={create}
          >
            {t("create")}
          </button>
        </section>
        <CodeForm />
        <PublicRooms shelf={load.value} />
      </main>
    </div>
  );
}
