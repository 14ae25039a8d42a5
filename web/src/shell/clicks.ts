// A double click is one press, even if its first half puts something else under the pointer.
import controls from "./controls.module.css";

interface Press {
  control: Element;
  meaning: string;
}

/** A button with words means something new once they change, and any control does in a match's next update. */
function meaningOf(control: Element): string {
  const update = control.closest<HTMLElement>("[data-update]")?.dataset.update;
  return `${update} ${control.matches(`.${controls.button}`) && control.textContent}`;
}

/** Browsers count quick taps too, but those are someone playing fast: no finger double-clicks from habit. */
export const isSecondClick = (event: MouseEvent): boolean =>
  event.detail === 2 && (event as PointerEvent).pointerType !== "touch";

export function dropStrayDoubleClicks(): void {
  let first: Press | null = null;
  const listener = (event: MouseEvent) => {
    const control = event.target instanceof Element && event.target.closest("button, a");
    const stray =
      control &&
      isSecondClick(event) &&
      first &&
      (control !== first.control || meaningOf(control) !== first.meaning);
    first = control ? { control, meaning: meaningOf(control) } : null;
    if (!stray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", listener, { capture: true });
}
