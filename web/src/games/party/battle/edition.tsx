// What is Party's own on the stock battle screen.
import { HeldStatuses } from "../../../combat/facts";
import { Hint } from "../../../combat/Hint";
import type { BattleUnit } from "../../../combat/wire";
import prose from "../../../shell/prose.module.css";
import type { Edition } from "../../../stock/edition";
import { Place } from "../../../stock/Place";
import { Known } from "../../../stock/sheets";
import type { Catalog } from "../catalog";
import { Codex } from "../codex/Codex";
import { Badges } from "../Face";
import { GAME } from "../modes";
import { CharacterSheet } from "../sheets";
import { t } from "../text";
import type { FighterView, PartyView } from "../wire";
import { hintFor } from "./hints";
import { Result } from "./Result";
import { battleOf } from "./view";
import "../theme.css";

const fighterOf = (unit: BattleUnit) => unit as BattleUnit & FighterView;

function FighterTip({ fighter, catalog }: { fighter: FighterView; catalog: Catalog }) {
  const known = fighter.skills.filter(({ id }) => !catalog.ability(id).basic);
  return (
    <CharacterSheet
      who={fighter}
      stats={fighter.real}
      base={fighter.base}
      own={fighter.stats ?? {}}
      catalog={catalog}
    >
      {fighter.covered && <p class={prose.muted}>{t("covered")}</p>}
      <Known skills={known.map(({ id }) => [id])} catalog={catalog} />
      <HeldStatuses statuses={fighter.statuses} catalog={catalog} />
    </CharacterSheet>
  );
}

export const editionOf = (catalog: Catalog): Edition => ({
  game: GAME,
  catalog,
  battleOf: (view) => battleOf(view as PartyView),
  title: (view) => catalog.battleTitle((view as PartyView).battle),
  place: (view) => <Place id={(view as PartyView).backdrop} catalog={catalog} />,
  codex: () => <Codex catalog={catalog} />,
  sheet: (unit) => <FighterTip fighter={fighterOf(unit)} catalog={catalog} />,
  badges: (unit) => <Badges who={fighterOf(unit)} />,
  sides: (_, room) => (room?.joined.career ? [t("yourParty"), t("enemy")] : undefined),
  hint(turn) {
    const hint = hintFor(turn);
    return (
      hint && (
        <Hint key={hint} game={GAME}>
          {hint}
        </Hint>
      )
    );
  },
  ending(room, onClose) {
    const { result } = room.feed.value.shown;
    return result && <Result {...{ room, result, catalog, onClose }} />;
  },
});
