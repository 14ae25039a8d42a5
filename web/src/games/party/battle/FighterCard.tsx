// One character in battle: portrait, HP, MP, statuses, and what the skill in hand may do to it.
import rings from "icon:linked-rings";
import { useTarget } from "../../../combat/aiming";
import card from "../../../combat/card.module.css";
import { HeldStatuses, heldText } from "../../../combat/facts";
import { amount } from "../../../combat/figures";
import { Gauges } from "../../../combat/gauges";
import { Chips, Omen } from "../../../combat/marks";
import { spokenNumbers } from "../../../combat/numbers";
import { Icon } from "../../../shell/Icon";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import { Bar } from "../../../stage/Bar";
import { Face } from "../Face";
import formation from "../formation.module.css";
import { CharacterSheet } from "../sheets";
import { t } from "../text";
import type { FighterView } from "../wire";
import styles from "./battle.module.css";
import type { Cast } from "./cast";
import type { Turn } from "./turn";

interface Props {
  fighter: FighterView;
  cast: Cast;
  acting: boolean;
  turn: Turn | null;
  onPoint?(unit: number | null): void;
}

const outOf = (value: number, most: number) => `${amount(value)} / ${amount(most)}`;

function FighterTip({ fighter, cast: { catalog } }: Props) {
  return (
    <CharacterSheet
      who={fighter}
      stats={fighter.real}
      base={fighter.base}
      own={fighter.stats ?? {}}
      catalog={catalog}
    >
      {fighter.covered && <p class={prose.muted}>{t("covered")}</p>}
      <p class={styles.known}>
        {fighter.skills
          .map(({ id }) => catalog.ability(id))
          .filter(({ basic }) => !basic)
          .map((skill) => (
            <span key={skill.id}>
              <Icon {...catalog.emblem(skill)} />
              {skill.name}
            </span>
          ))}
      </p>
      <HeldStatuses statuses={fighter.statuses} catalog={catalog} />
    </CharacterSheet>
  );
}

function spoken({ fighter: { unit, alive, hp, max_hp, mp, statuses, stats }, cast }: Props): string {
  const held = statuses.map((each) => `${cast.catalog.status(each.status).name} ${heldText(each)}`);
  const facts = alive
    ? [
        `${t("hp")} ${outOf(hp, max_hp)}`,
        `${t("mp")} ${amount(mp)}`,
        ...spokenNumbers(stats, cast.catalog),
        ...held,
      ]
    : [t("fallen")];
  return [cast.name(unit), ...facts].join(", ");
}

export function FighterCard(props: Props) {
  const { fighter, cast, acting, turn, onPoint } = props;
  const { unit, alive, hp, mp, max_hp, max_mp } = fighter;
  const { catalog } = cast;
  const target = useTarget(unit, turn, onPoint);
  const outcome = turn?.forecast?.units.find((each) => each.unit === unit);
  const partner = !!turn?.partners.includes(unit);
  const pays = turn && turn.marks.length > 0 && (partner || turn.actor.unit === unit);
  const left = mp - (pays ? catalog.ability(turn.actor.skills[turn.armed]?.id ?? "").mp : 0);
  return (
    <button
      {...target}
      type="button"
      class={`${card.unit} ${styles.fighter}`}
      data-alive={alive}
      data-shielded={alive && fighter.shield > 0}
      data-acting={acting || partner}
      aria-description={spoken(props)}
      ref={tip(() => <FighterTip {...props} />)}
    >
      <Face who={fighter} name={cast.name(unit)} catalog={catalog} />
      <Bar value={hp} max={max_hp} forecast={outcome?.hp} label={alive ? outOf(hp, max_hp) : t("fallen")} />
      <span class={formation.mana}>
        <Bar
          value={alive ? mp : 0}
          max={max_mp || 1}
          forecast={{ low: left, high: alive ? left : 0 }}
          label={alive ? t("cost", { mp: amount(mp) }) : ""}
        />
      </span>
      {alive && <Gauges stats={fighter.stats} catalog={catalog} oneRow />}
      {alive && <Chips unit={fighter} outcome={outcome} catalog={catalog} />}
      {outcome && <Omen unit={fighter} outcome={outcome} />}
      {partner && (
        <span class={styles.partner}>
          <Icon path={rings} />
          {t("joint")}
        </span>
      )}
    </button>
  );
}
