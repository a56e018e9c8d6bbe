import { Draft } from "../draft.ts";
import type { Field } from "../model.ts";
import { numberOrName } from "../notation.ts";
import { addObject, type Reading } from "../reading.ts";

const TABLE = /^\s*\[((?:"[^"]+"|'[^']+'|[\w.-])+)\]$/;
const SETTING = /^\s*(\w+) = (.+)$/;

function valueOf(text: string): Field {
  if (text.startsWith("[")) return [...text.matchAll(/["']([^"']*)["']/g)].map((item) => item[1] ?? "");
  const word = /^["']([^"']*)|^\S*/.exec(text);
  return word?.[1] ?? (/^(true|false)/.test(text) ? text.startsWith("true") : numberOrName(word?.[0] ?? ""));
}

export const holdsContainerdConfig = (text: string): boolean =>
  /\[plugins[.\]]|(?:disabled_plugins|SystemdCgroup|sandbox_image) = /.test(text);

/** Reads the tables and one-line settings of `config.toml`, which is usually pasted in part. */
export function deriveContainerdConfig(reading: Reading): void {
  let draft: Draft | undefined;
  let table: string[] = [];
  let endLine = 0;
  for (const { text, line } of reading.lines) {
    const name = TABLE.exec(text)?.[1];
    const [, key, value = ""] = SETTING.exec(text) ?? [];
    if (name) table = (name.match(/"[^"]+"|'[^']+'|[\w-]+/g) ?? []).map((part) => part.replace(/["']/g, ""));
    if (!key) continue;
    (draft ??= new Draft(line)).set([...table, key], valueOf(value), line);
    endLine = line;
  }
  if (!draft) return;
  const { fields, spot } = draft;
  addObject(reading, {
    kind: "ContainerdConfig",
    name: "",
    form: "derived",
    whole: false,
    line: spot.line,
    endLine,
    fields,
    spot,
  });
}
