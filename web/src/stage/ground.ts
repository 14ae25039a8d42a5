// Measures the field from the page: two `[data-formation]` elements that hold `[data-unit]` cards.
import type { Box, Ground } from "./anchors";
import { clamp } from "./geometry";
import { shiftOf } from "./puppet";

export const cardOf = (field: Element, unit: number) =>
  field.querySelector<HTMLElement>(`[data-unit="${unit}"]`);

function boxOf(element: Element): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width, height };
}

export function groundOf(field: Element): Ground {
  const card = (unit: number) => cardOf(field, unit);
  const formation = (unit: number) => card(unit)?.closest("[data-formation]") ?? field;
  const side = (unit: number) => boxOf(formation(unit));

  /** A card that is scrolled out of sight is met at its formation's edge. */
  function home(unit: number): Box {
    const element = card(unit);
    const bounds = side(unit);
    if (!element) return { ...bounds, width: 0, height: 0 };
    const [box, shift] = [boxOf(element), shiftOf(element)];
    return {
      x: box.x - shift.x,
      y: clamp(box.y - shift.y, bounds.y - bounds.height / 2, bounds.y + bounds.height / 2),
      width: element.offsetWidth,
      height: element.offsetHeight,
    };
  }

  return {
    card,
    home,
    side,
    position(unit) {
      const [{ x, y }, element] = [home(unit), card(unit)];
      const shift = element ? shiftOf(element) : { x: 0, y: 0 };
      return { x: x + shift.x, y: y + shift.y };
    },
    otherSide(unit) {
      const own = formation(unit);
      return boxOf([...field.querySelectorAll("[data-formation]")].find((each) => each !== own) ?? field);
    },
  };
}
