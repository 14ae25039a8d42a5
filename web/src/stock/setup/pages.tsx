// A pack's pages outside a match. Their route names the pack after the game.
import type { ComponentChildren } from "preact";
import { CodexButton } from "../../combat/codex";
import type { GameInfo, PackInfo } from "../../net/wire";
import { GamePage } from "../../shell/GamePage";
import { Loading } from "../../shell/Loading";
import layout from "../../shell/layout.module.css";
import { PackChoice } from "../../shell/PackChoice";
import { redirect, route } from "../../shell/route";
import { t as shell } from "../../shell/text";
import { Codex } from "../Codex";
import { type Catalog, useCatalog } from "../catalog";
import { Place } from "../Place";
import { GAME, t } from "../text";
import { FightSetup } from "./FightSetup";

interface Props {
  game: GameInfo;
  subtitle: string;
  buttons?(catalog: Catalog): ComponentChildren;
  children(pack: PackInfo, catalog: Catalog): ComponentChildren;
}

function PackPage({ game, subtitle, buttons, children }: Props) {
  const [page = "", , named] = route.value;
  const pack = game.packs.find(({ name }) => name === named) ?? game.packs[0];
  const load = useCatalog(pack?.digest ?? "");
  const catalog = load.value;
  if (!pack || catalog?.digest !== pack.digest) return <Loading load={load} />;
  return (
    <GamePage
      game={GAME}
      class={layout.fitted}
      title={catalog.title}
      subtitle={subtitle}
      buttons={buttons?.(catalog)}
    >
      <Place catalog={catalog} tints />
      <main key={pack.digest}>
        {!game.ruleset && (
          <PackChoice
            game={game}
            pack={pack}
            onChange={(chosen = pack) => redirect(page, game.name, chosen.name)}
          />
        )}
        {children(pack, catalog)}
      </main>
    </GamePage>
  );
}

export function Setup({ game }: { game: GameInfo }) {
  const codex = (catalog: Catalog) => (
    <CodexButton>
      <Codex catalog={catalog} />
    </CodexButton>
  );
  return (
    <PackPage game={game} subtitle={t("oneFight")} buttons={codex}>
      {(pack, catalog) => <FightSetup game={game} pack={pack} catalog={catalog} />}
    </PackPage>
  );
}

export function CodexPage({ game }: { game: GameInfo }) {
  return (
    <PackPage game={game} subtitle={shell("codex")}>
      {(_, catalog) => <Codex catalog={catalog} />}
    </PackPage>
  );
}
