// Lines that show for a few seconds over a match.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

export interface Toast {
  id: number;
  content: ComponentChildren;
}

export function useToasts(): [Toast[], (content: ComponentChildren) => void] {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const count = useRef(0);
  const show = (content: ComponentChildren) => {
    const id = count.current++;
    setToasts((shown) => [...shown, { id, content }].slice(-MOST_SHOWN));
    setTimeout(() => setToasts((shown) => shown.filter((toast) => toast.id !== id)), SHOWN_MS);
  };
  return [toasts, show];
}
