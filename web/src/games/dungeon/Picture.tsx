// A row's picture: the pack's own image if it has one, or else its tinted icon.
import { Icon } from "../../shell/Icon";
import type { Catalog } from "./catalog";
import type { Prop } from "./wire";

export function Picture({ face, catalog }: { face: Prop; catalog: Catalog }) {
  const image = face.image && catalog.staging.images[face.image];
  if (image) return <img data-icon src={image} alt="" style={{ objectFit: "contain" }} />;
  return <Icon path={catalog.iconPath(face.icon)} color={face.color} />;
}
