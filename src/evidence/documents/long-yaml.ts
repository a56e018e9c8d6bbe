import type { Located } from "../draft.ts";
import { isFields, listAt } from "../fields.ts";
import type { Field } from "../model.ts";
import { childOf, withChild, type Spot } from "../spot.ts";
import { lineFinderIn } from "./line-finder.ts";
import { parseYamlText } from "./yaml.ts";

/** A third of a dump, and nothing reads them: the fields that each manager owns, and the schema of a custom kind. */
const UNREAD_KEY = /^( +(?:- )?)(?:fieldsV1|openAPIV3Schema):$/gm;
/** The parser's events take ten times the text's size, so a longer list is parsed item by item. */
const PARSED_WHOLE = 100_000;

/** The same lines, with those under a key that nothing reads emptied. */
export function withoutUnread(text: string): string {
  const pieces: string[] = [];
  let from = 0;
  UNREAD_KEY.lastIndex = 0;
  for (let found = UNREAD_KEY.exec(text); found; found = UNREAD_KEY.exec(text)) {
    const deeper = `\n${" ".repeat(found[1]?.length ?? 0)} `;
    let end = UNREAD_KEY.lastIndex;
    pieces.push(text.slice(from, end), " {}");
    for (; text.startsWith(deeper, end) || text.startsWith("\n\n", end); end = text.indexOf("\n", end + 1) >>> 0)
      pieces.push("\n");
    UNREAD_KEY.lastIndex = from = end;
  }
  return from === 0 ? text : pieces.join("") + text.slice(from);
}

/** `broken` has the indexes of the first and the next line of each item that does not parse. */
export type LongYaml = Located & { broken: [from: number, until: number][] };

/** Parses a document that may be a list of thousands. `numberAt` takes the index of a line in the text. */
export function parseLongYaml(text: string, numberAt: (index: number) => number): LongYaml | undefined {
  const first = text.length > PARSED_WHOLE ? text.search(/(?<=^items:\n)- /m) : -1;
  const indexAt = lineFinderIn(text, (index) => index);
  const [items, spots, broken]: [Field[], Map<string | number, Spot>, LongYaml["broken"]] = [[], new Map(), []];
  const nextItem = /\n\S/g;
  const firstIndex = indexAt(first);
  let start = first;
  while (first >= 0 && text.startsWith("- ", start)) {
    nextItem.lastIndex = start;
    const end = nextItem.exec(text)?.index ?? text.length;
    const index = indexAt(start);
    const parsed = parseYamlText(text.slice(start, end), (within) => numberAt(index + within));
    const spot = "value" in parsed ? childOf(parsed.spot, 0) : undefined;
    if (spot && "value" in parsed) spots.set(items.push(listAt(parsed.value)[0] ?? null) - 1, spot);
    else broken.push([index, indexAt(end) + 1]);
    start = end + 1;
  }
  const rest = first < 0 ? text : text.slice(0, first) + "\n".repeat(indexAt(start) - firstIndex) + text.slice(start);
  const parsed = parseYamlText(rest, numberAt);
  if (!("value" in parsed) || !isFields(parsed.value)) return undefined;
  if (first < 0) return { ...parsed, broken };
  const spot = withChild(parsed.spot, "items", { line: numberAt(firstIndex - 1), children: spots });
  return { value: { ...parsed.value, items }, spot, broken };
}
