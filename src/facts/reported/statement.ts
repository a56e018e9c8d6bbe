import type { ClusterModel } from "../../cluster/model.ts";
import { kindNamed } from "../../evidence/kinds.ts";
import { programOfEntry } from "../../evidence/messages/log-header.ts";
import type { Passage } from "../../evidence/model.ts";
import type { Values } from "../model.ts";
import type { PhraseMatcher } from "../phrases/phrase-matcher.ts";
import { SearchText } from "../phrases/search-text.ts";
import type { Failure } from "./failure.ts";
import { quotationOf } from "./quotation.ts";

/** What a cause's sentence leaves for the names and the quotation in it. */
const ROOM_IN_SENTENCE = 200;
const SHORTEST_QUOTATION = 100;
const SHORTEST_RIVAL = 60;
/** Each sentence puts quotation marks around the whole. */
const BETWEEN_QUOTATIONS = "” and “";
const GO_MODULE = /\bgithub\.com\/[\w-]+\/([a-z][\w-]+)\/(?:v\d+\/)?(?:pkg|cmd|internal|controllers?)\//;
/** As the Kubernetes API and most databases name what they lack or have already. */
const NAMED_THING =
  /([A-Za-z]\w*)(\.[\w.-]+)? ["']([^"'\s]{1,100})["'] (?:not found|does not exist|doesn't exist|already exists)/;

function reporterOf(passage: Passage, cluster: ClusterModel): string | undefined {
  const { kind, subject, container, component, text } = passage;
  if (subject?.name && kind !== "log" && kind !== "output") return `${subject.kind} ${subject.name}`;
  const writer = subject && cluster.resource(subject);
  const workload = writer ? cluster.workloadOf(writer).name : subject?.name;
  const program = kind === "log" ? programOfEntry(text) : undefined;
  return component ?? workload ?? container ?? program ?? GO_MODULE.exec(text)?.[1];
}

function thingIn(link: string): Values {
  const [, noun, group, thing] = NAMED_THING.exec(link) ?? [];
  if (!noun || !thing) return {};
  const kind = kindNamed(noun);
  return { thing, noun: kind ?? noun, ...((group ?? kind) && { thingKind: `${noun.toLowerCase()}${group ?? ""}` }) };
}

/** The first of the other failures that says something new, if there is room for it. */
function withRival(quotation: string, rivals: readonly Failure[], room: number): string {
  const left = room - quotation.length - BETWEEN_QUOTATIONS.length;
  const { squashed } = new SearchText(quotation);
  const rival = rivals.find(({ shape }) => !squashed.includes(shape.words));
  return rival && left >= SHORTEST_RIVAL ? quotation + BETWEEN_QUOTATIONS + quotationOf(rival, left) : quotation;
}

/** Who says it, about what, and in which words. `rivals` may matter as much. */
export function statementOf(
  failure: Failure,
  rivals: readonly Failure[],
  cluster: ClusterModel,
  matcher: PhraseMatcher,
): Values {
  const { passage, shape } = failure;
  const reporter = reporterOf(passage, cluster);
  const stated = { ...matcher.valuesIn(new SearchText(shape.link)), ...thingIn(shape.link), ...shape.values };
  // So long a name would leave no room for the reason. The quotation shortens it.
  if ((stated.thing?.length ?? 0) > SHORTEST_QUOTATION) delete stated.thing;
  const named = [reporter, stated.noun, stated.thing ?? stated.host].join(" ");
  const room = Math.max(ROOM_IN_SENTENCE - named.length, SHORTEST_QUOTATION);
  const complaint = withRival(quotationOf(failure, room), rivals, room);
  return { ...stated, ...(reporter && { reporter }), complaint };
}
