// One line of a story, with whoever speaks it.
import type { ComponentChildren } from "preact";
import type { Entry } from "../combat/catalog";
import { Icon } from "../shell/Icon";
import layout from "../shell/layout.module.css";
import type { BattleCatalog } from "./catalog";
import styles from "./speech.module.css";

interface Props {
  /** Without one, it is the narrator's. */
  who: (Entry & { role?: string }) | null;
  isFoe: boolean;
  words: string;
  catalog: BattleCatalog;
  /** With this, all of it is a button. */
  onNext?(): void;
  /** Comes under the words. */
  children?: ComponentChildren;
}

export function Speech({ who, isFoe, words, catalog, onNext, children }: Props) {
  const content = (
    <>
      {who && (
        <span class={styles.speaker} key={who.id} style={{ "--tint": who.color }}>
          <Icon {...catalog.emblem(who)} />
          <strong>{who.name}</strong>
          <small>{who.role}</small>
        </span>
      )}
      <span class={`${styles.speech} ${layout.panel}`} data-narrated={!who} aria-live="polite">
        <span class={styles.words} key={words}>
          {words}
        </span>
        {children && <span class={styles.goOn}>{children}</span>}
      </span>
    </>
  );
  return onNext ? (
    <button type="button" class={styles.telling} data-foe={isFoe} onClick={onNext}>
      {content}
    </button>
  ) : (
    <div class={styles.telling} data-foe={isFoe}>
      {content}
    </div>
  );
}
