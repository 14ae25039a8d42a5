// A run's seed, to pass to a friend.
import papers from "icon:papers";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../../../shell/Icon";
import styles from "./game-over.module.css";
import { t } from "./text";

export function Seed({ seed }: { seed: string }) {
  const shown = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(seed);
      setOutcome("copied");
    } catch {
      // A guest on plain HTTP has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome("copyByHand");
    }
  };
  return (
    <p class={styles.runSeed}>
      {t("seed")} <code ref={shown}>{seed}</code>
      <IconButton icon={papers} label={t("copySeed")} onClick={copy} />
      <span role="status">{outcome && t(outcome)}</span>
    </p>
  );
}
