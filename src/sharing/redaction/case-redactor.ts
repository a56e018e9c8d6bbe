import { groupBy } from "../../evidence/group.ts";
import type { Source } from "../../evidence/model.ts";
import { lineText, readText } from "../../facts/lines.ts";
import type { Knowledge } from "../../knowledge/model.ts";
import { UnreadableError, type OpenCase } from "../model.ts";
import type { Span } from "../span.ts";
import { Redactor, withoutTerminalCodes, type RedactionChoices } from "./redactor.ts";
import { REMOVED } from "./stand-ins.ts";

/** Up to this size a source is searched whole. Beyond it, only the stretches around the lines that leave. */
const WHOLE = 300_000;
/** So much of a case is searched for names and secrets that may come again in the lines that leave. */
const MOST_STUDIED = 1_000_000;
/** More than the longest private key, so that a line from the middle of one is seen for what it is. */
const AROUND = 128;
const LONGEST_NEIGHBOUR = 20_000;
const NAMING_SHAPES = new Set(["name", "host", "image"]);
const OBJECT_VALUES =
  `name namespace pod container node workload service deployment statefulset daemonset job cronjob ingress
  secret configmap serviceaccount persistentvolume persistentvolumeclaim storageclass`.split(/\s+/);

const isSmall = (source: Source): boolean => (source.size ?? source.text.length) <= WHOLE;

/** Messages as the readers repaired them, where a wrapped or escaped secret is whole again. */
const repairedText = ({ passages }: Source): string =>
  passages.map(({ text }) => (text.includes("\n") ? `${text}\n${text.replaceAll("\n", "")}` : text)).join("\n");

/** A case may hold only a message about an object or a host, from which its name was read. */
const valuesNamed = ({ analysis }: OpenCase, names: readonly string[]): string[] =>
  [analysis, ...analysis.facts].flatMap(({ values }) => names.flatMap((name) => values[name] ?? []));

