// The small choices that open over the table: a feat's price, a consumable's fate, a skill's pick.
import type { Face } from "../wire";
import type { Order } from "./hand";
import type { Table } from "./table";

export interface Question {
  face?: Face;
  title: string;
  text: string;
  answers: { order: Order; label: string; face?: Face; text?: string }[];
}

export function questionOf({ catalog, t, moment, hand, asking }: Table): Question | null {
  if (hand.busy) return null;
  if (asking?.about === "item" && moment.hero.bag.includes(asking.id)) {
    const face = catalog.consumable(asking.id);
    const answers = (["use", "drop"] as const).map((verb) => ({
      order: [verb, face.id] as const,
      label: t(verb),
    }));
    return { face, title: face.name, text: face.text, answers };
  }
  if (asking?.about === "skill") {
    const face = catalog.skill(asking.id);
    const answers = face.picks.map(catalog.consumable).map((pick) => ({
      order: ["skill", face.id, pick.id] as const,
      label: pick.name,
      face: pick,
      text: pick.text,
    }));
    return { face, title: face.name, text: t("chooseOne"), answers };
  }
  if (asking?.about === "feat" && moment.stage === "strike") {
    const answers = (["xp", "hp"] as const).map((price) => ({
      order: ["feat", asking.die, price] as const,
      label: t("pay", { n: catalog.rules[`feat_${price}`], name: catalog.resource(price).name }),
      face: catalog.resource(price),
    }));
    return { title: t("featTitle"), text: t("featText"), answers };
  }
  if (!moment.found) return null;
  const face = catalog.consumable(moment.found);
  const spare = moment.hero.bag.filter((id) => hand.can("swap", id));
  const swaps = spare.map(catalog.consumable).map((held) => ({
    order: ["swap", held.id] as const,
    label: t("swap", { name: held.name }),
    face: held,
    text: held.text,
  }));
  return {
    face,
    title: t("found", { name: face.name }),
    text: `${face.text} ${t(moment.hero.bag.includes(face.id) ? "why.duplicate" : "why.bag_full")}`,
    answers: [...swaps, { order: ["pass"], label: t("pass") }],
  };
}
