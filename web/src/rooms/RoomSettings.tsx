// What the host decides, which guests can read.
import type { ComponentType } from "preact";
import type { Room } from "../net/room";
import { Choice } from "../shell/Choice";
import type { Shelved } from "../shell/cards";
import type { OptionsProps } from "../shell/games";
import layout from "../shell/layout.module.css";
import prose from "../shell/prose.module.css";
import { t as shell } from "../shell/text";
import { type Ask, wantedSeats } from "./Seats";
import { t } from "./text";
import styles from "./waiting.module.css";

const TURN_SECONDS = [0, 15, 30, 60, 120];

interface Props extends Pick<Shelved, "game" | "cover"> {
  room: Room;
  ask: Ask;
  Editor?: ComponentType<OptionsProps>;
}

export function RoomSettings({ room, game, cover, Editor, ask }: Props) {
  const state = room.state.value;
  const online = cover?.online;
  const count = state.places.length;
  const [least, most] = online?.seats ?? [count, count];
  // The server works these two out from the seats, unless it is sent them.
  const { computers: _computers, players: _players, ...options } = state.options;

  const resize = (count: number) => {
    const wanted = wantedSeats(state);
    const seats = Array.from({ length: count }, (_, seat) => wanted[seat] ?? "open");
    ask("configure", { seats, options: online?.seated?.(options, count) });
  };
  // The options may name rows that the other pack lacks.
  const repack = (pack: string) =>
    room.ask("configure", { pack }).catch(() => ask("configure", { pack, options: online?.options() ?? {} }));

  return (
    <section class={`${layout.panel} ${styles.roomSettings}`} aria-label={t("match")}>
      <h2>{t("match")}</h2>
      {!state.host && <p class={prose.muted}>{t("hostDecides")}</p>}
      <fieldset disabled={!state.host}>
        {game.packs.length > 1 && (
          <Choice
            label={shell("pack")}
            value={state.pack_name}
            options={game.packs.map(({ name }) => [name, name] as const)}
            onChange={repack}
          />
        )}
        {Editor && (
          <Editor
            game={game}
            pack={state.pack}
            options={options}
            seats={count}
            onChange={(options) => ask("configure", { options })}
          />
        )}
        {most > least && (
          <Choice
            label={t("seats")}
            value={count}
            options={Array.from(
              { length: most - least + 1 },
              (_, at) => [least + at, `${least + at}`] as const,
            )}
            onChange={resize}
          />
        )}
        {!game.tick_rate && (
          <Choice
            label={t("turnTimer")}
            value={state.turn_seconds}
            options={[...new Set([...TURN_SECONDS, state.turn_seconds])].map(
              (seconds) => [seconds, seconds ? t("seconds", { seconds }) : shell("off")] as const,
            )}
            onChange={(turn_seconds) => ask("configure", { turn_seconds })}
          />
        )}
        <Choice
          label={t("whoJoins")}
          value={state.public}
          options={[
            [true, t("public")],
            [false, t("private")],
          ]}
          onChange={(listed) => ask("configure", { public: listed })}
        />
      </fieldset>
    </section>
  );
}
