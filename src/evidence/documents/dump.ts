import type { Located } from "../draft.ts";
import { decode } from "../intake/decode.ts";
import type { Bytes } from "../intake/model.ts";
import { isElision } from "../repair/line.ts";
import { parseJsonText } from "./json.ts";
import { parseLongYaml, withoutUnread } from "./long-yaml.ts";

/** A file that is one object or list, as an API server gave it. `text` is without the parts that nothing reads. */
export type Dump = Located & { text: string };

const START = 100;
const YAML_START = /^(?:---\n)?apiVersion: \S+\n/;
const JSON_START = /^(?:\[\s*)?\{\r?\n\s*"(?:kind|apiVersion|metadata|items)": ?/;
/** At the margin of such a file there are only keys and items. Anything else is other output, or someone's words. */
const FOREIGN_LINE = /\n(?![ \n]|- |(?!error)[a-z]\w*:(?: \S+)?(?:\n|$)|$)/;
/** Nobody shortens a longer file by hand, so its dots belong to some text that an object holds, such as a README. */
const LONGEST_EDITED = 100_000;
const MAY_BE_ELISION = /\n *(?:[#-] ?)?[[(<.…-].{1,78}/g;

/**
 * Parses a text straight away if it is a dump and undamaged. A bundle has thousands, and finding, repairing and
 * locating their lines one by one would take longer than parsing them.
 */
export function parseDump(whole: string): Dump | undefined {
  const numberAt = (index: number): number => index + 1;
  if (!whole.includes("resourceVersion")) return undefined;
  if (JSON_START.test(whole)) {
    const parsed = parseJsonText(whole, numberAt);
    return parsed && { ...parsed, text: whole };
  }
  if (!YAML_START.test(whole)) return undefined;
  const text = withoutUnread(whole.replace(/^---/, ""));
  const isElided = whole.length < LONGEST_EDITED && text.match(MAY_BE_ELISION)?.some(isElision);
  if (isElided || FOREIGN_LINE.test(text)) return undefined;
  const parsed = parseLongYaml(text, numberAt);
  return parsed?.broken.length === 0 ? { value: parsed.value, spot: parsed.spot, text } : undefined;
}

export function mayBeDump(content: string | Bytes): boolean {
  const start =
    typeof content === "string"
      ? content.slice(0, START)
      : decode(content.subarray(0, Math.min(START, content.length)));
  return YAML_START.test(start) || JSON_START.test(start);
}
