// A page of one game: its theme, its scenery and the top bar.
import type { ComponentChildren } from "preact";
import { Backdrop, type Scenery } from "../stage/Backdrop";
import layout from "./layout.module.css";
import { TopBar } from "./TopBar";
import styles from "./top-bar.module.css";

interface Props {
  game: string;
  class?: string;
  scenery?: Scenery;
  title: string;
  subtitle?: ComponentChildren;
  /** The page's own, in the top bar. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function GamePage({ game, class: kind = "", scenery, title, subtitle, buttons, children }: Props) {
  const heading = (
    <>
      <h1>{title}</h1>
      {subtitle && <span class={styles.subtitle}>{subtitle}</span>}
    </>
  );
  return (
    <div class={`${layout.page} ${kind}`} data-game={game}>
      {scenery && <Backdrop scenery={scenery} />}
      <TopBar title={heading}>{buttons}</TopBar>
      {children}
    </div>
  );
}
