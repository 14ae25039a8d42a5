// A room's link, with a button that copies it.
import chain from "icon:linked-rings";
import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/http";
import controls from "../shell/controls.module.css";
import { Icon } from "../shell/Icon";
import { useLoad } from "../shell/Loading";
import { linkTo } from "./address";
import styles from "./rooms.module.css";
import { t } from "./text";

const COPIED_MS = 2000;

/** A page on plain http has no `navigator.clipboard`. If all else fails, the link is left selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

export function Invitation({ code }: { code: string }) {
  const { value: list } = useLoad(api.rooms, []);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const { link, reaches } = linkTo(code, location.href, list?.address ?? null);
  return (
    <div class={styles.invitation}>
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={t("link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class={controls.button}
        onClick={() => field.current && copy(field.current).then(setCopied)}
      >
        <Icon path={chain} />
        <span aria-live="polite">{t(copied ? "copied" : "copyLink")}</span>
      </button>
      {list && !reaches && (
        <p>
          {t("unreachable")} <code>fracas serve --host 0.0.0.0</code>
        </p>
      )}
    </div>
  );
}

/** For a match that wasn't made for others to join. */
export function WatchLink({ code }: { code: string }) {
  return (
    <details class={styles.watchLink}>
      <summary>{t("letWatch")}</summary>
      <Invitation code={code} />
    </details>
  );
}
