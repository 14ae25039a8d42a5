// The lobby's list of public rooms, kept fresh.
import { useEffect } from "preact/hooks";
import { api } from "../net/http";
import type { PublicRoom } from "../net/wire";
import { findCard, type Shelved } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import { ProblemText } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { href } from "../shell/route";
import { t as shell } from "../shell/text";
import styles from "./lobby.module.css";
import rooms from "./rooms.module.css";
import { t } from "./text";

const REFRESH_MS = 2000;

function Listing({ listing, shelved }: { listing: PublicRoom; shelved?: Shelved }) {
  const { room, game, pack_name, options, host, seats, watchers, started } = listing;
  const cover = shelved?.cover;
  const taken = seats.filter(({ open }) => !open).length;
  const facts = [
    host && t("hostedBy", { name: host }),
    pack_name !== shelved?.game.packs[0]?.name && pack_name,
    started ? t("underWay") : t("seatsTaken", { taken, count: seats.length }),
    watchers > 0 && t("watching", { count: watchers }),
  ];
  return (
    <li style={{ "--accent": cover?.accent }}>
      <Icon path={cover?.icon} />
      <div>
        <strong>{cover ? `${cover.title()} · ${cover.describe(options, false)}` : game}</strong>
        <p class={prose.muted}>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <a class={controls.button} href={href("room", room, "watch")}>
        {shell("watch")}
      </a>
      {taken < seats.length && (
        <a class={controls.primary} href={href("room", room)}>
          {t("join")}
        </a>
      )}
    </li>
  );
}

export function PublicRooms({ shelf }: { shelf: Shelved[] }) {
  const { value, error, reload } = useLoad(api.rooms, []);
  useEffect(() => {
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [value, error]);
  return (
    <section class={`${layout.panel} ${styles.publicRooms}`} aria-label={t("publicRooms")}>
      <h2>{t("publicRooms")}</h2>
      {!!error && <ProblemText error={error} />}
      {value?.rooms.length === 0 && <p class={`${prose.muted} ${rooms.nothing}`}>{t("noRooms")}</p>}
      <ul>
        {value?.rooms.map((listing) => (
          <Listing
            key={listing.room}
            listing={listing}
            shelved={findCard(shelf, listing.game, listing.pack_name)}
          />
        ))}
      </ul>
    </section>
  );
}
