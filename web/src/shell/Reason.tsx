// The server's reason for a refusal, in the player's language. One with no translation is folded away.
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/store";
import { loadRefusals, type RefusalTable, translateRefusal } from "./refusals";
import { settings } from "./settings";
import { t } from "./text";

export function Reason({ english }: { english: string }) {
  const { language } = useStore(settings);
  const [table, setTable] = useState<RefusalTable>();
  useEffect(() => {
    loadRefusals(language).then(setTable, () => setTable({}));
  }, [language]);
  const original = <p lang="en">{english}</p>;
  if (language === "en") return original;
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
