import type { Command } from "./command.ts";
import type { KubeObject, Listing, Passage, PassageKind, Place, Subject, SyntaxFault } from "./model.ts";
import type { Line } from "./repair/line.ts";

/** One source while it is read: its repaired lines, and what the readers have made of them so far. */
export type Reading = {
  source: string;
  lines: Line[];
  passages: Passage[];
  objects: KubeObject[];
  listings: Listing[];
  syntaxFaults: SyntaxFault[];
  notices: Set<string>;
  /** Notices of damaged documents. They wait here, since a document may turn out to be words of a log. */
  damage: { line: number; notice: string }[];
  /** The typed command whose output is being read. */
  command?: Command;
  /** The object last described, which the events below it are about. */
  described?: Subject;
  /** For each reader, the index below which it has looked and found nothing, so that no stretch is scanned twice. */
  searched: { yaml: number; json: number; describe: number };
};

/** Reads what starts at a line and gives the index after it, or nothing when the line is not of its form. */
export type Reader = (reading: Reading, at: number, line: Line) => number | undefined;

type Complete<Of> = Of & Record<keyof Of, unknown>;
export type Details = Partial<Omit<Passage, keyof Place | "kind" | "text" | "command" | "lastLine">>;

export function addPassage(
  reading: Reading,
  kind: PassageKind,
  text: string,
  line: number,
  rest: Details = {},
): Passage {
  // With every field, all passages have one shape, and the code that reads them is compiled once.
  const passage: Complete<Passage> = {
    source: reading.source,
    line,
    endLine: rest.endLine ?? line,
    kind,
    text,
    count: rest.count ?? 1,
    level: rest.level,
    component: rest.component,
    subject: rest.subject,
    container: rest.container,
    host: rest.host,
    command: kind === "command" ? undefined : reading.command?.text,
    isVerbatim: rest.isVerbatim,
    lastLine: undefined,
    first: rest.first,
    last: rest.last,
    ageSeconds: rest.ageSeconds,
  };
  reading.passages.push(passage);
  return passage;
}

export function addObject(reading: Reading, object: Omit<KubeObject, "source" | "command" | "cluster">): KubeObject {
  const { kind, name, namespace, apiVersion, form, whole, line, endLine, fields, spot, ageSeconds } = object;
  const added: Complete<Omit<KubeObject, "cluster">> = {
    source: reading.source,
    command: reading.command?.text,
    kind,
    name,
    namespace,
    apiVersion,
    form,
    whole,
    line,
    endLine,
    fields,
    spot,
    ageSeconds,
  };
  reading.objects.push(added);
  return added;
}

export const subjectOf = ({ kind, name, namespace }: Subject): Subject =>
  namespace ? { kind, name, namespace } : { kind, name };
