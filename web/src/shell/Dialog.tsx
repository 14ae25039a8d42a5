// A modal dialog, open for as long as it is rendered.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import controls from "./controls.module.css";
import { GLYPHS, Icon } from "./Icon";
import layout from "./layout.module.css";
import styles from "./overlays.module.css";
import { t } from "./text";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={`${layout.panel} ${styles.dialog} ${wide ? styles.wide : ""}`}
      aria-label={title}
      onClose={onClose}
    >
      <div class={styles.dialogHead}>
        <h2>{title}</h2>
        <button type="button" class={controls.iconButton} aria-label={t("close")} onClick={close}>
          <Icon path={GLYPHS.close} />
        </button>
      </div>
      {children}
    </dialog>
  );
}
