// Asks before something is lost for good. Either answer closes it.
import type { ComponentChildren } from "preact";
import controls from "./controls.module.css";
import { Dialog } from "./Dialog";
import layout from "./layout.module.css";
import { t } from "./text";

interface Props {
  title: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class={layout.row}>
        <button type="button" class={controls.button} onClick={onClose}>
          {t("keep")}
        </button>
        <button type="button" class={controls.primary} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
