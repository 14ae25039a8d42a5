// The words of the guide. Blanks take the theme's words and the pack's numbers.
import { rewordable } from "../rewording";

export const t = rewordable("guide");
