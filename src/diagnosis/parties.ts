import { programNamedBy } from "../cluster/names.ts";
import { agreed } from "../evidence/group.ts";
import type { Fact } from "../facts/model.ts";
import type { Reach } from "../knowledge/schema.ts";
import { factsOf } from "./candidates.ts";
import type { Catalog } from "./catalog.ts";
import { leadOf, type Inquiry } from "./inquiry.ts";
import type { Scored } from "./score.ts";
import type { Unit } from "./units.ts";

/** What is asked of a troubled unit, to tell whose work its trouble is. */
export type Party = {
  /** Of its inquiry, among those given. */
  place: number;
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

const LACKS_SECRET = "container.config-missing";

export function partiesOf(inquiries: readonly Inquiry[], catalog: Catalog): Party[] {
  const factsOfEach = inquiries.map((inquiry) => factsOf(leadOf(inquiry)?.matches ?? []));
  const uses = new Map<Fact, number>();
  for (const fact of factsOfEach.flat()) uses.set(fact, (uses.get(fact) ?? 0) + 1);
  return inquiries.map((inquiry, at) => {
    const [lead, facts] = [leadOf(inquiry), factsOfEach[at] as Fact[]];
    const { id = "", leadsOn } = lead?.cause ?? {};
    const shared = catalog.sharedBy(id);
    return {
      place: at,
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
