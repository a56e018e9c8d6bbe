import {
  boolYaml11Tag,
  constructFromEvents,
  CORE_SCHEMA,
  defineScalarTag,
  EVENT_ID,
  getScalarValue,
  mergeTag,
  NOT_RESOLVED,
  parseEvents,
  YAMLException,
  type Event,
} from "js-yaml";
import type { Located } from "../draft.ts";
import { LIMITS, tooDeep, tooManyAliases } from "../limits.ts";
import type { Field } from "../model.ts";
import { indentOf, type Line } from "../repair/line.ts";
import { Outline, type Spot } from "../spot.ts";
import { joined, lineFinderIn, type LineFinder } from "./line-finder.ts";

/** As Go reads them: `1_000`, `0b101` and the octal `0644` are integers, and `12:30` is not. */
const goIntegerTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: "+-0123456789".split(""),
  identify: Number.isInteger,
  resolve(source) {
    if (/^(?:0|[1-9]\d*)$/.test(source)) return Number(source);
    // Most that start with a digit are times, addresses and ids.
    if (/\d[-.:]/.test(source)) return NOT_RESOLVED;
    const [, sign, digits] = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|\d+)$/i.exec(source.replaceAll("_", "")) ?? [];
    return digits ? Number(digits.replace(/^0(?=[0-7]+$)/, "0o")) * (sign === "-" ? -1 : 1) : NOT_RESOLVED;
  },
});

/** Kubernetes reads YAML 1.1, where `yes` is a boolean. Dates stay text. */
const SCHEMA = CORE_SCHEMA.withTags(mergeTag, boolYaml11Tag, goIntegerTag);

export type YamlFault = { fault: string; line: number };

/** Aliases are shared references, so a small text can stand for a value too large to walk, or for a cycle. */
function refuseAliasBomb(events: Event[], text: string): void {
  const sizes = new Map<string, number>();
  const open: { anchor: string; from: number }[] = [];
  let size = 0;
  for (const event of events) {
    const anchor =
      "anchorStart" in event && event.anchorStart >= 0 ? text.slice(event.anchorStart, event.anchorEnd) : "";
    if (event.type === EVENT_ID.ALIAS) size += sizes.get(anchor) ?? 1;
    else if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) sizes.set(closed.anchor, size - closed.from);
    } else {
      if (event.type !== EVENT_ID.SCALAR) open.push({ anchor, from: size });
      if (anchor) sizes.set(anchor, event.type === EVENT_ID.SCALAR ? 1 : Infinity);
      size++;
    }
    if (size > events.length + LIMITS.aliasedValues) throw tooManyAliases();
  }
}

function spotsOf(events: Event[], text: string, lineOf: LineFinder): Spot {
  const outline = new Outline();
  const lineOfEvent = (event: Event | undefined, otherwise: number): number => {
    const isList = event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE;
    const offset = event?.type === EVENT_ID.SCALAR ? event.valueStart : isList ? event.start : -1;
    return offset >= 0 ? lineOf(offset) : otherwise;
  };
  let at = 1;
  const add = (into: Outline, key: string | undefined, line: number): void => {
    const type = events[at++]?.type;
    into.enter(key, line);
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) {
      for (let next = events[at]; next && next.type !== EVENT_ID.POP; next = events[at]) {
        const nextLine = lineOfEvent(next, line);
        if (type === EVENT_ID.SEQUENCE) add(into, undefined, nextLine);
        else if (next.type === EVENT_ID.SCALAR) {
          at++;
          add(into, getScalarValue(text, next), nextLine);
        } else {
          // A key that is itself a list or a map has no place in the outline.
          add(new Outline(), undefined, nextLine);
          add(into, "", nextLine);
        }
      }
      at++;
    }
    into.leave();
  };
  add(outline, undefined, lineOfEvent(events[at], lineOf(0)));
  return outline.root();
}

/** Go's parser lets a closing bracket stand under its key, as programmers write it. The standard wants it further in. */
function withClosersIndented(lines: readonly Line[]): Line[] | undefined {
  const isOutdented = ({ text }: Line, at: number): boolean =>
    /^ *[\]}]+,?$/.test(text) && indentOf(text) < indentOf(lines[at - 1]?.text ?? "");
  if (!lines.some(isOutdented)) return undefined;
  const deepest = " ".repeat(lines.reduce((most, { text }) => Math.max(most, indentOf(text)), 0));
  return lines.map((line, at) => (isOutdented(line, at) ? { ...line, text: deepest + line.text.trimStart() } : line));
}

/** Parses one document strictly. Of two equal keys the last wins, as in Kubernetes. `numberAt` takes a line's index. */
export function parseYamlText(
  text: string,
  numberAt: (index: number) => number,
  allowRepeatedKeys = true,
): Located | YamlFault {
  const lineOf = lineFinderIn(text, numberAt);
  try {
    const events = parseEvents(text, { maxDepth: LIMITS.depth });
    if (text.includes("*")) refuseAliasBomb(events, text);
    const [value = null] = constructFromEvents(events, { source: text, schema: SCHEMA, json: allowRepeatedKeys });
    return { value: value as Field, spot: spotsOf(events, text, lineOf) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw tooDeep();
    return { fault: error.reason, line: lineOf(error.mark?.position ?? 0) };
  }
}

export function parseYaml(lines: readonly Line[], allowRepeatedKeys = true): Located | YamlFault {
  const parsed = parseYamlText(joined(lines), (index) => lines[index]?.line ?? 1, allowRepeatedKeys);
  const closed = "fault" in parsed && parsed.fault === "deficient indentation" ? withClosersIndented(lines) : undefined;
  const again = closed && parseYaml(closed, allowRepeatedKeys);
  return again && "value" in again ? again : parsed;
}
