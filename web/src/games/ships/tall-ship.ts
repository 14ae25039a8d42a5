// Paints a three-master under sail, in a box 100 wide and high with its waterline at the bottom.

const HULL = "M4 74h17v6h13v4h36l3-4h11l15-8 .6 1.2L86 83q-3 12-11 19H16Q7 92 4 74z";
const RIGGING = "M5 74 25 27 48 4 70 20 99 72M48 4 38 84M48 4 58 84M70 20 63 84M25 27 32 80";
const JIBS = "M73 29Q90 52 96 70L79 67Q80 48 73 29zM23 38Q10 54 7 69L23 71z";
/** Each mast's place, its top and the half-width of its lowest sail. */
const MASTS = [
  [25, 27, 8],
  [70, 20, 10],
  [48, 4, 13],
] as const;

export function paintTallShip(pen: CanvasRenderingContext2D): void {
  const cloth = pen.createLinearGradient(10, 80, 80, 10);
  cloth.addColorStop(0, "#0b2c3b");
  cloth.addColorStop(1, "#2f7c86");
  pen.lineWidth = 0.25;
  pen.strokeStyle = "#04141d";
  pen.stroke(new Path2D(RIGGING));
  pen.strokeStyle = "#a5f3e888";
  const sail = (outline: string) => {
    pen.fillStyle = cloth;
    pen.fill(new Path2D(outline));
    pen.stroke(new Path2D(outline));
  };
  sail(JIBS);

  for (const [x, top, widest] of MASTS) {
    pen.fillStyle = "#04121a";
    pen.fillRect(x - 0.6, top, 1.2, 86 - top);
    const drop = (72 - top) / 3;
    for (let tier = 0; tier < 3; tier++) {
      const half = widest * (0.55 + tier * 0.22);
      const y = top + 6 + tier * drop;
      const foot = y + drop - 2;
      sail(
        `M${x - half} ${y}H${x + half}Q${x + half + 7} ${y + drop / 2} ${x + half + 2} ${foot}Q${x + 2} ${foot - 4} ${x - half} ${foot}Q${x - half + 4} ${y + drop / 2} ${x - half} ${y}z`,
      );
      pen.fillStyle = "#04121a";
      pen.fillRect(x - half - 1.5, y - 0.5, half * 2 + 3, 0.9);
    }
    pen.fillStyle = "#e8705a";
    pen.fill(new Path2D(`M${x} ${top}q4-1.5 10 1.5q-6 0-10 2z`));
  }

  pen.fillStyle = "#04121a";
  pen.fill(new Path2D(HULL));
  pen.stroke(new Path2D(HULL));
  pen.fillStyle = "#ffcf6e";
  for (const x of [8, 12, 16]) pen.fillRect(x, 77.5, 2, 3);
  for (let x = 24; x < 76; x += 8) pen.fillRect(x, 88, 2, 1.8);
}
