// How to play, written from the pack: its rules, events, effects and enemies.
import stairs from "icon:3d-stairs";
import check from "icon:check-mark";
import swords from "icon:crossed-swords";
import cycle from "icon:cycle";
import swirl from "icon:magic-swirl";
import dice from "icon:rolling-dices";
import type { ComponentType } from "preact";
import { CodexTabs } from "../../../combat/codex";
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { tip } from "../../../shell/Tooltip";
import type { Key } from "../../../shell/translate";
import type { Catalog } from "../catalog";
import { Picture } from "../Picture";
import type { EventEntry, Face } from "../wire";
import { Bestiary } from "./Bestiary";
import { Described } from "./Described";
import styles from "./guide.module.css";
import { t } from "./guide-text";
import { capitalised } from "./wording";

interface Props {
  catalog: Catalog;
}

function say({ rules, words, theme }: Catalog, key: Key<"dungeon.guide">): string {
  const { levels, character_die, event_die, hunger, ...numbers } = rules;
  return capitalised(t(key, { ...numbers, ...words, starving: hunger, floors: theme.floors.length }));
}

function Faces({ faces, misses, strong }: { faces: number[]; misses: number; strong: number }) {
  return (
    <p class={styles.guideFaces}>
      {faces.map((face, index) => (
        <b key={index} data-misses={face <= misses} data-strong={face >= strong}>
          {face}
        </b>
      ))}
    </p>
  );
}

function Rules({ catalog }: Props) {
  const { rules } = catalog;
  const resource = (id: string) => <Picture face={catalog.resource(id)} catalog={catalog} />;
  const levels = (
    <table>
      <tbody>
        <tr>
          <th scope="row">{capitalised(catalog.resource("xp").name)}</th>
          {rules.levels.map(({ xp }) => (
            <td key={xp}>{xp}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("dice")}</th>
          {rules.levels.map(({ xp, dice }) => (
            <td key={xp}>{dice}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
  const topics = [
    { key: "path", picture: <Icon path={stairs} /> },
    {
      key: "attack",
      picture: <Icon path={swords} />,
      figure: <Faces faces={rules.character_die} misses={rules.misses_to} strong={rules.crits_from} />,
    },
    {
      key: "answer",
      picture: resource("armor"),
      figure: (
        <Faces faces={rules.event_die} misses={rules.enemy_misses_to} strong={rules.enemy_pierces_from} />
      ),
    },
    { key: "feats", picture: <Icon path={cycle} /> },
    { key: "checks", picture: <Icon path={check} /> },
    { key: "levels", picture: <Icon path={dice} />, figure: levels },
    { key: "upkeep", picture: resource("supply") },
    { key: "skills", picture: <Icon path={swirl} /> },
  ] as const;
  return (
    <div class={styles.guideCards}>
      {topics.map((topic) => (
        <section key={topic.key} class={`${layout.panel} ${styles.topic}`}>
          <h3>
            {topic.picture}
            {say(catalog, topic.key)}
          </h3>
          <p>{say(catalog, `${topic.key}.text`)}</p>
          {"figure" in topic && topic.figure}
        </section>
      ))}
    </div>
  );
}

function Events({ catalog }: Props) {
  const { types, events } = catalog.theme;
  return (
    <div class={styles.guideCards}>
      {types.map((type) => (
        <section key={type.id} class={`${layout.panel} ${styles.topic}`}>
          <h3>
            <Picture face={type} catalog={catalog} />
            {type.name}
          </h3>
          <p>{say(catalog, type.id as EventEntry["type"])}</p>
          <ul class={styles.examples}>
            {events
              .filter((event) => event.type === type.id)
              .map((event) => (
                <li
                  key={event.id}
                  aria-label={event.name}
                  ref={tip(() => (
                    <>
                      <strong>{event.name}</strong>
                      <p>{event.lore}</p>
                    </>
                  ))}
                >
                  <Picture face={event} catalog={catalog} />
                </li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Effects({ catalog }: Props) {
  const { consumables, statuses, passives, enemies } = catalog.theme;
  const group = <F extends Face>(key: Key<"dungeon.guide">, faces: F[], aside: (face: F) => string) =>
    faces.length > 0 && (
      <section>
        <h3>{say(catalog, key)}</h3>
        <ul class={styles.guideCards}>
          {faces.map((face) => (
            <li key={face.id} class={layout.panel}>
              <Described face={face} catalog={catalog} aside={aside(face)} />
            </li>
          ))}
        </ul>
      </section>
    );
  const abilities = passives.filter(({ id }) => enemies.some(({ abilities }) => abilities.includes(id)));
  return (
    <>
      {group("consumables", consumables, ({ timing }) => t(`timing.${timing}`))}
      {group("statuses", statuses, ({ harmful }) => (harmful ? t("harmful") : ""))}
      {group("abilities", abilities, () => "")}
    </>
  );
}

const article = (name: Parameters<typeof t>[0], Page: ComponentType<Props>) => (props: Props) => (
  <article aria-label={t(name)}>
    <Page {...props} />
  </article>
);
const TABS = {
  rules: article("rules", Rules),
  events: article("events", Events),
  effects: article("effects", Effects),
  bestiary: article("bestiary", Bestiary),
};

export function Guide({ catalog }: Props) {
  return (
    <CodexTabs
      catalog={catalog}
      tabs={TABS}
      label={(tab) => t(tab)}
      title={t("guide")}
      class={styles.guide}
    />
  );
}
