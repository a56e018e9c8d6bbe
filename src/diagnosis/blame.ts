import { programNamedBy } from "../cluster/names.ts";
import { agreed, differ } from "../evidence/group.ts";
import type { Fact } from "../facts/model.ts";
import type { Reach } from "../knowledge/schema.ts";
import { factsOf, isFinal, isMessenger } from "./candidates.ts";
import { isOrNarrows, leavesOf, type Catalog } from "./catalog.ts";
import { leadOf, type Inquiry } from "./inquiry.ts";
import { comesOf } from "./rank.ts";
import type { Scored } from "./score.ts";
import { dependsOn, onlyComplains, type Unit, type Units } from "./units.ts";

/** What is asked of a troubled unit. An outage has thousands, and each is asked about each other. */
type Party = {
  inquiry: Inquiry;
  unit: Unit;
  isError: boolean;
  lead: Scored | undefined;
  reach: Reach;
  /** The facts of its lead that another unit's lead rests on too. */
  commonFacts: Fact[];
  /** What its lead names as at fault, where many workloads may use that one thing. */
  thing: string | undefined;
  /** The one pod whose failing is all that its lead says, as a node's network does of its plugin's. */
  pointsAt: string | undefined;
  /** Its lead is the last word, and no echo of trouble elsewhere. */
  isOrigin: boolean;
  missingSecrets: Fact[];
  /** Its name is that of a database or a broker. */
  isServer: boolean;
};

const WAITING = ["pod.crash-looping", "pod.not-ready", "pod.restarted"];
const LACKS_SECRET = "container.config-missing";

function partiesOf(inquiries: readonly Inquiry[], catalog: Catalog): Party[] {
  const factsOfEach = inquiries.map((inquiry) => factsOf(leadOf(inquiry)?.matches ?? []));
  const uses = new Map<Fact, number>();
  for (const fact of factsOfEach.flat()) uses.set(fact, (uses.get(fact) ?? 0) + 1);
  return inquiries.map((inquiry, at) => {
    const [lead, facts] = [leadOf(inquiry), factsOfEach[at] as Fact[]];
    const { id = "", leadsOn } = lead?.cause ?? {};
    const shared = catalog.sharedBy(id);
    return {
      inquiry,
      unit: inquiry.scope.unit,
      isError: inquiry.severity === "error",
      lead,
      reach: catalog.reachOf(id),
      commonFacts: facts.filter((fact) => uses.get(fact) !== 1),
      thing: shared && facts.find(({ values }) => values[shared])?.values[shared],
      pointsAt: (leadsOn && agreed(facts.map(({ values }) => values.pod ?? ""))) || undefined,
      isOrigin: !!lead && !leadsOn && !catalog.comesFromElsewhere(id),
      isServer: Object.hasOwn(
        catalog.knowledge.tables.serverNames,
        programNamedBy(inquiry.scope.unit.subject?.name ?? ""),
      ),
      missingSecrets: id === LACKS_SECRET ? facts.filter(({ values }) => values.secret) : [],
    };
  });
}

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

/** Decides whether one unit's trouble is the work of another's. */
export class Blame {
  private readonly parties: Party[];
  private readonly byInquiry: Map<Inquiry, Party>;

  constructor(
    inquiries: readonly Inquiry[],
    private readonly units: Units,
    private readonly catalog: Catalog,
  ) {
    this.parties = partiesOf(inquiries, catalog);
    this.byInquiry = new Map(this.parties.map((party) => [party.inquiry, party]));
  }

  /** The first inquiry, in the order in which they were given, whose trouble is to blame and that may be taken. */
  firstRootOf(inquiry: Inquiry, mayTake: (root: Inquiry) => boolean): Inquiry | undefined {
    const party = this.byInquiry.get(inquiry) as Party;
    return this.parties.find((root) => this.isWorkOf(party, root) && mayTake(root.inquiry))?.inquiry;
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

  private isLinked(party: Party, root: Party): boolean {
    const { lead, unit: from } = root;
    const { lead: theirs, unit: to } = party;
    if (lead) {
      const isReached = this.reaches(root, to);
      if (theirs && (isReached || isShared(root, party)) && isOrNarrows(lead.cause.id, theirs.cause.id)) return true;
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
