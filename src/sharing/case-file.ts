import * as z from "zod/mini";
import type { Input, Source } from "../evidence/model.ts";
import type { Knowledge } from "../knowledge/model.ts";
import {
  caseFileSources,
  distinctNames,
  readState,
  stateOf,
  type Additions,
  type CaseFileSource,
} from "./format/contents.ts";
import type { Writer } from "./format/fields.ts";
import { upgradeCaseFile } from "./format/format-1.ts";
import { FORMAT, sharedState } from "./format/state.ts";
import { UnreadableError, type OpenCase, type Received } from "./model.ts";
import { CaseRedactor } from "./redaction/case-redactor.ts";
import { stretchesOf, type RedactionChoices } from "./redaction/redactor.ts";

const MOST_LINES = 8;
const LONGEST_QUOTED = 1200;

/** A case file is one string when it is read, and no engine holds one much over 500 MB. */
const MOST_MEGABYTES = 400;
/** Escapes and stand-ins may make it longer than the case. */
const LONGEST = 500_000_000;
const PART = 100_000;

export type CaseFileOptions = RedactionChoices & Additions & { unredacted?: boolean };

/** Why a case cannot become a case file, if it cannot. */
export function refusalOf({ sources }: OpenCase): string | undefined {
  const megabytes = Math.ceil(sources.reduce((sum, source) => sum + (source.size ?? source.text.length), 0) / 1e6);
  if (megabytes <= MOST_MEGABYTES) return undefined;
  return `A case file holds ${MOST_MEGABYTES} MB at most, and this case has ${megabytes}. Share a link, or fewer files.`;
}

/** The JSON of a list of sources, without its brackets. */
function* sourcesAsJson(
  sources: readonly Omit<CaseFileSource, "text">[],
  texts: readonly Iterable<string>[],
): Generator<string> {
  for (const [index, source] of sources.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(source).slice(0, -1)},"text":"`;
    for (const stretch of texts[index] ?? []) yield JSON.stringify(stretch).slice(1, -1);
    yield '"}';
  }
}

function* stretchesOfSource(source: Source): Generator<string> {
  yield* stretchesOf(source.text);
}

/** The whole case as JSON, in parts, so that only one source at a time is in memory. Throws UnreadableError. */
export function* writeCaseFile(open: OpenCase, knowledge: Knowledge, options: CaseFileOptions = {}): Generator<string> {
  const redactor = options.unredacted ? undefined : new CaseRedactor(open, knowledge, options, options.note);
  const texts = redactor?.texts(open.sources) ?? open.sources.map(stretchesOfSource);
  const names = new Map(open.sources.map(({ name }, index) => [name, index]));
  const redact = (text: string): string => redactor?.value(text) ?? text;
  const writer: Writer = {
    redact,
    indexOf: (source) => names.get(source) ?? names.set(source, names.size).size - 1,
    quote: ({ text }) => (text.startsWith("…") ? redact(text) : undefined),
  };
  const state = sharedState.write(stateOf(open, open.analysis, knowledge, options, MOST_LINES), writer) as object;
  const excerpts = new Map(open.received?.excerpts.map(({ source, ...excerpt }) => [source, excerpt]));
  const sources = Array.from(names.keys(), (name) => ({ name: redact(name), excerpt: excerpts.get(name) }));
  const head = JSON.stringify({ kubetriage: "case", format: FORMAT, redacted: !!redactor, ...state });
  let part = `${head.slice(0, -1)},"sources":[`;
  let length = part.length;
  for (const piece of sourcesAsJson(sources, texts)) {
    if ((length += piece.length) > LONGEST)
      throw new UnreadableError("The case file would be too long to open. Share a link, or fewer files.");
    part += piece;
    if (part.length < PART) continue;
    yield part;
    part = "";
  }
  yield `${part}]}\n`;
}

function parse({ name, content }: Input): unknown {
  let parsed: unknown;
  try {
    parsed = JSON.parse(typeof content === "string" ? content.trim() : new TextDecoder().decode(content));
  } catch {
    throw new UnreadableError(`The case file ${name} is cut off or damaged: it is not valid JSON.`);
  }
  const { format } = z.parse(z.object({ format: z.int() }), parsed);
  if (format > FORMAT) {
    throw new UnreadableError(
      `${name} was saved by a newer release of kubetriage (case format ${format}). Update to open it.`,
    );
  }
  return format === 1 ? upgradeCaseFile(parsed) : parsed;
}

function unpack(content: unknown): Received {
  const { sources } = z.parse(caseFileSources, content);
  const names = distinctNames(sources.map(({ name }) => name));
  const lines: string[][] = [];
  const textAt = (index: number, line: number): string =>
    (lines[index] ??= sources[index]?.text.split(/\r?\n/) ?? [])[line - 1]?.slice(0, LONGEST_QUOTED) ?? "";
  return {
    ...readState(content, { nameOf: (index) => names[index], textAt }),
    from: "case-file",
    inputs: sources.map(({ text }, index) => ({ name: names[index] ?? "", content: text })),
    excerpts: sources.flatMap(({ excerpt }, index) => (excerpt ? { source: names[index] ?? "", ...excerpt } : [])),
  };
}

/** Throws UnreadableError. */
export function openCaseFile(input: Input): Received {
  try {
    return unpack(parse(input));
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    throw new UnreadableError(`The case file ${input.name} is damaged at ${error.issues[0]?.path.join(".")}.`);
  }
}
