import { isGivingUp } from "../../evidence/layouts/installer.ts";
import { isUnwell } from "../../cluster/health/health.ts";
import { isFailure, lastLineOf } from "../../cluster/logs.ts";
import type { ClusterModel, Log, Resource, TimeSpan } from "../../cluster/model.ts";
import { isOfPlatform } from "../../cluster/names.ts";
import { componentNamed } from "../../evidence/components.ts";
import { textAt } from "../../evidence/fields.ts";
import type { Passage } from "../../evidence/model.ts";
import type { Standing } from "./model.ts";
import { isOutlivedRetry, successfulRetryIn } from "./retries.ts";

const MINUTE = 60_000;
/** How long an error must have been absent to count as over: where its writer is well, and where nothing shows that. */
const QUIET = { well: 10 * MINUTE, otherwise: 30 * MINUTE };
/** An error goes on if it came this often, and last this shortly before the end: in time, or else in lines. */
const GOING_ON = { count: 5, within: 2 * MINUTE, whileLogging: MINUTE / 4, lastLines: 3 };
/** A program that wrote this many lines after an error did not end of it. */
const OUTLIVED_LINES = 1000;
export const SUCCESS =
  /\b(succe(ss|eded)\w*|synced|settled|acquired|established|connected|started|listening|serving|is (now )?(ready|healthy))\b/i;

/** One message or several alike, as they stand in their log. */
type Occurrence = { count: number; span?: TimeSpan; lastLine: number; isFatal: boolean; isError: boolean };

function occurrenceOf(passages: readonly Passage[], { clock }: ClusterModel): Occurrence {
  const spans = passages.flatMap((passage) => clock.spanOf(passage) ?? []);
  return {
    count: passages.reduce((sum, { count }) => sum + count, 0),
    span:
      spans.length === 0
        ? undefined
        : spans.reduce((a, b) => ({ ...a, first: Math.min(a.first, b.first), last: Math.max(a.last, b.last) })),
    lastLine: passages.reduce((last, passage) => Math.max(last, lastLineOf(passage)), 0),
    isFatal: passages.some(({ level }) => level === "fatal"),
    isError: passages.some((passage) => passage.level !== "warning" && isFailure(passage)),
  };
}

type Ending = { all: Occurrence; success: Occurrence; gaveUpAt?: number; retried: Passage[] };
const endings = new WeakMap<Log, Ending>();

function endingOf(log: Log, cluster: ClusterModel): Ending {
  let ending = endings.get(log);
  if (!ending) {
    const successes = log.passages.filter((passage) => !isFailure(passage) && SUCCESS.test(passage.text));
    ending = {
      all: occurrenceOf(log.passages, cluster),
      success: occurrenceOf(successes, cluster),
      gaveUpAt: log.passages.findLast(isGivingUp)?.line,
      retried: successfulRetryIn(log),
    };
    endings.set(log, ending);
  }
  return ending;
}

/** The usual gap between its repeats. */
const paceOf = ({ span, count }: Occurrence): number =>
  span && count > 1 ? (span.last - span.first) / (count - 1) : 0;

const hasStopped = (occurrence: Occurrence, until: number | undefined, quiet: number): boolean =>
  !!occurrence.span && until !== undefined && until - occurrence.span.last > Math.max(quiet, 3 * paceOf(occurrence));

/** The error of a chore that runs every few minutes has not stopped, but neither is it what is wrong now. */
function isPressing(occurrence: Occurrence, present: number | undefined): boolean {
  const since = (present ?? 0) - (occurrence.span?.last ?? Infinity);
  return since <= (paceOf(occurrence) <= GOING_ON.within ? GOING_ON.within : GOING_ON.whileLogging);
}

/** The log went on to a success, and for longer than the error would have kept away. */
function gaveWayToSuccess(occurrence: Occurrence, { all, success }: Ending): boolean {
  const { span, lastLine, count } = occurrence;
  if (!span || !success.span) return success.lastLine > lastLine && count < GOING_ON.count;
  return success.span.last > span.last && (count < 3 || hasStopped(occurrence, all.span?.last, MINUTE / 2));
}

