import { differ, groupBy, indexBy } from "../evidence/group.ts";
import { isFinal, isMessenger } from "./candidates.ts";
import { isOrNarrows, leavesOf, type Catalog } from "./catalog.ts";
import type { Inquiry } from "./inquiry.ts";
import { partiesOf, type Party } from "./parties.ts";
import { comesOf } from "./rank.ts";
import { restsOnRemark, type Scored } from "./score.ts";
import { dependsOn, onlyComplains, type Unit, type Units } from "./units.ts";

const WAITING = ["pod.crash-looping", "pod.not-ready", "pod.restarted"];

/** One fault that shows in both: by the same lines, or by the thing that it names. */
function isShared(root: Party, other: Party): boolean {
  if (root.commonFacts.some((fact) => other.commonFacts.includes(fact))) return true;
  const areNodes = root.unit.family === "Node" && other.unit.family === "Node";
  const isOneThing = areNodes || (root.thing !== undefined && root.thing === other.thing);
  return isOneThing && !differ(root.unit.subject?.cluster, other.unit.subject?.cluster);
}

/** Charts make a webhook's certificate in a Job that is named after its Secret, as `web-admission-create` is. */
const waitsForJob = ({ missingSecrets }: Party, { subject }: Unit): boolean =>
  missingSecrets.length > 0 &&
  (subject?.kind === "Job" || subject?.kind === "Pod") &&
  missingSecrets.some(
    ({ values: { secret, namespace } }) =>
      subject.name.startsWith(`${secret}-create`) && !differ(namespace, subject.namespace),
  );

/** It fails to start or to become ready, and shows no reason of its own. */
const mayWait = ({ lead, inquiry: { symptoms } }: Party): boolean =>
  lead ? isMessenger(lead.cause, lead.confidence) : symptoms.every(({ symptom }) => WAITING.includes(symptom.id));

/** With no fault of its own to show, a unit's trouble is put down to that of what it depends on. */
const follows = ({ isOrigin, unit, lead }: Party): boolean => !isOrigin || (onlyComplains(unit) && !isFinal(lead));

const inOrder = (a: Party, b: Party): number => a.place - b.place;

/** The same cause as another's, or a narrower one. */
const coversLeadOf = ({ lead: theirs }: Party, lead: Scored): boolean =>
  !!theirs && isOrNarrows(lead.cause.id, theirs.cause.id);

/** What a party has that others may be linked to it by, wherever they are. */
const handlesOf = ({ lead, commonFacts, thing, unit, isOrigin, isServer }: Party): unknown[] => [
  ...commonFacts,
  ...(lead && thing !== undefined ? [`thing ${thing}`] : []),
  ...(lead && unit.family === "Node" ? ["node"] : []),
  ...(isOrigin ? Array.from(unit.names, (name) => `name ${name}`) : []),
  ...(unit.subject?.name.includes("-create") ? ["job"] : []),
  ...(isServer ? ["server"] : []),
];

const handlesSoughtBy = ({ commonFacts, thing, unit, pointsAt, missingSecrets }: Party): unknown[] => [
  ...commonFacts,
  `thing ${thing}`,
  unit.family === "Node" && "node",
  `name ${pointsAt}`,
  missingSecrets.length > 0 && "job",
  "server",
];

/** Decides whether one unit's trouble is the work of another's. */
export class Blame {
  private readonly byUnit: Map<Unit, Party>;
  private readonly byHandle: Map<unknown, Party[]>;
  /** Those whose lead reaches past its own workload, by all that tells what it explains. */
  private readonly farReaching: Party[][];

  constructor(
    inquiries: readonly Inquiry[],
    private readonly units: Units,
    private readonly catalog: Catalog,
  ) {
    const parties = partiesOf(inquiries, catalog);
    this.byUnit = new Map(parties.map((party) => [party.unit, party]));
    this.byHandle = indexBy(parties, handlesOf);
    const sortOf = (lead: Scored): string => `${lead.cause.id} ${lead.severity} ${restsOnRemark(lead, catalog)}`;
    const reaching = parties.filter(({ lead, reach }) => lead && reach !== "workload");
    this.farReaching = [...groupBy(reaching, ({ lead }) => sortOf(lead as Scored)).values()];
  }

