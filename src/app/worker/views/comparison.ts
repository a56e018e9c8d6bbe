import { showsDetail } from "../../../cluster/forms.ts";
import type { Resource } from "../../../cluster/model.ts";
import { podSpecOf } from "../../../cluster/pod-spec.ts";
import { subjectKey } from "../../../cluster/revisions.ts";
import { isAsserted } from "../../../diagnosis/candidates.ts";
import { compareObjects, isComparable, type Difference, type Suspect } from "../../../diagnosis/compare.ts";
import { caseOf } from "../../../engine/case.ts";
import { fieldsAt, numberAt } from "../../../evidence/fields.ts";
import type { KubeObject, Source } from "../../../evidence/model.ts";
import { linesOf } from "../../../evidence/source-lines.ts";
import { knowledgeBase } from "../knowledge-base.ts";
import type { CaseRequest } from "../protocol.ts";
import { revisionsOf } from "./revisions.ts";
import { isBad, worstFirst, type Survey } from "./standing.ts";
import { surveyOf } from "./survey.ts";

/** One of two things to compare. Its name is unique in the case. */
type Side = { name: string; objects: KubeObject[]; source?: Source };
type Weighed = Suspect & { isSure: boolean };
type Pair = { title: string; working: Side; broken: Side; isGuess?: boolean };

/** Sides by name. */
export type Pairing = { working: string; broken: string };

export type Comparison = {
  sides: string[];
  suggested: (Pairing & { title: string })[];
  chosen?: Pairing;
  /** Nothing shows which of the chosen two is the broken one. */
  isGuess?: boolean;
  differences?: Difference[];
  texts?: Pairing;
};

const LONGEST_DIFF = 200_000;
const MOST_PAIRS = 30;
/** More sources than this are a bundle's files, which are no versions of one another. */
const MOST_SOURCES = 12;
const NAMED_WORKING = /(?<![a-z]|no[nt][ _-])(work(s|ing)|good|old|before|healthy|ok)(?![a-z])/i;
const NAMED_BROKEN = /(?<![a-z])(broken|bad|fail(s|ed|ing)?|new|after|unhealthy|no[nt][ _-]?working)(?![a-z])/i;

/** A ReplicaSet's own name and counts always differ from another's. */
const withOnly = (object: KubeObject, kept: "spec" | "template"): KubeObject => ({
  ...object,
  fields: {
    spec: kept === "template" ? { template: fieldsAt(object.fields, "spec", "template") } : object.fields.spec,
  },
});

function revisionPair(resource: Resource, survey: Survey): Pair[] {
  const [newest, ...older] = revisionsOf(resource, survey.clusterOf(resource)).filter(({ object }) =>
    showsDetail(object),
  );
  const good = older.find(({ revision }) => revision.ready) ?? older[0];
  if (!newest || !good) return [];
  const [working, broken] = [good, newest].map(({ object, revision }) => ({
    name: `${resource.id}, ${revision.label}`,
    objects: [object.kind === "ReplicaSet" ? withOnly(object, "template") : object],
  })) as [Side, Side];
  return [{ title: `${resource.name}: ${newest.revision.label} against ${good.revision.label}`, working, broken }];
}

function siblingPair(workload: Resource, survey: Survey): Pair[] {
  const pods = survey
    .clusterOf(workload)
    .podsOf(workload)
    .filter(({ object }) => object && showsDetail(object) && podSpecOf(object));
  const [working, broken] = ["healthy", "degraded"].map((state) => {
    const pod = pods.find(({ health }) => health.state === state);
    return pod?.object && { name: pod.id, objects: [withOnly(pod.object, "spec")] };
  });
  return working && broken ? [{ title: `${workload.name}: a broken pod against a healthy one`, working, broken }] : [];
}

function clusterPair(survey: Survey): Pair[] {
  const troubled = survey.clusterOf(survey.diagnosis.incidents[0]?.subject ?? { kind: "", name: "" });
  const [broken, working] = [troubled, survey.clusters.find((one) => one !== troubled)].map(
    (cluster) =>
      cluster && {
        name: `Cluster ${cluster.name ?? "with no name"}`,
        // Pods and ReplicaSets follow from their owners, and their names never agree.
        objects: cluster
          .resources()
          .flatMap((one) =>
            one.object && showsDetail(one.object) && cluster.workloadOf(one) === one ? one.object : [],
          ),
      },
  );
  return working && broken ? [{ title: `${broken.name} against ${working.name}`, working, broken }] : [];
}

function sourceSides({ clusters }: Survey): Side[] {
  const sources = [...new Set(clusters.flatMap((cluster) => cluster.sources))].filter(({ objects }) =>
    objects.some(isComparable),
  );
  return sources.length > MOST_SOURCES
    ? []
    : sources.map((source) => ({ name: source.name, source, objects: source.objects.filter(isComparable) }));
}

/** Whether one side holds a later state of an object that the other holds too. */
function isLater(one: Side, other: Side): boolean {
  const versionOf = ({ fields }: KubeObject): number => numberAt(fields, "metadata", "generation") ?? Number.NaN;
  const earlier = new Map(other.objects.map((object) => [subjectKey(object), versionOf(object)]));
  return one.objects.some((object) => versionOf(object) > (earlier.get(subjectKey(object)) ?? Infinity));
}

/**
 * The broken one of two sources is that which holds the proof or whose values it quotes, or that is named so, or is the
 * later, or lacks an object.
 */
