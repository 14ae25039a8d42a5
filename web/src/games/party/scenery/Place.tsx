// The backdrop that a row of the pack describes.
import { useMemo } from "preact/hooks";
import { Backdrop } from "../../../stage/Backdrop";
import { sceneryOf } from "../../../stage/sceneries/kinds";
import type { Catalog } from "../catalog";
import { DUSK } from "../scenery";

export function Place({ id, catalog }: { id: string; catalog: Catalog }) {
  const row = catalog.backdrop(id);
  const scenery = useMemo(() => (row ? sceneryOf(row) : DUSK), [id, catalog.digest]);
  return <Backdrop key={id} scenery={scenery} />;
}
