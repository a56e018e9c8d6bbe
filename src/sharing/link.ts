import { deflateSync, strToU8 } from "fflate";
import { diagnose } from "../diagnosis/diagnose.ts";
import type { Diagnosis } from "../diagnosis/model.ts";
import type { Place, Source } from "../evidence/model.ts";
import { linesOf } from "../evidence/source-lines.ts";
import { lineText } from "../facts/lines.ts";
import type { Knowledge } from "../knowledge/model.ts";
import { toBase64Url } from "./base64.ts";
import { DETAILS, excerptOf, type Detail } from "./excerpt.ts";
import { MOST_INFLATED_BYTES, stateOf, type Additions, type LinkContent } from "./format/contents.ts";
import type { Writer } from "./format/fields.ts";
import { FORMAT, sharedState } from "./format/state.ts";
import type { OpenCase } from "./model.ts";
import { unpackLink } from "./open-link.ts";
import { differsFromSent } from "./received.ts";
import { CaseRedactor } from "./redaction/case-redactor.ts";
import type { RedactionChoices, Replacement } from "./redaction/redactor.ts";

/** Fits anywhere that takes a link; the limit is what ticket systems and chat tools still pass whole. */
export const COMFORTABLE_LENGTH = 2000;
export const LONGEST_LINK = 8000;
const LONGEST_NOTE = 1000;
const LONGEST_NAME = 80;

export type LinkOptions = RedactionChoices &
  Additions & {
    /** The app's address, without a fragment. */
    base: string;
    /** Lines that the sender adds. */
    more?: readonly Place[];
    /** The one line that the link points at. */
    focus?: Place;
    /** A higher limit than LONGEST_LINK, for a link that goes straight to a browser. */
    longest?: number;
  };

/** `content` is read back from the bytes that leave. `leftOut` says, in sentences, what does not leave. */
export type Link = { url: string; content: LinkContent; replacements: Replacement[]; leftOut: string[] };

type Written = Pick<Link, "url" | "content"> & { bytes: number };

function cut(text: string, width: number, middle: number): string {
  if (text.length <= width) return text;
  const start = Math.max(0, Math.min(text.length - width, Math.round(middle * text.length - width / 2)));
  return `${start > 0 ? "…" : ""}${text.slice(start, start + width)}${start + width < text.length ? "…" : ""}`;
}

class LinkWriter {
  readonly redactor: CaseRedactor;
  private readonly sources: Map<string, Source>;
  private readonly lengths: Map<string, number>;

  constructor(
    private readonly open: OpenCase,
    private readonly knowledge: Knowledge,
    private readonly options: LinkOptions,
  ) {
    this.redactor = new CaseRedactor(open, knowledge, options, options.note);
    this.sources = new Map(open.sources.map((source) => [source.name, source]));
    this.lengths = new Map(open.received?.excerpts.map(({ source, length }) => [source, length]));
    const proof = excerptOf(open, knowledge, DETAILS[0] as Detail).facts.flatMap(({ lines }) => lines);
    for (const { source, line } of [...proof, ...(options.more ?? [])]) {
      const text = this.sources.get(source);
      if (text) this.redactor.prepare(text, line);
    }
  }

  /** `quoted` has, by line, the part of it that matters. */
  private excerpt(name: string, quoted: Map<number, string>, width: number): LinkContent["sources"][number] {
    const source = this.sources.get(name);
    const length = this.lengths.get(name) ?? (source ? linesOf(source).count : 0);
    this.lengths.set(name, length);
    const lines = [...quoted]
      .sort(([a], [b]) => a - b)
      .map(([line, part]): [number, string] => {
        if (!source || line > length) return [line, ""];
        const whole = lineText(source, line);
        const middle = (Math.max(0, whole.indexOf(part.slice(1, -1))) + part.length / 2) / whole.length;
        return [line, cut(this.redactor.line(source, line), width, middle)];
      });
    return { name: cut(this.redactor.value(name), LONGEST_NAME, 1), length, lines: lines.filter(([, text]) => text) };
  }

