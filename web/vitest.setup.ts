// Every test begins in English.
import { beforeEach } from "vitest";
import { showLanguage } from "./src/shell/translate";

beforeEach(() => showLanguage("en"));
