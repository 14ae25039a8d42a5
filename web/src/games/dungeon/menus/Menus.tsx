// Picks the menu screen for the route.

import { useState } from "preact/hooks";
import { api } from "../../../net/http";
import type { GameInfo, PackInfo } from "../../../net/wire";
import { DamagedCareer } from "../../../shell/DamagedCareer";
import { Loading, useLoad } from "../../../shell/Loading";
import layout from "../../../shell/layout.module.css";
import { PackChoice } from "../../../shell/PackChoice";
import { t as shell } from "../../../shell/text";
import { useCatalog } from "../catalog";
import { choosePack, chosenPack, GAME } from "../pack";
import type { RecordsView } from "../wire";
import { CharacterSelect } from "./CharacterSelect";
import { Guide } from "./Guide";
import { MenuPage } from "./MenuPage";
import styles from "./menus.module.css";
import { Records } from "./records/Records";
import { SettingsPanel } from "./SettingsPanel";
import { Title } from "./Title";
import { t } from "./text";

export function Menus({ game, mode: wanted }: { game: GameInfo; mode?: string }) {
  const [picked, setPicked] = useState(chosenPack(game));
  const codex = useCatalog(picked?.digest ?? "");
  const load = useLoad(async () => {
    const career = await api.career(GAME, picked?.name);
    return { mode: wanted, career, save: career.room ? await api.save(career.room) : null };
  }, [picked, wanted]);
  const catalog = codex.value;
  if (!catalog) return <Loading load={codex} />;
  if (!load.value || load.error)
    return (
      <Loading load={load}>
        <DamagedCareer game={GAME} pack={picked?.name} load={load} />
      </Loading>
    );
  // A screen stays until the next has fresh records, so that none shows a run that has ended.
  const { mode, career, save } = load.value;
  const records = career.view as RecordsView;
  const pick = (pack?: PackInfo) => {
    choosePack(pack?.name ?? "");
    setPicked(pack);
  };

  if (mode === "characters")
    return <CharacterSelect catalog={catalog} pack={career.pack_name} records={records} room={career.room} />;
  if (mode === "records") return <Records catalog={catalog} records={records} />;
  if (mode === "settings")
    return (
      <MenuPage screen="screen_settings" catalog={catalog} heading={shell("settings")}>
        <main class={layout.centred}>
          <div class={`${layout.panel} ${styles.settingsSheet}`}>
            <SettingsPanel />
          </div>
        </main>
      </MenuPage>
    );
  if (mode === "guide")
    return (
      <MenuPage screen="guide" catalog={catalog} heading={t("howToPlay")}>
        <main>
          <Guide catalog={catalog} />
        </main>
      </MenuPage>
    );
  return (
    <Title catalog={catalog} records={records} save={save} reload={load.reload}>
      <PackChoice game={game} pack={picked} onChange={pick} />
    </Title>
  );
}

export const CodexPage = ({ game }: { game: GameInfo }) => <Menus game={game} mode="guide" />;
