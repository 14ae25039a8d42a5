// The Studio's first page: the packs that are open, and the ways to get another.
import folderIcon from "icon:open-folder";
import { useState } from "preact/hooks";
import { Choice } from "../shell/Choice";
import { findCard, loadShelf, type Shelved } from "../shell/cards";
import controls from "../shell/controls.module.css";
import { Dialog } from "../shell/Dialog";
import { FileButton } from "../shell/files";
import { GLYPHS, Icon, IconButton } from "../shell/Icon";
import { Loading, useLoad } from "../shell/Loading";
import layout from "../shell/layout.module.css";
import { report } from "../shell/Notices";
import prose from "../shell/prose.module.css";
import { href } from "../shell/route";
import { TopBar } from "../shell/TopBar";
import { t as shell } from "../shell/text";
import { studio } from "./api";
import { benchOf, forgetBench } from "./bench";
import { FaultCounts } from "./Faults";
import { ExportButton, FolderPath, ShareButton } from "./Folder";
import { TOOLS } from "./glyphs";
import { NewGameDialog } from "./NewGame";
import { enter, useOpening } from "./opening";
import { Refused } from "./Refused";
import styles from "./start.module.css";
import studioStyles from "./studio.module.css";
import { TextField } from "./TextField";
import { t } from "./text";
import type { NewPack, PackState } from "./wire";

const FORMS = ["mod", "csv", "xlsx"] as const;

const titleOf = ({ game, cover }: Shelved) => cover?.title() ?? game.name;

function NewPackDialog({ from, packs, onClose }: { from: Shelved; packs: PackState[]; onClose(): void }) {
  const count = packs.filter(({ game }) => game === from.game.name).length;
  const [name, setName] = useState(t("myPack", { game: titleOf(from) }) + (count ? ` ${count + 1}` : ""));
  const [form, setForm] = useState<NonNullable<NewPack["form"]>>("mod");
  const { submit, busy, refusal } = useOpening(() =>
    studio.create({ game: from.game.name, name: name.trim(), form }),
  );
  return (
    <Dialog title={t("newFrom", { game: titleOf(from) })} onClose={onClose}>
      <form class={studioStyles.form} onSubmit={submit}>
        <TextField label={t("name")} value={name} onChange={setName} />
        <Choice
          label={t("form")}
          value={form}
          options={FORMS.map((each) => [each, t(each)] as const)}
          onChange={setForm}
        />
        <p class={prose.muted}>{t(`${form}.blurb`)}</p>
        {refusal}
        <button type="submit" class={controls.primary} disabled={busy || !name.trim()}>
          {t("create")}
        </button>
      </form>
    </Dialog>
  );
}

function OpenDialog({ onClose }: { onClose(): void }) {
  const [folder, setFolder] = useState("");
  // Windows copies a path with quotes round it.
  const { submit, busy, refusal } = useOpening(() => studio.open(folder.trim().replace(/^"(.*)"$/, "$1")));
  return (
    <Dialog title={t("openFolder")} onClose={onClose}>
      <form class={studioStyles.form} onSubmit={submit}>
        <TextField label={t("folder")} value={folder} onChange={setFolder} />
        <p class={prose.muted}>{t("folderHint")}</p>
        {refusal}
        <button type="submit" class={controls.primary} disabled={busy || !folder.trim()}>
          {t("open")}
        </button>
      </form>
    </Dialog>
  );
}

function PackRow({ pack, from, onChange }: { pack: PackState; from?: Shelved; onChange(): void }) {
  const close = async () => {
    await studio.close(pack.key);
    forgetBench(pack.key);
    onChange();
  };
  return (
    <li class={layout.panel} style={{ "--accent": from?.cover?.accent }}>
      <Icon path={from?.cover?.icon} />
      <div>
        <a href={href("studio", pack.key)}>
          <strong>{from?.pack ? titleOf(from) : pack.name}</strong>
          {from && !from.pack && (
            <span class={prose.muted}>{t(pack.extends ? "modOf" : "copyOf", { id: titleOf(from) })}</span>
          )}
          <FaultCounts faults={pack.faults} />
        </a>
        <FolderPath folder={pack.folder} />
      </div>
      <ShareButton pack={pack} onChange={onChange} />
      <ExportButton pack={pack} />
      <IconButton icon={GLYPHS.close} label={t("closePack")} onClick={() => close().catch(report)} />
    </li>
  );
}

export function Start() {
  const load = useLoad(() => Promise.all([studio.packs(), loadShelf(), studio.starters()]), []);
  const [from, setFrom] = useState<Shelved | null>(null);
  const [opening, setOpening] = useState(false);
  const [founding, setFounding] = useState(false);
  if (!load.value) return <Loading load={load} />;
  const [packs, shelf, starters] = load.value;
  return (
    <div class={layout.page}>
      <TopBar title={<h1>{shell("studio")}</h1>} />
      <main class={styles.start}>
        <header>
          <h2>{t("headline")}</h2>
          <p class={prose.muted}>{t("tagline")}</p>
          <button
            type="button"
            class={`${controls.primary} ${controls.large}`}
            onClick={() => setFounding(true)}
          >
            <Icon path={TOOLS.add} />
            {t("newGame")}
          </button>
        </header>
        <section aria-label={t("newPack")}>
          <h3>{t("newPack")}</h3>
          <div class={styles.games}>
            {shelf
              .filter(({ pack }) => !pack)
              .map((each) => (
                <button
                  key={each.game.name}
                  type="button"
                  class={layout.panel}
                  style={{ "--accent": each.cover?.accent }}
                  onClick={() => setFrom(each)}
                >
                  <Icon path={each.cover?.icon} />
                  {titleOf(each)}
                </button>
              ))}
          </div>
          <div class={layout.row}>
            <button type="button" class={controls.button} onClick={() => setOpening(true)}>
              <Icon path={folderIcon} />
              {t("openFolder")}
            </button>
            <FileButton
              label={t("importZip")}
              accept=".zip,application/zip"
              onFile={(file) => studio.importZip(file).then(enter, report)}
            />
          </div>
        </section>
        {packs.length > 0 && (
          <section aria-label={t("yourPacks")}>
            <h3>{t("yourPacks")}</h3>
            <ul class={styles.packs}>
              {packs.map((pack) => (
                <PackRow
                  key={pack.key}
                  pack={pack}
                  from={findCard(shelf, pack.game ?? "", pack.name)}
                  onChange={load.reload}
                />
              ))}
            </ul>
          </section>
        )}
      </main>
      {packs.map(({ key }) => (
        <Refused key={key} bench={benchOf(key)} />
      ))}
      {from && <NewPackDialog from={from} packs={packs} onClose={() => setFrom(null)} />}
      {founding && <NewGameDialog starters={starters} shelf={shelf} onClose={() => setFounding(false)} />}
      {opening && <OpenDialog onClose={() => setOpening(false)} />}
    </div>
  );
}
