// The server's reason for a refusal, in the player's language. One with no translation is folded away.
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/store";
import { type RefusalTable, translateRefusal } from "./refusals";
import { t } from "./text";
import { language, loadSection } from "./translate";

export function Reason({ english }: { english: string }) {
  const tag = useStore(language);
  const [table, setTable] = useState<RefusalTable>();
  useEffect(() => {
    if (tag !== "en") loadSection(tag, "refusals").then(setTable, () => setTable({}));
  }, [tag]);
  const original = <p lang="en">{english}</p>;
  if (tag === "en") return original;
  if (!table) return null;
  const translated = translateRefusal(table, english);
  if (translated) return <p>{translated}</p>;
  return (
    <details>
      <summary>{t("inEnglish")}</summary>
      {original}
    </details>
  );
}
