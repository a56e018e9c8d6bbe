import { familyOf } from "../cluster/names.ts";
import { groupBy } from "../evidence/group.ts";
import { isComplaint } from "../evidence/messages/complaint.ts";
import { isSentence } from "../evidence/messages/prose.ts";
import type { Passage, Source } from "../evidence/model.ts";
import { quotePassage } from "./lines.ts";
import type { UnexplainedError } from "./model.ts";

const MOST_ERRORS = 30;
/** Components log many failures at the info level, and some Normal events are named for one. */
export const REPORTS_FAILURE = /\berr(?:or)?"?[=:] ?"(?!"|<nil>)|^Failed\w+: /;

/** A warning counts only where it tells of a failure, and not of something deprecated or left at its default. */
function severityOf({ kind, level, text }: Passage): UnexplainedError["severity"] | undefined {
  if (kind === "command" || kind === "prose" || kind === "guess") return undefined;
  if (level === "error" || level === "fatal") return "error";
  if (level === "warning") return kind === "event" || isComplaint(text) ? "warning" : undefined;
  if (level === "info") return REPORTS_FAILURE.test(text) ? "warning" : undefined;
  return kind !== "status" && isComplaint(text) ? "error" : undefined;
}

/** Repeats of an error differ in their times, addresses and generated names. */
export const patternOf = ({ subject, text }: Passage): string =>
  `${subject && familyOf(subject.name)} ${text.slice(0, 300).replace(/(?<!\S)[^\s\d]*\d\S*/g, "")}`;

/** Complaints that no fact or harmless entry accounts for, the gravest and then the commonest first. */
export function findUnexplained(
  sources: readonly Source[],
  isAccountedFor: (passage: Passage) => boolean,
): { errors: UnexplainedError[]; searchText: string } {
  const found = sources.flatMap((source) =>
    source.passages.flatMap((passage) => {
      const severity = severityOf(passage);
      return severity && !isAccountedFor(passage) ? { source, passage, severity } : [];
    }),
  );
  const weight = ({ passage, severity }: (typeof found)[number]): number =>
    passage.level === "fatal" ? 3 : severity === "error" ? 1 + Number(passage.level === "error") : 0;
  const gravest = [...groupBy(found, ({ passage, severity }) => `${severity} ${patternOf(passage)}`).values()]
    .flatMap((alike) =>
      alike[0] ? { ...alike[0], count: alike.reduce((sum, one) => sum + one.passage.count, 0) } : [],
    )
    .sort((a, b) => weight(b) - weight(a) || b.count - a.count)
    .slice(0, MOST_ERRORS);
  const sentences = sources.flatMap(({ passages }) =>
    passages.filter((passage) => isSentence(passage) && (passage.kind !== "output" || !isAccountedFor(passage))),
  );
  return {
    errors: gravest.map(({ source, passage, severity, count }) => ({
      line: quotePassage(source, passage),
      severity,
      count,
    })),
    searchText: [...gravest.map(({ passage }) => passage), ...sentences.slice(0, MOST_ERRORS)]
      .map(({ text }) => text.slice(0, 600))
      .join("\n"),
  };
}
