import { agreed, groupBy, indexBy } from "../evidence/group.ts";
import { messageOf } from "../facts/lines.ts";
import type { Analysis, Fact, Line } from "../facts/model.ts";
import { IN_DOUBT, IS_MILD, IS_SYMPTOM, MARKS, NO_SHAPE, WITH_HARM } from "../facts/reported/marks.ts";
import type { Knowledge } from "../knowledge/model.ts";
import { isAsserted, isMessenger, linesOf } from "./candidates.ts";
import { catalogOf, type Catalog } from "./catalog.ts";
import type { Diagnosis, Finding, QuestionState } from "./model.ts";

// An error that is read by its shape alone speaks only where the rules have nothing better to say of it.

const OWN_ERROR = "container.app-error";

const isPodState = ({ id }: { id: string }): boolean => id.startsWith("pod.");

/** The causes that the user chose in a tree. */
const chosenBelow = ({ answers }: QuestionState): string[] =>
  answers
    .filter(({ state }) => state === "taken")
    .flatMap(({ by, cause = [], question }) => (question ? chosenBelow(question) : by === "answer" ? cause : []));

/** Gives those of some items that quote a fact's first line. */
function quoting<Item>(items: readonly Item[], quotedBy: (item: Item) => readonly Line[]): (fact: Fact) => Item[] {
  const byMessage = indexBy(items, (item) => quotedBy(item).map(messageOf));
  return ({ lines: [lead] }) => (lead && byMessage.get(messageOf(lead))) ?? [];
}

function quotesAny(lines: readonly Line[]): (fact: Fact) => boolean {
  const linesOn = quoting(lines, (line) => [line]);
  return (fact) => linesOn(fact).length > 0;
}

/** Gives lists of the findings that may concern a fact: all but those that are only about others of its subject's kind. */
function concerning(findings: readonly Finding[]): (fact: Fact) => (readonly Finding[])[] {
  const byKind = [...groupBy(findings, ({ subjects }) => agreed(subjects.map(({ kind }) => kind)))];
  const byName = indexBy(findings, ({ subjects }) => subjects.map(({ name }) => name));
  return ({ subject }) =>
    subject
      ? [...byKind.flatMap(([kind, others]) => (kind === subject.kind ? [] : [others])), byName.get(subject.name) ?? []]
      : [findings];
}

/** What the rules made of a case, as each fact that gives way asks about it. An outage has thousands of both. */
function ruledIn(ruled: readonly Fact[], { causes, symptoms, trees }: Diagnosis) {
  const asserted = causes.filter(isAsserted);
  const cited = asserted.flatMap((cause) => cause.facts.map((fact) => ({ cause, fact })));
  const chosen = new Set(trees.flatMap(({ root }) => chosenBelow(root)));
  return {
    factsOn: quoting(ruled, ({ lines }) => lines),
    citedOn: quoting(cited, ({ fact }) => fact.lines),
    symptomsOn: quoting(symptoms, ({ evidence }) => evidence),
    liveFor: concerning(asserted.filter(({ severity }) => severity !== "info")),
    podStates: symptoms.filter(isPodState).length,
    hasPresentCause: asserted.some(({ history }) => !history),
    hasErrorSymptom: symptoms.some(({ severity }) => severity === "error"),
    chosen,
    isAnyChosen: causes.some(({ id }) => chosen.has(id)),
  };
}

/** A cause with a cause of its own leaves room for what ended a process, and for what another program says. */
function takesPlaceOf({ id, severity, confidence, subject }: Finding, fact: Fact, catalog: Catalog): boolean {
  if (severity === "error" && confidence === "confirmed") return true;
  return catalog.causes.get(id)?.leadsOn ? !fact.fatal && subject?.name === fact.subject?.name : severity === "error";
}

