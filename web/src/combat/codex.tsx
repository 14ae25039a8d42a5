// The pages that every game's codex has.
import { Icon } from "../shell/Icon";
import type { CombatCatalog } from "./catalog";
import "./codex.css";
import { Trait } from "./Trait";
import { t } from "./text";

interface Props {
  steps: { icon: string; title: string; text: string }[];
  keys: (readonly [keys: string, meaning: string])[];
}

export function Primer({ steps, keys }: Props) {
  return (
    <div class="codex-cards steps">
      {steps.map(({ icon, title, text }) => (
        <section key={title} class="panel">
          <Icon path={icon} />
          <h3>{title}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section class="panel keys">
        <h3>{t("keyboard")}</h3>
        <ul>
          {keys.map(([keys, meaning]) => (
            <li key={keys}>
              <kbd>{keys}</kbd> {meaning}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

export function Statuses({ catalog }: { catalog: CombatCatalog }) {
  return (
    <div class="codex-cards">
      {catalog.entries.statuses.map((entry) => (
        <section key={entry.id} class="panel">
          <Trait entry={entry} catalog={catalog} aside={entry.harmful ? t("harmful") : undefined} />
        </section>
      ))}
    </div>
  );
}
