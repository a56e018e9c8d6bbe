import { familyOf } from "../cluster/names.ts";
import { WORKLOAD_KINDS } from "../cluster/pod-spec.ts";
import { subjectKey } from "../cluster/revisions.ts";
import { agreed, differ, groupBy } from "../evidence/group.ts";
import { remembered } from "../evidence/remembered.ts";
import type { Subject } from "../evidence/model.ts";
import type { Analysis, Fact, ResourceSummary } from "../facts/model.ts";

/** One thing that can be in trouble, with its parts: a workload with its pods and claims, a node, a Service. */
export type Unit = {
  key: string;
  /** Undefined for the case itself, which has the facts that name no subject. */
  subject?: Subject;
  facts: Fact[];
  summaries: ResourceSummary[];
  dependsOn: Set<Unit>;
  dependents: Unit[];
  /** Its kind, with one word for all that make pods. */
  family: string;
  /** Those of its parts, and of the nodes that they run on. */
  names: Set<string>;
  nodes: Set<string>;
};

export const dependsOn = (unit: Unit, other: Unit): boolean => unit.dependsOn.size > 0 && unit.dependsOn.has(other);

/** A workload that is ready, and whose trouble shows in its log alone. */
export const onlyComplains = ({ subject, summaries }: Unit): boolean =>
  subject?.kind !== "Service" &&
  summaries.some(({ health }) => health === "healthy") &&
  summaries.every(({ health }) => health !== "degraded");

const familyOfKind = (kind: string): string => (kind === "Pod" || WORKLOAD_KINDS.includes(kind) ? "" : kind);

const unitOf = (key: string, subject: Subject | undefined, summaries: ResourceSummary[]): Unit => ({
  key,
  subject,
  facts: [],
  summaries,
  dependsOn: new Set(),
  dependents: [],
  family: familyOfKind(subject?.kind ?? "Case"),
  names: new Set(summaries.map((summary) => summary.subject.name)),
  nodes: new Set(summaries.flatMap(({ node }) => node ?? [])),
});

/** A link of format 1 names a pod's workload only as `deployment/web`. */
function wholeOf({ subject, partOf, workload }: ResourceSummary): Subject {
  const [word, name] = workload?.split("/") ?? [];
  const kind = WORKLOAD_KINDS.find((one) => one.toLowerCase() === word);
  return partOf ?? (kind && name ? { ...subject, kind, name } : subject);
}

/** Pods whose workload is not shown belong together by their names. */
const nameOf = (whole: Subject): string =>
  `${whole.cluster ?? ""}/${familyOfKind(whole.kind)}/${whole.kind === "Pod" ? familyOf(whole.name) : whole.name}`;

/** Sorts the subjects of a case into units, and tells which of them can have to do with each other. */
export class Units {
  readonly ofCase = unitOf("", undefined, []);
  readonly all: Unit[];
  private readonly bySubject = new Map<string, { unit: Unit; summary: ResourceSummary }>();
  /** Joins ask about each subject hundreds of times. */
  private readonly asked = new Map<Subject, { unit: Unit; summary: ResourceSummary }>();
  private readonly byFamily: Map<string, Map<string, Unit[]>>;
  readonly isCapture: boolean;

