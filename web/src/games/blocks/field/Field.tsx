// Every board of a match, fitted to the window, under the canvas on which attacks fly.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStore } from "../../../net/store";
import { EffectsCanvas } from "../../../stage/EffectsCanvas";
import { Effects } from "../../../stage/effects";
import { useSize } from "../../../stage/size";
import type { BoardView } from "../wire";
import styles from "./field.module.css";
import { arrange, isNarrow } from "./layout";
import type { Orders } from "./Powers";
import { rowsShown } from "./paint";
import { Seat } from "./Seat";
import type { Show } from "./show";

interface Props {
  show: Show;
  away?: boolean[];
  orders?: Orders;
  /** Shown over your own well, or over everything if you have none. */
  children?: ComponentChildren;
}

export function Field({ show, away = [], orders, children }: Props) {
  const [element, canvas] = [useRef<HTMLElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(element);
  const { boards, preset } = useStore(show.view);
  const marks = useStore(show.marks);
  useLayoutEffect(() => {
    if (canvas.current && element.current) show.effects = new Effects(canvas.current, element.current);
    return () => show.effects?.clear();
  }, [show]);

  const { own, catalog } = show;
  const { physics } = catalog.entries;
  const others = [...boards.keys()].filter((seat) => seat !== own);
  const seats = own === null ? others : [own, ...others];
  const allFull = seats.length <= (isNarrow(size) ? 1 : 2);
  const full = allFull ? seats.length : Number(own !== null);
  const layout = arrange(size, full, seats.length - full, physics.columns, rowsShown(physics));
  const mine = own === null ? undefined : boards[own];
  const aims = mine?.place === null && catalog.preset(preset).targeting && boards.length > 2;

  const place = (seat: number, at: number) => {
    const board = boards[seat] as BoardView;
    const open = aims && seat !== own && board.place === null;
    return (
      <Seat
        key={seat}
        {...{ show, seat, board }}
        {...(at < full ? { cell: layout.cell, side: layout.side } : { cell: layout.small })}
        marks={marks.filter((mark) => mark.seat === seat)}
        away={!!away[seat]}
        targeted={open && mine.target === seat}
        onTarget={open ? () => orders?.({ verb: "aim", args: [seat] }) : undefined}
        orders={seat === own ? orders : undefined}
      >
        {seat === own && children}
      </Seat>
    );
  };
  const placed = size.width > 0 ? seats.map(place) : [];
  const style = { "--columns": physics.columns, "--rows": physics.rows, "--shown": rowsShown(physics) };

  return (
    <main class={styles.field} data-stacked={layout.stacked} style={style} ref={element}>
      {placed.slice(0, full)}
      {placed.length > full && (
        <div class={styles.rivals} style={{ "--across": layout.across }}>
          {placed.slice(full)}
        </div>
      )}
      {own === null && children}
      <EffectsCanvas canvas={canvas} />
    </main>
  );
}