  write(detail: Detail, more: readonly Place[]): Written {
    const { open, knowledge, options } = this;
    const wanted = new Map<string, { index: number; quoted: Map<number, string> }>();
    const entryOf = (source: string) => {
      const entry = wanted.get(source) ?? { index: wanted.size, quoted: new Map<number, string>() };
      wanted.set(source, entry);
      return entry;
    };
    const writer: Writer = {
      redact: (text) => this.redactor.value(text),
      indexOf: (source) => entryOf(source).index,
      quote: ({ source, line, text }) => {
        const { quoted } = entryOf(source);
        if (!quoted.has(line)) quoted.set(line, text);
        return undefined;
      },
    };
    const additions = { ...options, note: options.note?.trim().slice(0, LONGEST_NOTE) };
    const state = stateOf(open, excerptOf(open, knowledge, detail), knowledge, additions, detail.linesEach);
    const stored = sharedState.write(
      { ...state, focus: options.focus && { ...options.focus, text: "" } },
      writer,
    ) as object;
    for (const place of more) if (this.sources.has(place.source)) writer.quote({ ...place, text: "" });
    const sources = [...wanted].map(([name, { quoted }]) => this.excerpt(name, quoted, detail.width));
    const json = JSON.stringify({ ...stored, sources });
    const bytes = strToU8(json);
    return {
      url: `${options.base.replace(/#.*/, "")}#/shared/${FORMAT}/${toBase64Url(deflateSync(bytes, { level: 9 }))}`,
      content: JSON.parse(json) as LinkContent,
      bytes: bytes.length,
    };
  }
}

function leftOutOf({ sources }: LinkContent, open: OpenCase, options: LinkOptions, added: number): string[] {
  const held = sources.reduce((sum, { lines }) => sum + lines.length, 0);
  const total = sources.reduce((sum, { length }) => sum + length, 0);
  const absent = open.sources.length - sources.length;
  const dropped = (options.more?.length ?? 0) - added;
  return [
    held < total &&
      `The link holds ${held} of ${total} lines.${open.received?.excerpts.length ? "" : " A case file holds them all."}`,
    absent > 0 && `${absent} other ${absent === 1 ? "source is" : "sources are"} left out.`,
    dropped > 0 && `${dropped} of the lines that you added do not fit in ${LONGEST_LINK} characters.`,
    (options.note?.trim().length ?? 0) > LONGEST_NOTE && `The note is cut at ${LONGEST_NOTE} characters.`,
  ].filter((sentence) => sentence !== false);
}

const outlineOf = ({ incidents, next }: Diagnosis): string =>
  JSON.stringify([next?.id, incidents.map(({ causes }) => causes[0]?.id)]);

/** 2 if the reader gets the sender's verdict, other incidents and next check; 1 if only the verdict; else 0. */
function fidelityOf({ content }: Written, sent: Diagnosis, knowledge: Knowledge): number {
  const received = unpackLink(content);
  const diagnosis = diagnose(received.analysis, received.choices, knowledge);
  if (differsFromSent(received, diagnosis) || diagnosis.causes[0]?.id !== sent.causes[0]?.id) return 0;
  return outlineOf(diagnosis) === outlineOf(sent) ? 2 : 1;
}

/** Of the most faithful links within the limit: the fullest that is comfortably short, or else the shortest. */
function detailFor(writer: LinkWriter, sent: Diagnosis, knowledge: Knowledge): Detail {
  let best = { detail: DETAILS.at(-1) as Detail, fidelity: -1, length: Infinity };
  for (const detail of DETAILS) {
    const written = writer.write(detail, []);
    const { length } = written.url;
    if (length > LONGEST_LINK) continue;
    const fidelity = detail.extras > 0 ? fidelityOf(written, sent, knowledge) : 0;
    const isAsGoodAndShorter = fidelity > 0 && fidelity === best.fidelity && best.length > COMFORTABLE_LENGTH;
    if (fidelity > best.fidelity || isAsGoodAndShorter) best = { detail, fidelity, length };
    if (best.fidelity === 2 && best.length <= COMFORTABLE_LENGTH) break;
  }
  return best.detail;
}

/** Lines that the sender adds come on top of the lines that matter. */
export function makeLink(open: OpenCase, knowledge: Knowledge, options: LinkOptions): Link {
  const writer = new LinkWriter(open, knowledge, options);
  const detail = detailFor(writer, open.diagnosis, knowledge);
  const { longest = LONGEST_LINK } = options;
  let more = options.more ?? [];
  let link = writer.write(detail, more);
  while ((link.url.length > longest || link.bytes > MOST_INFLATED_BYTES) && more.length > 0) {
    more = more.slice(0, Math.floor(more.length * Math.min(0.9, longest / link.url.length)));
    link = writer.write(detail, more);
  }
  const { url, content } = link;
  const replacements = writer.redactor.replacementsIn(JSON.stringify(content));
  return { url, content, replacements, leftOut: leftOutOf(content, open, options, more.length) };
}