  /** Lists, each in order, that hold all that a party may be linked to. An outage has too many to try each with each. */
  private suspectsOf(party: Party): Party[][] {
    const { unit } = party;
    const near = [...this.units.relatedTo(unit), ...unit.dependsOn].flatMap((one) => this.byUnit.get(one) ?? []);
    const mayCause = (lead: Scored): boolean => coversLeadOf(party, lead) || this.explains(lead, party);
    return [
      near.sort(inOrder),
      ...handlesSoughtBy(party).map((handle) => this.byHandle.get(handle) ?? []),
      ...this.farReaching.filter(([first]) => mayCause(first?.lead as Scored)),
    ];
  }

  /** The first inquiry, in the order in which they were given, whose trouble is to blame and that may be taken. */
  firstRootOf({ scope }: Inquiry, mayTake: (root: Inquiry) => boolean): Inquiry | undefined {
    const party = this.byUnit.get(scope.unit) as Party;
    const isRoot = (root: Party): boolean => this.isWorkOf(party, root) && mayTake(root.inquiry);
    const firsts = this.suspectsOf(party).flatMap((suspects) => suspects.find(isRoot) ?? []);
    return firsts.sort(inOrder)[0]?.inquiry;
  }

  private reaches({ reach, unit: from }: Party, to: Unit): boolean {
    if (differ(from.subject?.cluster, to.subject?.cluster)) return false;
    if (reach === "cluster" || dependsOn(to, from)) return true;
    if (reach === "namespace") return !differ(from.subject?.namespace, to.subject?.namespace);
    return reach === "node" ? this.units.mayShareNode(from, to) : this.units.mayRelate(from, to);
  }

  private explains(lead: Scored, { inquiry: { symptoms, severity, ruledOut }, lead: theirs }: Party): boolean {
    if (theirs) return comesOf(theirs, lead, this.catalog);
    const gravest = symptoms.filter((one) => one.severity === severity);
    const isLeaf = (symptom: string): boolean =>
      [...leavesOf(this.catalog, symptom)].some((leaf) => isOrNarrows(lead.cause.id, leaf));
    const isRuledOut = ruledOut.some(({ id }) => id === lead.cause.id);
    return !isRuledOut && gravest.some(({ symptom: { id } }) => lead.cause.explains.includes(id) || isLeaf(id));
  }

  /** A table of pods does not show who calls whom. Those beside a database that is down mostly wait for it. */
  private waitsForServer(party: Party, { isServer, isError, unit: { subject, family } }: Party): boolean {
    if (!isServer || !isError || party.isServer || this.units.isCapture || family !== party.unit.family) return false;
    const { namespace, cluster } = party.unit.subject ?? {};
    return !differ(subject?.namespace, namespace) && !differ(subject?.cluster, cluster) && mayWait(party);
  }

  /** A new way to be linked needs a list in `suspectsOf` too. */
  private isLinked(party: Party, root: Party): boolean {
    const { lead, unit: from } = root;
    const { lead: theirs, unit: to } = party;
    if (lead) {
      const isReached = this.reaches(root, to);
      if (coversLeadOf(party, lead) && (isReached || isShared(root, party))) return true;
      if (isReached && this.explains(lead, party)) return true;
    }
    if (party.pointsAt && root.isOrigin && from.names.has(party.pointsAt)) return true;
    if (from !== to && waitsForJob(party, from)) return true;
    if (this.waitsForServer(party, root)) return true;
    if (dependsOn(to, from)) return follows(party);
    // Two symptoms that nothing explains, of things that may be one and the same.
    return !lead && !theirs && this.units.mayRelate(from, to);
  }

  /** A warning leads an error only if it explains it. */
  private isWorkOf(party: Party, root: Party): boolean {
    if (!this.isLinked(party, root)) return false;
    return root.isError || !party.isError || (!!root.lead && this.explains(root.lead, party));
  }
}
