// The menu that a pause opens. With other people in the match, play goes on behind it.
import { useState } from "preact/hooks";
import { Dialog } from "../../../shell/Dialog";
import { go } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import type { Show } from "../field/show";
import { Reference } from "../menus/Codex";
import { Controls } from "../menus/Controls";
import { HeroSheet, Roster } from "../menus/HeroSheet";
import { t } from "../text";

interface Props {
  show: Show;
  paused: boolean;
  onClose(): void;
  onResign?(): void;
}

export function Menu({ show, paused, onClose, onResign }: Props) {
  const [page, setPage] = useState<"codex" | "resign" | null>(null);
  const [read, setRead] = useState(show.hero?.hero);
  const { catalog } = show;
  const hero = catalog.pickable(read);
  const back = () => setPage(null);
  const button = (label: string, onClick?: () => void, kind = "") => (
    <button type="button" class={`button ${kind}`} autofocus={kind === "primary"} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <Dialog title={t(paused ? "paused" : "menu")} onClose={onClose}>
        {!paused && <p class="muted">{t("playsOn")}</p>}
        <Controls />
        {button(shell("resume"), onClose, "primary")}
        {button(shell("codex"), () => setPage("codex"))}
        {onResign ? button(t("resign"), () => setPage("resign")) : button(t("leave"), () => go())}
      </Dialog>
      {page === "codex" && (
        <Dialog title={shell("codex")} wide onClose={back}>
          <Roster {...{ hero, catalog }} onChange={setRead} />
          <HeroSheet {...{ hero, catalog }} />
          <Reference catalog={catalog} map={show.view.value.map} />
        </Dialog>
      )}
      {page === "resign" && (
        <Dialog title={t("resignTitle")} onClose={back}>
          <p>{t("resignWarning")}</p>
          <div class="row">
            {button(t("playOn"), back, "primary")}
            {button(t("resign"), onResign)}
          </div>
        </Dialog>
      )}
    </>
  );
}
