// This profile's matches: those to continue, and those to watch again.

import bin from "icon:trash-can";
import { useState } from "preact/hooks";
import { api } from "../net/http";
import type { Codex, MatchSummary } from "../net/wire";
import { Confirm } from "./Confirm";
import { enterCard, findCard, type Shelved } from "./cards";
import controls from "./controls.module.css";
import { dateText } from "./dates";
import styles from "./home.module.css";
import { IconButton } from "./Icon";
import { useLoad } from "./Loading";
import layout from "./layout.module.css";
import { deleteMatch } from "./matches";
import { ProblemText, report } from "./Notices";
import prose from "./prose.module.css";
import { href } from "./route";
import { SeatNotes } from "./SeatNotes";
import { sideNames, verdict } from "./seats";
import { t } from "./text";
import { language } from "./translate";

const AT_FIRST = 3;
/** The server lists this many finished matches at a time. */
const TONES = { won: prose.won, lost: prose.lost, drawn: prose.muted };
const PAGE = 200;
const MOST_SIDES = 3;

const codices = new Map<string, Promise<Codex>>();

function codexOf(pack: string): Promise<Codex> {
  const key = `${pack} ${language.value}`;
  const codex = codices.get(key) ?? api.codex(pack, language.value);
  codices.set(key, codex);
  return codex;
}

/** If the match began with an earlier version of a pack, only that version's codex has the pack's name. */
function useCard(shelf: Shelved[], match: MatchSummary): { card?: Shelved; name?: string } {
  const cards = shelf.filter(({ game }) => game.name === match.game);
  const offered = cards.flatMap(({ game }) => game.packs).find(({ digest }) => digest === match.pack);
  const isInDoubt = !offered && cards.some(({ pack }) => pack);
  const earlier = useLoad(async () => (isInDoubt ? codexOf(match.pack) : undefined), [isInDoubt]);
  const name = offered?.name ?? earlier.value?.pack_name;
  return { card: findCard(cards, match.game, name), name };
}

interface RowProps {
  match: MatchSummary;
  shelf: Shelved[];
  realTime: boolean;
  onRemove(): void;
}

function MatchRow({ match, shelf, realTime, onRemove }: RowProps) {
  const { card, name } = useCard(shelf, match);
  const cover = card?.cover;
  const { room, game, options, seats, mine, result, updated } = match;
  const sideOf = (seat: number) => cover?.sideOf?.(options, seat) ?? seat;
  const ended = seats.length === 1 && cover?.soloEnd && { tone: "drawn" as const, text: cover.soloEnd() };
  const outcome = result && (ended || verdict(result, seats, mine, realTime, sideOf));
  const sides = sideNames(seats, mine, realTime, sideOf);
  const crowd = mine.length === 1 && sides.length > MOST_SIDES;
  const named = crowd ? [t("you"), t("others", { count: sides.length - 1 })] : sides;
  const who = seats.length === 1 && mine.length === 1 ? "" : named.join(t("versus"));
  // The row does without it if the pack can't be read.
  const subject = useLoad(
    async () => cover?.subject?.(options, async () => (await codexOf(match.pack)).entries),
    [cover, language.value],
  );
  return (
    <li class={`${layout.panel} ${styles.matchRow}`}>
      <div>
        <strong>
          {cover
            ? `${cover.title()} · ${cover.describe(options, match.career)}`
            : card
              ? game
              : (name ?? game)}
        </strong>{" "}
        {outcome && <b class={TONES[outcome.tone]}>{outcome.text}</b>}{" "}
        {match.unsaved && <b class={prose.lost}>{t("notSavedYet")}</b>}
        <p class={prose.muted}>
          {[subject.value ?? who, dateText(updated).replaceAll(" ", "\u00a0")].filter(Boolean).join(" · ")}
        </p>
        <SeatNotes seats={seats} mine={mine} />
      </div>
      <a
        class={controls.button}
        href={href(result ? "replay" : "match", room)}
        onClick={() => enterCard(card?.id ?? game)}
      >
        {t(result ? "watch" : "resume")}
      </a>
      <IconButton icon={bin} label={t("remove")} onClick={onRemove} />
    </li>
  );
}

async function firstPages(count: number): Promise<MatchSummary[]> {
  const pages = await Promise.all(Array.from({ length: count }, (_, page) => api.matches(page * PAGE)));
  // A match that ends meanwhile pushes another onto the next page.
  return [...new Map(pages.flat().map((match) => [match.room, match])).values()];
}

export function MatchList({ shelf }: { shelf: Shelved[] }) {
  const [pages, setPages] = useState(1);
  const { value, error, reload } = useLoad(() => Promise.all([firstPages(pages), api.games()]), [pages]);
  const [matches = [], games = []] = value ?? [];
  const finished = matches.filter(({ result }) => result);
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<string | null>(null);
  const remove = (room: string) => {
    deleteMatch(room).then(reload, report);
  };
  const group = (title: string, members: MatchSummary[], hasOlder = false) =>
    members.length > 0 && (
      <section aria-label={title}>
        <h2>{title}</h2>
        <ul>
          {members.slice(0, all ? undefined : AT_FIRST).map((match) => (
            <MatchRow
              key={match.room}
              match={match}
              shelf={shelf}
              realTime={games.some(({ name, tick_rate }) => name === match.game && tick_rate > 0)}
              onRemove={() => setDoomed(match.room)}
            />
          ))}
        </ul>
        {!all && members.length > AT_FIRST && (
          <button type="button" class={controls.link} onClick={() => setAll(true)}>
            {t(hasOlder ? "showNewest" : "showAll", { count: members.length })}
          </button>
        )}
        {all && hasOlder && (
          <button type="button" class={controls.link} onClick={() => setPages(pages + 1)}>
            {t("showOlder")}
          </button>
        )}
      </section>
    );

  return (
    <div class={styles.matchLists}>
      {!!error && <ProblemText error={error} />}
      {group(
        t("unfinished"),
        matches.filter(({ result }) => !result),
      )}
      {group(t("finished"), finished, finished.length >= pages * PAGE)}
      {doomed && (
        <Confirm
          title={t("removeTitle")}
          action={t("remove")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {t("removeWarning")}
        </Confirm>
      )}
    </div>
  );
}
