// Asks a newcomer's name before a link takes them into a room.
import friends from "icon:three-friends";
import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playerName, setPlayerName } from "../net/identity";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import layout from "../shell/layout.module.css";
import { TopBar } from "../shell/TopBar";
import styles from "./rooms.module.css";
import { t } from "./text";

const LONGEST_NAME = 20;

export function NameField({ input }: { input: Ref<HTMLInputElement> }) {
  return (
    <label class={styles.textField}>
      <span class={controls.fieldLabel}>{t("yourName")}</span>
      <input
        ref={input}
        type="text"
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        defaultValue={playerName()}
        onInput={(event) => setPlayerName(event.currentTarget.value)}
      />
    </label>
  );
}

export function Door({ code, onNamed }: { code: string; onNamed(): void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    onNamed();
  };
  return (
    <div class={layout.page}>
      <TopBar />
      <main class={layout.centred}>
        <form class={`${layout.panel} ${styles.door}`} onSubmit={submit}>
          <Icon path={friends} />
          <h1>{t("invited")}</h1>
          <p class={styles.roomCode}>{code}</p>
          <NameField input={input} />
          <button type="submit" class={`${controls.primary} ${controls.large}`}>
            {t("enter")}
          </button>
        </form>
      </main>
    </div>
  );
}
