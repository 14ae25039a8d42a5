// The languages that the screens are offered in: those that come with Fracas, or an exported game's own.
import shipped from "text:languages";
import { site } from "../net/site";
import type { SiteLanguage } from "../net/wire";

type Language = (typeof shipped)[string];

function fromFile({ tag, name, file }: SiteLanguage): Language {
  let sections: Awaited<ReturnType<Language["load"]>> | undefined;
  return {
    name: name || (new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag),
    async load() {
      if (sections) return sections;
      const table: Record<string, Record<string, string>> = await (await fetch(file)).json();
      sections = Object.fromEntries(Object.entries(table).map(([section, texts]) => [section, () => texts]));
      return sections;
    },
  };
}

export const languages: Record<string, Language> = site
  ? Object.fromEntries(site.languages.map((each) => [each.tag, fromFile(each)]))
  : shipped;
