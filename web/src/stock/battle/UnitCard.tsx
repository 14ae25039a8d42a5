// One unit in battle: portrait, HP, MP, statuses, its intent, and what the skill in hand may do to it.
import rings from "icon:linked-rings";
import { type Point, useTarget } from "../../combat/aiming";
import card from "../../combat/card.module.css";
import { heldText } from "../../combat/facts";
import { amount } from "../../combat/figures";
import { Gauges } from "../../combat/gauges";
import { Chips, Omen } from "../../combat/marks";
import { spokenNumbers } from "../../combat/numbers";
import type { Plan } from "../../combat/wire";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import { Bar } from "../../stage/Bar";
import type { Cast, Edition, Turn } from "../edition";
import { Face } from "../Face";
import formation from "../formation.module.css";
import { notable } from "../numbers";
import { SkillSheet } from "../sheets";
import { t } from "../text";
import styles from "./battle.module.css";
import type { Fighter } from "./moment";
import type { Room } from "./Side";
import type { Harm } from "./threats";

interface Props {
  number: number;
  fighter: Fighter;
  cast: Cast;
  edition: Edition;
  acting: boolean;
  room: Room;
  /** Whether anyone in the battle has MP. */
  hasMana: boolean;
  harms: Harm[];
  turn: Turn | null;
  onPoint?: Point;
}

export const outOf = (value: number, most: number) => `${amount(value)} / ${amount(most)}`;

function spoken({ number, fighter, hasMana, cast: { name, catalog } }: Props): string {
  const { alive, hp, max_hp, mp, statuses, stats } = fighter;
  const facts = [
    `${t("hp")} ${outOf(hp, max_hp)}`,
    ...(hasMana ? [`${t("mp")} ${amount(mp)}`] : []),
    ...spokenNumbers(notable(stats, catalog), catalog),
    ...statuses.map((each) => `${catalog.status(each.status).name} ${heldText(each)}`),
  ];
  return [name(number), ...(alive ? facts : [t("fallen")])].join(", ");
}

function Intent({ plan: { skill, target }, harm, cast }: { plan: Plan; harm?: Harm; cast: Cast }) {
  const { catalog } = cast;
  const entry = catalog.ability(skill);
  const sheet = () => (
    <>
      <p class={prose.won}>{target === null ? t("intends") : t("intendsAt", { name: cast.name(target) })}</p>
      <SkillSheet id={skill} catalog={catalog} aside={harm && t("wouldDeal", { amount: harm.text })} />
    </>
  );
  return (
    <span class={styles.intent} data-harmful={!!harm} ref={tip(sheet)}>
      <Icon {...catalog.emblem(entry)} />
      <span class={prose.clipped}>{entry.name}</span>
      {harm && <b>{harm.text}</b>}
    </span>
  );
}

export function UnitCard(props: Props) {
  const { number, fighter, cast, edition, acting, room, harms, turn, onPoint } = props;
  const { kind, alive, hp, mp, max_hp, max_mp, statuses, plan } = fighter;
  const { catalog } = cast;
  const target = useTarget(number, turn, onPoint);
  const outcome = turn?.forecast?.units.find((each) => each.unit === number);
  const partner = !!turn?.partners.includes(number);
  const pays = turn && turn.marks.length > 0 && (partner || turn.actor === number);
  const left = mp - (pays ? catalog.ability(turn.options[turn.armed]?.id ?? "").mp : 0);
  const harm = harms.find(({ unit, skill }) => unit === number && skill === plan?.skill);
  const label = room === "none" ? amount(hp) : outOf(hp, max_hp);
  return (
    <button
      {...target}
      type="button"
      class={`${card.unit} ${styles.fighter}`}
      data-alive={alive}
      data-shielded={alive && fighter.shield > 0}
      data-acting={acting || partner || fighter.picked}
      aria-description={spoken(props)}
      ref={tip(() => edition.sheet(fighter))}
    >
      <Face kind={kind} name={cast.name(number)} statuses={statuses} catalog={catalog} />
      {edition.badges?.(fighter)}
      {room === "notes" && alive && (
        <span class={styles.notes}>{catalog.own.notes[`units.${kind}`]?.join("\n")}</span>
      )}
      <Bar value={hp} max={max_hp} forecast={outcome?.hp} label={alive ? label : t("fallen")} />
      {props.hasMana && (
        <span class={formation.mana}>
          <Bar
            value={alive ? mp : 0}
            max={max_mp || 1}
            forecast={{ low: left, high: alive ? left : 0 }}
            label={alive && max_mp > 0 ? t("cost", { mp: amount(mp) }) : ""}
          />
        </span>
      )}
      {alive && room !== "none" && (
        <Gauges
          stats={notable(fighter.stats, catalog)}
          catalog={catalog}
          named={room === "names" || room === "notes"}
          oneRow={room === "row"}
        />
      )}
      {alive && <Chips unit={fighter} outcome={outcome} catalog={catalog} />}
      {outcome && <Omen unit={fighter} outcome={outcome} />}
      {alive && plan && <Intent plan={plan} harm={harm} cast={cast} />}
      {partner && (
        <span class={styles.partner}>
          <Icon path={rings} />
          {t("joint")}
        </span>
      )}
    </button>
  );
}
