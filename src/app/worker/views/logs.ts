import { isFailure } from "../../../cluster/logs.ts";
import type { ClusterModel, Log } from "../../../cluster/model.ts";
import { logViewOf, type LogPattern } from "../../../evidence/folding/log-view.ts";
import { groupBy } from "../../../evidence/group.ts";
import type { Source } from "../../../evidence/model.ts";
import type { Line } from "../../../facts/model.ts";
import { linesOf } from "../../../evidence/source-lines.ts";
import type { CaseRequest } from "../protocol.ts";
import { firstFailureOf } from "./first-failure.ts";
import { gravityOf, WORST_FIRST, type ResourceLink, type Survey } from "./standing.ts";
import { surveyOf } from "./survey.ts";

/** One log, as a range of a source's lines. */
export type LogEntry = {
  id: string;
  source: string;
  from: number;
  to: number;
  owner?: ResourceLink;
  container?: string;
  isPrevious: boolean;
  errors: number;
  /** It holds proof of the chosen incident. */
  isCited: boolean;
};

type Stretch = { log: Log; from: number; to: number; errors: number };

/** The view reads one time for all lines of a second. */
const SECOND = 1000;
const LONGEST_SHOWN = 600;

/** Logs whose lines are mixed, as a journal's units are, are shown as one. */
export function stretchesOf({ logs }: ClusterModel): Stretch[] {
  return [...groupBy(logs, ({ source }) => source).values()].flatMap((inSource) => {
    const stretches = inSource.map((log) => ({
      log,
      from: log.passages[0]?.line ?? 1,
      to: log.passages.reduce((last, { endLine, lastLine = 0 }) => Math.max(last, endLine, lastLine), 0),
      errors: log.passages.reduce((sum, passage) => sum + (isFailure(passage) ? passage.count : 0), 0),
    }));
    const merged: Stretch[] = [];
    for (const next of stretches.sort((a, b) => a.from - b.from)) {
      const last = merged.at(-1);
      if (!last || next.from > last.to) merged.push(next);
      else Object.assign(last, { to: Math.max(last.to, next.to), errors: last.errors + next.errors });
    }
    return merged;
  });
}

/** Those with proof first, then those of unwell resources, then the noisiest. */
export function logEntriesOf(survey: Survey): LogEntry[] {
  const proof = survey.diagnosis.incidents[0]?.causes[0]?.evidence ?? [];
  const gravity = ({ owner }: LogEntry): number =>
    Math.min(owner ? gravityOf(owner) : Infinity, WORST_FIRST.indexOf("healthy"));
  return survey.clusters
    .flatMap(stretchesOf)
    .map(({ log: { source, owner, container, isPrevious, passages }, from, to, errors }) => ({
      id: `${from}:${source}`,
      source,
      from,
      to,
      owner: owner && survey.linkTo(owner),
      container: container ?? passages.find(({ component }) => component)?.component,
      isPrevious,
      errors,
      isCited: proof.some((line) => line.source === source && line.line >= from && line.line <= to),
    }))
    .sort((a, b) => Number(b.isCited) - Number(a.isCited) || gravity(a) - gravity(b) || b.errors - a.errors);
}

export const logList = async (request: CaseRequest): Promise<LogEntry[]> => logEntriesOf(await surveyOf(request));

type Range = Pick<LogEntry, "source" | "from" | "to">;

/** Times are on the case's clock. */
export type Pattern = Omit<LogPattern, "first" | "last"> & { first?: number; last?: number; isNew: boolean };

export type FoldedLog = {
  patterns: Pattern[];
  span?: { from: number; bucketMs: number; buckets: number };
  /** When the trouble began, if this log was running by then. */
  onset?: number;
};

function locate(survey: Survey, { source: name }: Range): { source: Source; cluster: ClusterModel } {
  for (const cluster of survey.clusters) {
    const source = cluster.sources.find((one) => one.name === name);
    if (source) return { source, cluster };
  }
  throw new Error("That log is no longer in the case.");
}

export async function foldedLog(request: CaseRequest, range: Range): Promise<FoldedLog> {
  const survey = await surveyOf(request);
  const { source, cluster } = locate(survey, range);
  const { place } = cluster.clock;
  const { patterns: found, span } = logViewOf(source, range);
  const patterns = found.map((one) => ({
    ...one,
    first: one.first && place(one.first),
    last: one.last && place(one.last),
  }));
  const began = firstFailureOf(survey)?.at ?? Number.NaN;
  const buckets = span ? (began - place(span.from)) / span.bucketMs : 0;
  // Everything is new in a log that starts with the trouble.
  const onset = span && buckets >= 1 && buckets <= span.buckets ? began : undefined;
  return {
    patterns: patterns.map((one) => ({ ...one, isNew: onset !== undefined && (one.first ?? 0) > onset - SECOND })),
    span: span && { ...span, from: place(span.from) },
    onset,
  };
}

/** Some lines of a pattern, after the first `skip`. */
export async function patternLines(
  request: CaseRequest,
  range: Range,
  id: Pattern["id"],
  skip: number,
  most: number,
): Promise<Line[]> {
  const { source } = locate(await surveyOf(request), range);
  return logViewOf(source, range)
    .linesOf(id, skip, most)
    .map((line) => ({ source: source.name, line, text: linesOf(source).textOf(line).slice(0, LONGEST_SHOWN) }));
}