/** The fact with what the rest of the case adds to it, or nothing where it is needless. */
function admit(fact: Fact, isMild: boolean, ruled: ReturnType<typeof ruledIn>, catalog: Catalog): Fact[] {
  const own = catalog.knowledge.causes.find(({ suggests }) => suggests.some(({ all }) => all[0] === fact.id));
  const isConsequence = ({ id, confidence }: Finding): boolean => {
    const isExplained = !!own && (own.id === id || own.explains.includes(id));
    const cause = catalog.causes.get(id);
    if (!isMessenger(cause, confidence)) return isExplained;
    // A probe may kill a program that only warns, so there a warning is no reason.
    if (isMild && cause?.onlyMessenger === "until-confirmed") return false;
    // Helm remarks on much while it waits, but its time-out says less than any other program's error.
    return fact.values.reporter !== "helm";
  };
  const isSpecific = ({ id }: Fact): boolean => !catalog.facts.get(id)?.generic;
  // With no shape, there is only the quotation, and a cause of the same message that has a tree gives that too.
  const addsNothingTo = ({ id }: Finding): boolean => fact.id === NO_SHAPE && id !== OWN_ERROR;
  const live = ruled.liveFor(fact);
  const isAnyLive = (test: (cause: Finding) => boolean): boolean => live.some((causes) => causes.some(test));
  // An error whose topic names a cause is a finding of its own, unless another is known to be about the same thing.
  const namesCause = !!own && !own.id.startsWith("reported.");
  const sharesSubject = ({ subjects }: Finding): boolean => subjects.some(({ name }) => name === fact.subject?.name);
  const isRival = (cause: Finding): boolean => !isConsequence(cause) && (!namesCause || sharesSubject(cause));
  const [onMessage, symptoms] = [ruled.factsOn(fact), ruled.symptomsOn(fact)];
  const isBesideState = ruled.podStates > symptoms.filter(isPodState).length;
  const isNeedless =
    ruled
      .citedOn(fact)
      .some(({ cause, fact: cited }) => isSpecific(cited) || !isConsequence(cause) || addsNothingTo(cause)) ||
    isAnyLive((cause) => isRival(cause) && (takesPlaceOf(cause, fact, catalog) || ruled.chosen.has(cause.id))) ||
    onMessage.some(({ history }) => history) ||
    // Beside any other finding, what kubectl answers is someone checking on that finding.
    (fact.values.reporter === "kubectl" && !namesCause && (ruled.hasPresentCause || isBesideState));
  const isSymptom = symptoms.length > 0;
  // Whoever chose a cause in the tree that this message opened has said what it means.
  if (isNeedless || (isSymptom && ruled.isAnyChosen)) return [];
  const isKnown = !isSymptom && onMessage.some(isSpecific);
  const isHarmShown = ruled.hasErrorSymptom || isAnyLive(({ severity }) => severity === "error");
  const hasRival = isAnyLive(isRival);
  const marks = { [IS_SYMPTOM]: isSymptom, [IN_DOUBT]: isKnown || hasRival, [WITH_HARM]: isHarmShown };
  const kept = hasRival ? { ...fact, fatal: false } : fact;
  return [kept, ...Object.entries(marks).flatMap(([id, holds]) => (holds ? { ...kept, id } : []))];
}

/** Diagnoses without the facts that give way, and again with those of them that still add something. */
export function withFallbacks(
  analysis: Analysis,
  knowledge: Knowledge,
  diagnose: (analysis: Analysis) => Diagnosis,
): Diagnosis {
  const catalog = catalogOf(knowledge);
  const givesWay = ({ id }: Fact): boolean => catalog.facts.get(id)?.givesWayTo !== undefined;
  const isMark = ({ id }: Fact): boolean => MARKS.includes(id);
  const ruled = analysis.facts.filter((fact) => !givesWay(fact) && !isMark(fact));
  const byRules = diagnose({ ...analysis, facts: ruled });
  const givingWay = analysis.facts.filter(givesWay);
  if (givingWay.length === 0) return byRules;
  const isMild = quotesAny(linesOf(analysis.facts.filter(({ id }) => id === IS_MILD)));
  const made = ruledIn(ruled, byRules);
  const admitted = givingWay.flatMap((fact) => admit(fact, isMild(fact), made, catalog));
  if (admitted.length === 0) return byRules;
  const read = admitted.flatMap(({ lines }) => lines);
  const marks = analysis.facts.filter(isMark).filter(quotesAny(read));
  const diagnosis = diagnose({ ...analysis, facts: [...ruled, ...admitted, ...marks] });
  const explained = new Set(diagnosis.causes.filter(isAsserted).flatMap(({ facts }) => linesOf(facts).map(messageOf)));
  if (!read.some((line) => explained.has(messageOf(line)))) return byRules;
  return { ...diagnosis, unexplained: diagnosis.unexplained.filter((line) => !explained.has(messageOf(line))) };
}
