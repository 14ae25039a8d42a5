// Buttons for thumbs. Each acts as it is touched, and several can be held at once.
import ccw from "icon:anticlockwise-rotation";
import cw from "icon:clockwise-rotation";
import { Icon } from "../../../shell/Icon";
import { t } from "../text";
import type { Hands } from "./keyboard";
import styles from "./play.module.css";

const ICONS = {
  left: "M368 80v352L112 256z",
  right: "M144 80v352l256-176z",
  ccw,
  cw,
  hold: "M144 64 32 168l112 104v-72h256v-64H144zm224 176v72H112v64h256v72l112-104z",
  down: "M80 144h352L256 400z",
  drop: "M112 48h288L256 200zm0 168h288L256 368zM80 400h352v56H80z",
};

export function TouchPad({ hands, shared }: { hands: Hands; shared: boolean }) {
  return (
    <div class={styles.pad} data-shared={shared}>
      {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((action) => (
        <button
          key={action}
          type="button"
          aria-label={t(`do.${action}`)}
          style={{ gridArea: action }}
          onPointerDown={({ currentTarget, pointerId }) => {
            currentTarget.setPointerCapture(pointerId);
            hands.press(action);
          }}
          onPointerUp={() => hands.release(action)}
          onPointerCancel={() => hands.release(action)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Icon path={ICONS[action]} />
          {(action === "hold" || action === "drop") && <small>{t(`do.${action}`)}</small>}
        </button>
      ))}
    </div>
  );
}
