// The words of the menus. Blanks such as {floor} and {xp} take the theme's words.
import { rewordable } from "../rewording";

export const t = rewordable("menu");