  constructor({ facts, resources, isCapture = false }: Analysis) {
    this.isCapture = isCapture;
    const stated = new Map(resources.map((summary) => [subjectKey(summary.subject), summary]));
    const subjects = new Map(
      facts.flatMap(({ subject }) => (subject ? [[subjectKey(subject), subject] as const] : [])),
    );
    const summaries = [...subjects]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, subject]) => stated.get(key) ?? { subject });
    this.all = [...groupBy(summaries, (summary) => nameOf(wholeOf(summary)))].flatMap(([name, named]) => {
      const only = agreed(named.map(({ subject }) => subject.namespace ?? undefined));
      return [...groupBy(named, (summary) => wholeOf(summary).namespace ?? only)].map(([namespace, members]) =>
        this.add(`${name}/${namespace ?? ""}`, members),
      );
    });
    const byNamespace = (units: Unit[]): Map<string, Unit[]> =>
      groupBy(units, ({ subject }) => subject?.namespace ?? "");
    this.byFamily = new Map(
      [...groupBy(this.all, ({ family }) => family)].map(([family, units]) => [family, byNamespace(units)]),
    );
    const byKey = new Map(this.all.map((unit) => [unit.key, unit]));
    const keyOf = remembered((needed: Subject) => `${nameOf(needed)}/${needed.namespace ?? ""}`);
    for (const unit of this.all) {
      // The parts of a unit share one list.
      for (const needed of [...new Set(unit.summaries.map((summary) => summary.dependsOn ?? []))].flat()) {
        const other = byKey.get(keyOf(needed));
        if (!other || other === unit || unit.dependsOn.has(other)) continue;
        unit.dependsOn.add(other);
        other.dependents.push(unit);
      }
    }
    for (const fact of facts) this.of(fact).facts.push(fact);
  }

  private add(key: string, summaries: ResourceSummary[]): Unit {
    const wholes = summaries.map(wholeOf);
    const unwell = summaries.findIndex(({ health }) => health === "degraded");
    const subject = wholes.find(({ kind }) => kind !== "Pod") ?? wholes[unwell] ?? wholes[0];
    const unit = unitOf(key, subject, summaries);
    for (const summary of summaries) this.bySubject.set(subjectKey(summary.subject), { unit, summary });
    return unit;
  }

  private lookUp(subject: Subject): { unit: Unit; summary: ResourceSummary } {
    let found = this.asked.get(subject);
    if (!found)
      this.asked.set(
        subject,
        (found = this.bySubject.get(subjectKey(subject)) ?? { unit: this.ofCase, summary: { subject } }),
      );
    return found;
  }

  of({ subject }: Pick<Fact, "subject">): Unit {
    return subject ? this.lookUp(subject).unit : this.ofCase;
  }

  summaryOf(subject: Subject): ResourceSummary {
    return this.lookUp(subject).summary;
  }

  /** False only where the evidence shows that two units are unrelated. */
  mayRelate(a: Unit, b: Unit): boolean {
    const { subject: one } = a;
    const { subject: other } = b;
    if (a === b || !one || !other) return true;
    // What a workload calls has its own troubles, which become one incident with it but prove nothing about it.
    if (a.family === b.family || differ(one.cluster, other.cluster)) return false;
    if (dependsOn(a, b) || dependsOn(b, a)) return true;
    if (differ(one.namespace, other.namespace)) return false;
    if (one.kind === "Node" || other.kind === "Node") return this.mayShareNode(a, b);
    return !this.isCapture;
  }

  /** The others that it may relate to, in no order. An outage has too many units to try each with each. */
  relatedTo(unit: Unit): Unit[] {
    if (!unit.subject) return this.all;
    const { namespace } = unit.subject;
    const placed = [...this.byFamily].flatMap(([family, byNamespace]) => {
      if (family === unit.family || (this.isCapture && family !== "Node" && unit.family !== "Node")) return [];
      return (namespace ? [namespace, ""] : [...byNamespace.keys()]).flatMap((one) => byNamespace.get(one) ?? []);
    });
    const tried = [this.ofCase, ...unit.dependsOn, ...unit.dependents, ...placed];
    return [...new Set(tried.filter((other) => this.mayRelate(unit, other)))];
  }

  mayShareNode(a: Unit, b: Unit): boolean {
    if (a.nodes.size > b.nodes.size) return this.mayShareNode(b, a);
    for (const node of a.nodes) if (b.nodes.has(node)) return true;
    return a.nodes.size === 0;
  }

  /** False only where the evidence shows that two facts are about unrelated things. */
  mayCombine(a: Fact, b: Fact): boolean {
    if (!a.subject || !b.subject) return true;
    const [one, other] = [this.lookUp(a.subject), this.lookUp(b.subject)];
    if (one.unit === other.unit) return true;
    return !differ(one.summary.node, other.summary.node) && this.mayRelate(one.unit, other.unit);
  }
}