/** The cluster's DNS starts last, once a node is ready and has a network. */
export const showsState = (cluster: ClusterModel): boolean =>
  cluster.all("Pod").length > 0 ||
  cluster.all("Container").length > 0 ||
  cluster.logs.some(({ owner }) => owner && componentNamed(owner.name) === "coredns");

/** The platform's own controllers retry and complain all day, and report real trouble through state. */
const isApplication = (owner: Resource | undefined): boolean =>
  !!owner && owner.kind !== "Node" && !(owner.namespace ? isOfPlatform(owner.namespace) : componentNamed(owner.name));

function standingInCapture(occurrence: Occurrence, log: Log, cluster: ClusterModel, isOnlyWitness: boolean): Standing {
  const ending = endingOf(log, cluster);
  const { owner } = log;
  // A time with no zone may be hours off, so it is compared with the capture's only where a container wrote it, in UTC.
  const present = occurrence.span?.slack && owner?.kind !== "Pod" ? ending.all.span?.last : cluster.clock.now;
  if (hasStopped(occurrence, present, QUIET.well) || gaveWayToSuccess(occurrence, ending)) return "past";
  const reachesTheEnd = occurrence.span
    ? isPressing(occurrence, present) && !hasStopped(occurrence, ending.all.span?.last, GOING_ON.whileLogging)
    : ending.all.lastLine - occurrence.lastLine <= GOING_ON.lastLines;
  const goesOn = occurrence.count >= GOING_ON.count && reachesTheEnd;
  if (!showsState(cluster)) {
    const isLastWord = occurrence.isError && occurrence.lastLine === ending.all.lastLine;
    return goesOn || (isLastWord && (occurrence.isFatal || !!occurrence.span)) ? "live" : "background";
  }
  return goesOn && occurrence.isError && (isOnlyWitness || isApplication(owner)) ? "live" : "background";
}

/** Judges the passages of one log that say the same thing. `isOnlyWitness`: they tell of a kind that no state is shown of. */
export function standingInLog(
  passages: readonly Passage[],
  log: Log,
  cluster: ClusterModel,
  isOnlyWitness = false,
): Standing {
  const occurrence = occurrenceOf(passages, cluster);
  const ending = endingOf(log, cluster);
  // An installer probes and retries all along. What it gave up on is in its last words.
  if (ending.gaveUpAt !== undefined) return occurrence.lastLine >= ending.gaveUpAt ? "live" : "background";
  const state = log.owner?.health.state;
  // A node that is Ready says little about any one of its programs.
  const isWell = (state === "healthy" || state === "suspended") && log.owner?.kind !== "Node";
  if (
    cluster.isCapture &&
    (state === "suspended" || ((isWell || !log.owner) && (log.isPrevious || log.owner?.health.reason === "Completed")))
  )
    return "past";
  if (cluster.isCapture && !isUnwell(log.owner)) return standingInCapture(occurrence, log, cluster, isOnlyWitness);
  if (log.isPrevious || (occurrence.isFatal && !isWell)) return "live";
  const hasEnded = cluster.isCapture && textAt(log.owner?.object?.fields, "status", "phase") === "Failed";
  if (hasEnded && ending.all.lastLine - occurrence.lastLine > OUTLIVED_LINES) return "past";
  if (ending.retried.some((one) => passages.includes(one))) return "past";
  if (isOutlivedRetry(passages, log)) return "background";
  // Nothing shows that the log was quiet between one excerpt and the next, which may even be another program's.
  const until = log.breaks.find((line) => line > occurrence.lastLine);
  const excerpt =
    until === undefined
      ? ending.all
      : occurrenceOf(
          log.passages.filter((one) => lastLineOf(one) < until),
          cluster,
        );
  const end = excerpt.span?.last;
  if (!isWell) return hasStopped(occurrence, end, QUIET.otherwise) ? "past" : "live";
  return hasStopped(occurrence, end, QUIET.well) || gaveWayToSuccess(occurrence, ending) ? "past" : "live";
}
