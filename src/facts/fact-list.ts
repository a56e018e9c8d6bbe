import type { Clock } from "../cluster/model.ts";
import type { Passage, Subject } from "../evidence/model.ts";
import { earlier, later } from "../evidence/moment.ts";
import type { FactDefinition } from "../knowledge/schema.ts";
import { agreed, groupBy } from "../evidence/group.ts";
import { isGivingUp } from "../evidence/layouts/installer.ts";
import { distinctLines, messageOf } from "./lines.ts";
import type { Fact, FoundFact, Values } from "./model.ts";
import { subjectKey } from "../cluster/revisions.ts";

const MOST_LINES = 6;
/** Our own kinds describe a setting or a file, not a thing that other facts could be about. */
const NOT_SUBJECTS = new Set([
  "Flags",
  "X509",
  "JWT",
  "Container",
  "ContainerdConfig",
  "Version",
  "Fragment",
  "Status",
]);
const CLUSTER_SCOPED = new Set(["Node", "APIService", "PersistentVolume", "StorageClass", "Namespace"]);

/** What a fact is about: the kind that it declares, else the object that it was found in, else the pod that it names. */
export function subjectOf(about: string | undefined, owner: Subject | undefined, values: Values): Subject | undefined {
  const named = (kind: string): Subject | undefined => {
    const name = values[kind.toLowerCase()];
    return name ? { kind, name, namespace: CLUSTER_SCOPED.has(kind) ? undefined : values.namespace } : undefined;
  };
  if (about && about !== owner?.kind) return named(about);
  if (!owner?.name || NOT_SUBJECTS.has(owner.kind)) return named(about ?? "Pod");
  return { kind: owner.kind, name: owner.name, namespace: owner.namespace };
}

function merge(instances: Fact[]): Fact {
  const [first, ...others] = instances as [Fact, ...Fact[]];
  if (others.length === 0) return first;
  const fact = { ...first, values: { ...first.values } };
  for (const other of others) {
    const lines = distinctLines([...fact.lines, ...other.lines]);
    for (const name in other.values) fact.values[name] ??= other.values[name] as string;
    if (lines.length > fact.lines.length) fact.count += other.count;
    // The last line stays, since it tells whether something that came later ended this.
    fact.lines = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), ...lines.slice(-1)] : lines;
    fact.first = earlier(fact.first, other.first);
    fact.last = later(fact.last, other.last);
    fact.exactness = Math.max(fact.exactness, other.exactness);
    fact.fatal ||= other.fatal;
    if (other.corrections) fact.corrections = [...(fact.corrections ?? []), ...other.corrections];
  }
  if (fact.lines.length >= MOST_LINES) fact.messages = instances.flatMap(({ lines }) => lines.map(messageOf));
  return fact;
}

/** A merged fact, with the messages that it came from. */
type Merged = { fact: Fact; passages: Passage[] };

/** By their times where both have comparable ones, and otherwise by their order in one source. */
function isLater(a: Merged, b: Merged, clock: Clock): boolean {
  const [lastOfA, lastOfB] = [a, b].map(({ fact }) => fact.lines.at(-1));
  const shareSource = !!lastOfA && lastOfA.source === lastOfB?.source;
  // An age counts from the moment of its own paste.
  const timeOf = ({ passages }: Merged): number =>
    passages
      .filter(({ last, first }) => shareSource || (last ?? first))
      .reduce((latest, passage) => Math.max(latest, clock.spanOf(passage)?.last ?? -Infinity), -Infinity);
  const [timeOfA, timeOfB] = [timeOf(a), timeOf(b)];
  if (Number.isFinite(timeOfA - timeOfB) && timeOfA !== timeOfB) return timeOfA > timeOfB;
  return shareSource && lastOfA.line > (lastOfB?.line ?? Infinity);
}

/** One container's or image's success says nothing of another's. An image may be named with or without its registry. */
const isAboutTheSame = ({ values: one }: Fact, { values: other }: Fact): boolean =>
  (!one.container || !other.container || one.container === other.container) &&
  (!one.image || !other.image || one.image.endsWith(other.image) || other.image.endsWith(one.image));

/** One fact for each observation, subject and source, with those that something later ended marked as history. */
export function mergeFacts(
  found: readonly FoundFact[],
  definitions: ReadonlyMap<string, FactDefinition>,
  clock: Clock,
): Fact[] {
  const keyOf = ({ id, subject }: Pick<Fact, "id" | "subject">): string =>
    `${id} ${subject ? subjectKey(subject) : ""}`;
  const alike = groupBy(
    found,
    ({ fact }) => `${keyOf(fact)} ${!!fact.history} ${!!fact.background} ${fact.lines[0]?.source}`,
  );
  const merged = [...alike.values()].map((group) => ({
    fact: merge(group.map(({ fact }) => fact)),
    passages: group.flatMap(({ passage }) => passage ?? []),
  }));
  const endings = new Set([...definitions.values()].flatMap(({ endedBy = [] }) => endedBy));
  const successes = found.filter(({ fact }) => endings.has(fact.id));
  const bySubject = groupBy(successes, ({ fact }) => keyOf(fact));
  const bySource = groupBy(successes, ({ fact }) => `${fact.id} ${fact.lines[0]?.source}`);
  // A failure that names nothing is taken to be about what its source names, if that is one thing.
  const ofOnlySubject = new Map(
    [...bySource].filter(([, inSource]) =>
      agreed(inSource.map(({ fact }) => fact.subject && subjectKey(fact.subject))),
    ),
  );
  const successesFor = (id: string, failure: Fact): (FoundFact[] | undefined)[] => [
    failure.subject
      ? bySubject.get(keyOf({ id, subject: failure.subject }))
      : ofOnlySubject.get(`${id} ${failure.lines[0]?.source}`),
    bySubject.get(keyOf({ id })),
  ];
  const isEnded = (failure: Merged): boolean =>
    (definitions.get(failure.fact.id)?.endedBy ?? []).some((id) =>
      successesFor(id, failure.fact).some((alike) =>
        alike?.some(
          ({ fact, passage }) =>
            isAboutTheSame(fact, failure.fact) && isLater({ fact, passages: passage ? [passage] : [] }, failure, clock),
        ),
      ),
    );
  const ended = new Set(merged.filter(isEnded).map(({ fact }) => fact));
  // A message that is over is over for every fact that it gave.
  const over = new Map([...ended].flatMap(({ lines, last }) => lines.map((line) => [messageOf(line), last] as const)));
  // Where line breaks were lost, a later message shares the line of one that is over.
  const isOver = ({ lines, last }: Fact): boolean =>
    lines.length > 0 &&
    lines
      .map(messageOf)
      .every((message) => over.has(message) && (last?.ms ?? 0) <= (over.get(message)?.ms ?? Infinity));
  return merged.map(({ fact, passages }) =>
    ended.has(fact) || (isOver(fact) && !passages.some(isGivingUp)) ? { ...fact, history: true } : fact,
  );
}