/** Whether a line holds nothing but one setting and its name. */
const isWholeLine = (text: string, start: number, end: number): boolean =>
  /(^|\n)[\s>-]*(["']?[\w./-]+["']?[:=]\s*["']?)?$/.test(text.slice(Math.max(0, start - 200), start)) &&
  /^["',\s]*(\n|$)/.test(text.slice(end, end + 40));

/** Some lines of a source, with the secrets and settings found in them. */
type Stretch = { firstLine: number; text: string; spans: Span[]; lines?: string[] };

/** A redactor that knows a whole case, and gives out its lines and values. */
export class CaseRedactor extends Redactor {
  private readonly stretches = new Map<string, Stretch>();
  /** By source and line: the values of the facts that rest on it. */
  private readonly proofs = new Map<string, Set<string>>();
  private readonly values = new Map<string, string>();

  constructor(open: OpenCase, knowledge: Knowledge, choices: RedactionChoices, note = "") {
    super(knowledge, choices);
    const { sources, analysis } = open;
    for (const { lines, values } of analysis.facts)
      for (const { source, line } of lines) {
        const key = `${line} ${source}`;
        this.proofs.set(key, new Set([...(this.proofs.get(key) ?? []), ...Object.values(values)]));
      }
    const subjects = [
      ...sources.flatMap(({ objects }) => objects),
      ...analysis.facts.flatMap((one) => one.subject ?? []),
    ];
    const objectNames = new Set(subjects.flatMap(({ name, namespace }) => [name, namespace ?? name]));
    for (const name of objectNames) this.objectNames.add(name);
    const naming = knowledge.values.filter(({ shape }) => NAMING_SHAPES.has(shape)).map(({ name }) => name);
    for (const name of new Set([...objectNames, ...valuesNamed(open, OBJECT_VALUES)]))
      this.learnName(name, !!choices.keep);
    for (const name of new Set(valuesNamed(open, naming))) this.learnName(name, choices.keep === "all-names");

    const quoted = new Set(analysis.facts.flatMap(({ lines }) => lines.map(({ source }) => source)));
    let left = MOST_STUDIED;
    for (const source of sources.toSorted((a, b) => Number(quoted.has(b.name)) - Number(quoted.has(a.name)))) {
      this.reserveStandIns(`${source.name}\n${readText(source)}`);
      if (left <= 0) continue;
      if (isSmall(source)) this.stretchAt(source, 1);
      this.study(repairedText(source).slice(0, WHOLE));
      left -= Math.min(readText(source).length, WHOLE);
    }
    this.learnNames(sources.map(({ name }) => name).join("\n"));
    this.reserveStandIns(note);
    this.study(note);
  }

  private study(text: string): Span[] {
    this.learnNames(text);
    return this.findSecrets(text);
  }

  private stretchAt(source: Source, line: number): Stretch {
    const block = isSmall(source) ? 0 : Math.floor(line / AROUND);
    const key = `${block} ${source.name}`;
    let stretch = this.stretches.get(key);
    if (!stretch) {
      const firstLine = Math.max(1, (block - 1) * AROUND);
      const lineAt = (number: number): string =>
        lineText(source, number).slice(0, Math.floor(number / AROUND) === block ? undefined : LONGEST_NEIGHBOUR);
      const text = withoutTerminalCodes(
        isSmall(source)
          ? source.text
          : Array.from({ length: 3 * AROUND }, (_, index) => lineAt(firstLine + index)).join("\n"),
      );
      this.stretches.set(key, (stretch = this.stretchOf(source, firstLine, text, this.study(text))));
    }
    return stretch;
  }

  /** Spares the settings that a finding rests on, and withholds the values that a fact read from inside a secret. */
  private stretchOf({ name }: Source, firstLine: number, text: string, found: Span[]): Stretch {
    let [line, next] = [firstLine, text.indexOf("\n")];
    const byLine = groupBy(
      found.sort((a, b) => a.start - b.start),
      ({ start }) => {
        for (; next >= 0 && next < start; next = text.indexOf("\n", next + 1)) line++;
        return line;
      },
    );
    const spans = [...byLine].flatMap(([number, onLine]) => {
      const values = this.proofs.get(`${number} ${name}`);
      if (!values) return onLine;
      return onLine.filter(({ start, end, kind }) => {
        const held = text.slice(start, end);
        if (kind === "setting") return !values.has(held) && !isWholeLine(text, start, end);
        for (const value of values)
          if (value.length > 3 && held.includes(value) && !this.objectNames.has(value)) this.values.set(value, REMOVED);
        return true;
      });
    });
    return { firstLine, text, spans };
  }

  /** Call this for every line that will leave before asking for any, so that what one gives away goes from all. */
  prepare(source: Source, line: number): void {
    this.stretchAt(source, line);
  }

  line(source: Source, line: number): string {
    const stretch = this.stretchAt(source, line);
    stretch.lines ??= this.removeSecrets(stretch.text, stretch.spans).split(/\r?\n/);
    return this.keepOnlySafe(stretch.lines[line - stretch.firstLine] ?? "");
  }

  /** Every source in full, stretch by stretch. All are searched first, so that what one gives away goes from all. */
  texts(sources: readonly Source[]): Iterable<string>[] {
    return sources.map((source) => {
      const text = withoutTerminalCodes(source.text);
      this.reserveStandIns(text);
      const studied = isSmall(source) ? this.stretches.get(`0 ${source.name}`) : undefined;
      return this.redacted(
        source,
        (studied ?? this.stretchOf(source, 1, text, this.findSecrets(text))).spans,
        text.length,
      );
    });
  }

  private *redacted(source: Source, spans: readonly Span[], searchedLength: number): Generator<string> {
    const text = withoutTerminalCodes(source.text);
    if (text.length !== searchedLength) throw new UnreadableError(`${source.name} changed while it was being shared.`);
    yield* this.safeStretchesOf(this.removeSecrets(text, spans));
  }

  /** A value that was read from the evidence or typed in. */
  value(value: string): string {
    let redacted = this.values.get(value);
    if (redacted === undefined) this.values.set(value, (redacted = this.redact(value)));
    return redacted;
  }
}
