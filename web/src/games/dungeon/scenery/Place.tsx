// A floor's backdrop, counted from 1. It also lends the page its theme's colour.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Backdrop } from "../../../stage/Backdrop";
import type { Catalog } from "../catalog";
import "../theme.css";
import { sceneryOf } from "./sceneries";

export function Place({ catalog, floor }: { catalog: Catalog; floor: number }) {
  const { backdrop } = catalog.floor(floor);
  const { color } = catalog.theme;
  const scenery = useMemo(() => sceneryOf(backdrop), [backdrop]);
  // On the root, so that tooltips and notices have it too.
  useLayoutEffect(() => document.documentElement.style.setProperty("--dungeon-accent", color), [color]);
  const image = backdrop.image && catalog.staging.images[backdrop.image];
  return <Backdrop scenery={scenery} image={image} />;
}
