// A board's canvases. They repaint straight from its store, and only when what they show has changed.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Store } from "../../../net/store";
import type { Pen } from "../../../stage/brush";
import { type Pose, Well } from "../play/well";
import type { BoardView, Physics } from "../wire";
import { paintPieces, paintWell, rowsShown } from "./paint";

interface Props {
  board: Store<BoardView>;
  physics: Physics;
}

const density = () => Math.min(3, devicePixelRatio);
const poseText = (pose: Pose | null) => (pose ? `${pose.kind} ${pose.x} ${pose.y} ${pose.turn}` : "");

function usePainting(
  board: Store<BoardView>,
  [width, height]: [number, number],
  look: (board: BoardView) => string,
  paint: (pen: Pen, board: BoardView) => void,
) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    Object.assign(pen.canvas, { width, height });
    let painted: string | undefined;
    const refresh = () => {
      const wanted = look(board.value);
      if (wanted !== painted) paint(pen, board.value);
      painted = wanted;
    };
    refresh();
    return board.watch(refresh);
  }, [board, width, height]);
  return canvas;
}

/** Its data attributes say what was last painted. */
export function WellCanvas({ board, physics, cell }: Props & { cell: number }) {
  const size = Math.round(cell * density());
  const canvas = usePainting(
    board,
    [size * physics.columns, size * rowsShown(physics)],
    ({ rows, piece, pieces, place }) => `${rows} ${poseText(piece)} ${piece?.rest} ${pieces} ${place}`,
    (pen, shown) => {
      const { rows, piece, pieces } = shown;
      paintWell(pen, physics, shown, size);
      const landing = poseText(piece && new Well(physics, rows).landing(piece));
      Object.assign(pen.canvas.dataset, { rows: rows.join(" "), piece: poseText(piece), landing, pieces });
    },
  );
  return <canvas ref={canvas} />;
}

export function HoldCanvas({ board, physics, width }: Props & { width: number }) {
  const across = Math.round(width * density());
  const canvas = usePainting(
    board,
    [across, Math.round(across * 0.62)],
    ({ hold, swapped }) => `${hold} ${swapped}`,
    (pen, { hold, swapped }) => paintPieces(pen, physics, hold === null ? [] : [hold], 1, swapped),
  );
  return <canvas ref={canvas} />;
}

export function NextCanvas({ board, physics, width, slots }: Props & { width: number; slots: number }) {
  const across = Math.round(width * density());
  const canvas = usePainting(
    board,
    [across, Math.round(across * 0.56 * slots)],
    ({ next }) => `${next}`,
    (pen, { next }) => paintPieces(pen, physics, next, slots, false),
  );
  return <canvas ref={canvas} />;
}
