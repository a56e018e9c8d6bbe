import { lastLineOf } from "../../cluster/logs.ts";
import { groupBy } from "../../evidence/group.ts";
import { GIVES_UP, isComplaint } from "../../evidence/messages/complaint.ts";
import { isSourceCode } from "../../evidence/messages/failure-chain.ts";
import type { Passage } from "../../evidence/model.ts";
import { patternOf } from "../unexplained.ts";
import { ANNOUNCES_END, CRASH, failureOf, type Failure, type FindShape, type Position } from "./failure.ts";
import { NO_SHAPE } from "./marks.ts";
import { MECHANISM_RANK, PLAIN_RANK } from "./shape.ts";
import { isOwnSentence, isProgramSpeaking } from "./voice.ts";

// Which messages of a log are worth judging, and in what order its failures stand.

/** `alike` are the messages of its log that say the same. */
export type IsLive = (passage: Passage, alike: readonly Passage[]) => boolean;

/** A program says a few more things as it shuts down. */
const PARTING_MESSAGES = 4;
const MOST_READ = 40;

const CARRIES_ERROR =
  /\berr(?:or|msg)?"?[=:] ?"(?!"|<nil>)|\b(?:due to|[Cc]aused by:?|failed:|with)\s+[\w.]*[a-z](?:Error|Exception): \S/;
const TELLS_OF_FAILURE = /\b(?:[Ff]ailed to|[Uu]nable to|[Cc]ould not|[Cc]annot) \w[^:]{0,200}: \S/;
const endOf = (passage: Passage): number => Math.max(lastLineOf(passage), passage.endLine);
/** A tool that ends its remark so has dealt with what it found. */
const DEALT_WITH =
  /[,.;] (?:[Ss]kipping|[Ii]gnoring|[Cc]ontinuing|[Nn]othing to do|[Uu]sing (?:the )?defaults?|[Dd]efaulting to)(?: \w+){0,2}[.!]*$/;
const isRoutine = ({ level, text }: Passage): boolean =>
  level
    ? level === "info" && !CARRIES_ERROR.test(text) && !TELLS_OF_FAILURE.test(text)
    : DEALT_WITH.test(text.slice(-60)) && !isComplaint(text);

/** A tool in a start script complains, as `realpath` does of a path, and the script logs on as usual. */
const isPassedOver = ({ kind, level, text, endLine }: Passage, next: Passage | undefined): boolean =>
  kind === "output" && !level && /^[a-z]+: [^=]*$/.test(text) && next?.level === "info" && next.line === endLine + 1;

/** A program that complains and crashes has gone on without what it lacked. One that ends in words of no kind has often just warned of why. */
function isTrigger({ passage, shape }: Failure, end: Failure): boolean {
  if (end.shape.fact === CRASH) return passage.level !== "warning" && shape.fact !== CRASH && shape.rank >= PLAIN_RANK;
  return end.shape.fact === NO_SHAPE && end.gravity === "fatal" && shape.rank >= MECHANISM_RANK;
}

function withTriggerFirst(failures: Failure[]): Failure[] {
  const [end] = failures;
  const trigger = failures.find((one) => end && endOf(one.passage) + 1 === end.passage.line && isTrigger(one, end));
  if (!end || !trigger) return failures;
  return [{ ...trigger, gravity: end.gravity, weight: end.weight }, ...failures.filter((one) => one !== trigger)];
}

/** The failures of one log, the one that matters most first. Among equals that is the first of a cascade. */
export function failuresIn(log: readonly Passage[], isLive: IsLive, findShape: FindShape): Failure[] {
  const routineEnds = log.filter(isRoutine).map(endOf);
  const wentOnUntil = routineEnds.sort((a, b) => b - a)[PARTING_MESSAGES] ?? 0;
  const announced = new Set(
    log.filter(
      ({ text }, index) =>
        ANNOUNCES_END.test(log[index - 1]?.text ?? "") ||
        (GIVES_UP.test(log[index + 1]?.text ?? "") && isComplaint(text)),
    ),
  );
  const spoken = log.filter(
    (one, index) =>
      !isRoutine(one) &&
      !isPassedOver(one, log[index + 1]) &&
      (announced.has(one) || isProgramSpeaking(one) || isOwnSentence(one, index, log)) &&
      !isSourceCode(one.text, log[index - 1]?.text),
  );
  const candidates = [...groupBy(spoken, patternOf).values()]
    .flatMap((alike) => alike.findLast((one) => isLive(one, alike)) ?? [])
    .sort((a, b) => Number(!!a.level) - Number(!!b.level) || endOf(a) - endOf(b))
    .filter((_, index, { length }) => index < MOST_READ / 2 || index >= length - MOST_READ);
  const end = log.reduce((last, one) => Math.max(last, endOf(one)), 0);
  const lastError = candidates.findLast(
    ({ kind, level }) => kind === "log" && (level === "error" || level === "fatal"),
  );
  const positionOf = (one: Passage): Position => ({
    isLast: endOf(one) >= wentOnUntil,
    isLastWord: endOf(one) >= end,
    isAnnounced: announced.has(one),
    isBeforeError: !!lastError && lastError.line > endOf(one),
    followsError: !!lastError && one.line === lastError.endLine + 1,
  });
  return withTriggerFirst(
    candidates
      .flatMap((one) => failureOf(one, positionOf(one), findShape) ?? [])
      .filter(
        ({ passage, shape }) => shape.rank >= MECHANISM_RANK || announced.has(passage) || isProgramSpeaking(passage),
      )
      .sort((a, b) => b.weight - a.weight || a.passage.line - b.passage.line),
  );
}