function sourcePairs(sides: Side[], suspects: Weighed[]): Pair[] {
  const signs = ({ working, broken }: Pair): number | undefined => {
    const differences = compareObjects(working.objects, broken.objects, suspects);
    if (!differences) return undefined;
    const proved = differences.some(({ bearing, broken: value }) => value && bearing?.startsWith("Evidence"));
    const isNamed = NAMED_BROKEN.test(broken.name) || NAMED_WORKING.test(working.name);
    const faultsOf = ({ name }: Side): string[] =>
      suspects.flatMap(({ title, evidence, isSure }) =>
        isSure && evidence.some(({ source }) => source === name) ? title : [],
      );
    const isBlamed = faultsOf(broken).some((fault) => !faultsOf(working).includes(fault));
    return (
      16 * Number(isBlamed) +
      8 * Number(proved) +
      4 * Number(isNamed) +
      2 * Number(isLater(broken, working)) +
      Number(broken.objects.length < working.objects.length)
    );
  };
  const [best, ...rest] = sides
    .flatMap((broken) =>
      sides.flatMap((working) =>
        working === broken ? [] : { title: `${broken.name} against ${working.name}`, working, broken },
      ),
    )
    .flatMap((pair) => {
      const weight = signs(pair);
      return weight === undefined ? [] : { pair, weight };
    })
    .sort((a, b) => b.weight - a.weight);
  if (!best) return [];
  const { working, broken } = best.pair;
  const swapped = rest.find(({ pair }) => pair.working === broken && pair.broken === working);
  return [{ ...best.pair, isGuess: swapped?.weight === best.weight }];
}

function clusterPairs(survey: Survey): Pair[] {
  const troubled = survey.troubled();
  const blamed = survey.shown().filter((resource) => isBad(survey.linkTo(resource)));
  const unwell = [...new Set(blamed.map((resource) => survey.clusterOf(resource).workloadOf(resource)))]
    .map((resource) => ({ resource, link: survey.linkTo(resource) }))
    .sort((a, b) => Number(troubled.has(b.resource)) - Number(troubled.has(a.resource)) || worstFirst(a.link, b.link))
    .slice(0, MOST_PAIRS);
  const siblings = (resource: Resource): Pair[] =>
    /^(Node|Service)$/.test(resource.kind) ? [] : siblingPair(resource, survey);
  return [
    ...clusterPair(survey),
    ...unwell.flatMap(({ resource }) => [...revisionPair(resource, survey), ...siblings(resource)]),
  ];
}

/** One manifest is enough, since the view then asks for its working version. */
export const hasComparison = (survey: Survey, isBundle: boolean): boolean =>
  (!isBundle && sourceSides(survey).length > 0) || clusterPairs(survey).length > 0;

/** Each version is also diagnosed alone, since beside a working one the broken one may seem to lack nothing. */
async function suspectsOf({ diagnosis }: Survey, versions: Side[]): Promise<Weighed[]> {
  const { knowledge, loadLibrary } = knowledgeBase();
  const { articles } = await loadLibrary();
  const alone = versions.flatMap(({ source }) =>
    source ? caseOf({ sources: [source], notices: [] }, knowledge, Date.now()).diagnosis.causes.filter(isAsserted) : [],
  );
  return [...(diagnosis.incidents[0]?.causes ?? diagnosis.causes), ...alone].map(
    ({ id, title, evidence, confidence }) => {
      const steps = articles[id]?.fixes.flatMap((fix) => fix.steps) ?? [];
      return {
        title,
        evidence,
        isSure: isAsserted({ confidence }),
        writing: [articles[id]?.why, ...steps.flatMap((step) => [step.do, step.yaml])].join("\n"),
      };
    },
  );
}

function textOf({ source, objects }: Side, { clusters }: Survey): string | undefined {
  const [object, other] = objects;
  const holder = source ?? clusters.flatMap(({ sources }) => sources).find(({ name }) => name === object?.source);
  if (!holder || !object || (other && !source)) return undefined;
  const lines = linesOf(holder);
  const text = source ? lines.textBetween(1, lines.count) : lines.textBetween(object.line, object.endLine);
  return text.length <= LONGEST_DIFF / 2 ? text : undefined;
}

/** Compares the two sides that are named, or else the pair that most likely shows the fault. */
export async function compare(request: CaseRequest, wanted?: Pairing): Promise<Comparison> {
  const survey = await surveyOf(request);
  const ofSources = survey.clusters.some(({ isCapture }) => isCapture) ? [] : sourceSides(survey);
  const suspects = await suspectsOf(survey, ofSources);
  const pairs = [...sourcePairs(ofSources, suspects), ...clusterPairs(survey)];
  const sides = new Map(
    [...ofSources, ...pairs.flatMap((pair) => [pair.working, pair.broken])].map((side) => [side.name, side]),
  );
  const suggested = pairs.map(({ title, working, broken }) => ({ title, working: working.name, broken: broken.name }));
  const [one, other] = sides.keys();
  const fallback = one && other ? { working: other, broken: one } : undefined;
  const chosen = wanted && sides.has(wanted.working) && sides.has(wanted.broken) ? wanted : (suggested[0] ?? fallback);
  const [working, broken] = [sides.get(chosen?.working ?? ""), sides.get(chosen?.broken ?? "")];
  if (!working || !broken) return { sides: [...sides.keys()], suggested };
  const [before, after] = [textOf(working, survey), textOf(broken, survey)];
  return {
    sides: [...sides.keys()],
    suggested,
    chosen,
    isGuess: chosen !== wanted && (pairs[0]?.isGuess ?? chosen === fallback),
    differences: compareObjects(working.objects, broken.objects, suspects),
    texts: before && after ? { working: before, broken: after } : undefined,
  };
}
