// Says when the server has stopped answering.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { serverLink } from "../net/link";
import styles from "./overlays.module.css";
import { t } from "./text";

/** A notice that stays above any dialog, such as a pause menu. */
export function TopNotice({ tone, text }: { tone?: "bad" | "awaited"; text: string }) {
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const raise = () => {
      notice.current?.togglePopover?.(false);
      notice.current?.togglePopover?.(true);
    };
    raise();
    const dialogs = new MutationObserver(raise);
    dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    return () => dialogs.disconnect();
  }, []);
  return (
    <div class={styles.notice} data-tone={tone} role="status" popover="manual" ref={notice}>
      {text}
    </div>
  );
}

/** For a page with no room. While an answer is `awaited` it says that too, unless it comes at once. */
export function LinkNotice({ awaited = false }: { awaited?: boolean }) {
  const [stalled, setStalled] = useState(false);
  useLayoutEffect(() => serverLink().listen({ stalled: setStalled }), []);
  if (!stalled && !awaited) return null;
  return <TopNotice tone={stalled ? "bad" : "awaited"} text={t(stalled ? "noAnswer" : "starting")} />;
}
