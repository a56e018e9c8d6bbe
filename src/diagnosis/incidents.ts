import type { Fact } from "../facts/model.ts";
import type { Catalog } from "./catalog.ts";
import { isBlank, isIncidentOf, progressOf } from "./choices.ts";
import { fitTo } from "./focus.ts";
import { gravestFirst, groupIntoIncidents, type Group } from "./grouping.ts";
import { incidentOf } from "./incident.ts";
import { inquire, type Inquiry, type Scope } from "./inquiry.ts";
import type { CaseContext } from "./known-facts.ts";
import { noProgress, type Choices, type Incident, type IncidentChoices } from "./model.ts";
import type { Unit } from "./units.ts";

/** With more troubled units than this, the words of a ticket cannot be about each of them. */
const MOST_UNITS_IN_WORDS = 5;

/** The live incidents, worst first. Where there is none, `quiet` has whatever is still worth asking or guessing. */
export type Incidents = { incidents: Incident[]; quiet?: Incident };

const present = (facts: readonly Fact[]): Fact[] => facts.filter(({ history }) => !history);

function scopesOf({ analysis, units }: CaseContext, catalog: Catalog): Scope[] {
  const isSuspect = ({ facts }: Unit): boolean =>
    facts.some((fact) => !fact.history && !fact.background && catalog.signs.has(fact.id));
  const suspects = units.all.filter(isSuspect);
  // With one suspect, whatever names no subject is taken to be about it.
  if (suspects.length < 2 && !analysis.isCapture)
    return [{ unit: units.ofCase, own: present(analysis.facts), related: [], heedsWords: true }];
  const places = new Map([units.ofCase, ...units.all].map((unit, at) => [unit, at]));
  const inOrder = (a: Unit, b: Unit): number => (places.get(a) as number) - (places.get(b) as number);
  return [...suspects, units.ofCase].map((unit) => ({
    unit,
    own: present(unit.facts),
    related: units
      .relatedTo(unit)
      .toSorted(inOrder)
      .flatMap(({ facts }) => present(facts)),
    heedsWords:
      !analysis.isCapture && (unit === units.ofCase ? suspects.length === 0 : suspects.length <= MOST_UNITS_IN_WORDS),
  }));
}

/** Where no incident was chosen, answers and steps belong to the first whose trees or causes they name. */
function claims({ trees, causes }: Incident, { answers, dismissed, didNotHelp, done }: IncidentChoices): boolean {
  const named = [...dismissed, ...didNotHelp, ...done, ...answers.map(({ question }) => question)].map(
    (id) => id.split("/")[0],
  );
  return trees.some(({ symptom }) => named.includes(symptom)) || causes.some(({ id }) => named.includes(id));
}

export function findIncidents(context: CaseContext, choices: Choices, catalog: Catalog): Incidents {
  const ask = (scope: Scope, progress: IncidentChoices): Inquiry =>
    inquire(scope, context, { ...choices, ...progress, symptoms: scope.unit.subject ? [] : choices.symptoms }, catalog);
  const describe = (group: Group, progress: IncidentChoices): Incident =>
    incidentOf(group, context, { ...choices, ...progress }, catalog);
  const alone = (scope: Scope): Incidents => {
    const inquiry = ask(scope, progressOf(choices));
    const incident = describe([inquiry], progressOf(choices));
    return inquiry.severity === "info" ? { incidents: [], quiet: incident } : { incidents: [incident] };
  };

  const scopes = scopesOf(context, catalog);
  if (scopes.length === 1) return alone(scopes[0] as Scope);
  const inquiries = scopes.map((scope) => ask(scope, noProgress()));
  const troubled = inquiries.filter(({ severity }) => severity !== "info");
  if (troubled.length === 0) return alone((inquiries.toSorted(gravestFirst)[0] as Inquiry).scope);

  const fit = fitTo(choices.focus ?? { text: context.analysis.complaint }, catalog);
  const isPicked = (group: Group): number =>
    Number(group.some(({ symptoms }) => symptoms.some(({ symptom }) => choices.symptoms.includes(symptom.id))));
  const found = groupIntoIncidents(troubled, context.units, catalog)
    .map((group) => ({ group, incident: describe(group, noProgress()), fit: fit(group) }))
    .sort((a, b) => isPicked(b.group) - isPicked(a.group) || b.fit - a.fit);
  const { incident: pinned } = choices;
  const chosen =
    found.find(({ incident }) => pinned && isIncidentOf(incident, pinned)) ??
    found.find(({ incident }) => claims(incident, choices)) ??
    found[0];
  return {
    incidents: found
      .toSorted((a, b) => Number(b === chosen) - Number(a === chosen))
      .map((one) => {
        const progress =
          one === chosen ? choices : choices.others?.find((other) => isIncidentOf(one.incident, other.incident));
        if (!progress || isBlank(progress)) return one.incident;
        const asked = one.group.map(({ scope }) => ask(scope, progressOf(progress))) as Group;
        return { ...describe(asked, progressOf(progress)), subject: one.incident.subject };
      }),
  };
}
