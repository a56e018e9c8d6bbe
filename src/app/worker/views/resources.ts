import type { ClusterModel, Resource } from "../../../cluster/model.ts";
import { ageOf } from "../../../cluster/pod-history.ts";
import { WORKLOAD_KINDS } from "../../../cluster/pod-spec.ts";
import type { Finding } from "../../../diagnosis/model.ts";
import { fieldsAt, listAt, textAt } from "../../../evidence/fields.ts";
import { groupBy } from "../../../evidence/group.ts";
import type { KubeObject, Place, Subject } from "../../../evidence/model.ts";
import { lineAt } from "../../../evidence/spot.ts";
import { linesOf } from "../../../evidence/source-lines.ts";
import type { CaseRequest } from "../protocol.ts";
import { tableOf } from "./columns.ts";
import { logEntriesOf, type LogEntry } from "./logs.ts";
import { neighbourhoodOf, type Neighbourhood } from "./neighbourhood.ts";
import { revisionsOf, type Revision } from "./revisions.ts";
import { isBad, worstFirst, type ResourceLink, type Survey } from "./standing.ts";
import { surveyOf } from "./survey.ts";

export type KindCount = { kind: string; count: number; unwell: number };
export type Row = ResourceLink & { cells: string[]; ageSeconds?: number };
export type ResourceTable = { kinds: KindCount[]; kind: string; headings: string[]; rows: Row[] };

const FIRST_KINDS = [
  "Pod",
  "Node",
  ...WORKLOAD_KINDS,
  "Service",
  "Ingress",
  "PersistentVolumeClaim",
  "PersistentVolume",
];
const SOURCE = { lines: 400, characters: 40_000 };
const MOST_EVENTS = 100;
const MOST_LOGS = 12;

function kindsIn(survey: Survey): KindCount[] {
  const rankOf = (kind: string): number => FIRST_KINDS.indexOf(kind) + 1 || FIRST_KINDS.length + 1;
  return [...groupBy(survey.shown(), ({ kind }) => kind)]
    .map(([kind, all]) => ({ kind, count: all.length, unwell: all.map(survey.linkTo).filter(isBad).length }))
    .sort((a, b) => rankOf(a.kind) - rankOf(b.kind) || (a.kind < b.kind ? -1 : 1));
}

function rowsOf(survey: Survey, kind: string, resources: Resource[]): Pick<ResourceTable, "headings" | "rows"> {
  const objects = resources.map(({ object }) => object as KubeObject);
  const { headings, cells } = tableOf(kind, objects);
  const rows = resources.map((resource, index) => ({
    ...survey.linkTo(resource),
    cells: cells[index] ?? [],
    ageSeconds: ageOf(objects[index] as KubeObject, survey.clusterOf(resource)),
  }));
  return { headings, rows: rows.sort(worstFirst) };
}

export async function resourceTable(request: CaseRequest, wanted?: string): Promise<ResourceTable> {
  const survey = await surveyOf(request);
  const kinds = kindsIn(survey);
  const { kind = "" } = kinds.find((one) => one.kind === wanted) ?? kinds[0] ?? {};
  return { kinds, kind, ...rowsOf(survey, kind, survey.shown(kind)) };
}

/** A container or a condition. */
export type Part = { name: string; state: string; detail: string; place: Place };
export type EventRow = Place & { text: string; warns: boolean; count: number; about: string; at?: number };

export type ResourcePage = {
  link: ResourceLink;
  /** The time of the capture. */
  now: number;
  cells: [heading: string, cell: string][];
  ageSeconds?: number;
  findings: Pick<Finding, "id" | "says" | "confidence" | "subject" | "history" | "severity">[];
  containers: Part[];
  conditions: Part[];
  neighbourhood: Neighbourhood;
  events: EventRow[];
  logs: LogEntry[];
  revisions: Revision[];
  source?: Place & { text: string; isCut: boolean };
};

function containersOf(object: KubeObject): Part[] {
  return ["initContainerStatuses", "containerStatuses"].flatMap((list) =>
    listAt(object.fields, "status", list).flatMap((status, index) => {
      const ending = (when: string): string | undefined => {
        const [reason, code] = ["reason", "exitCode"].map((key) => textAt(status, when, "terminated", key));
        return code && `${reason ?? "Terminated"}, exit code ${code}`;
      };
      const [name, restarts, last] = [
        textAt(status, "name"),
        Number(textAt(status, "restartCount")),
        ending("lastState"),
      ];
      const running = textAt(status, "ready")?.toLowerCase() === "true" ? "Running" : "Running, not ready";
      // A pod that has no node yet is described with its containers, and no state of theirs.
      const otherwise = fieldsAt(status, "state", "running") ? running : "Not started";
      const detail = [
        restarts > 0 && `restarts: ${restarts}`,
        last && `last ended with ${last}`,
        textAt(status, "image"),
      ];
      if (!name) return [];
      return {
        name: list === "containerStatuses" ? name : `${name} (init)`,
        state: textAt(status, "state", "waiting", "reason") ?? ending("state") ?? otherwise,
        detail: detail.filter(Boolean).join(" · "),
        place: { source: object.source, line: lineAt(object.spot, ["status", list, index]) },
      };
    }),
  );
}

const conditionsOf = (object: KubeObject): Part[] =>
  listAt(object.fields, "status", "conditions").map((one, index) => ({
    name: textAt(one, "type") ?? "",
    state: textAt(one, "status") ?? "",
    detail: [textAt(one, "reason"), textAt(one, "message")].filter(Boolean).join(": "),
    place: { source: object.source, line: lineAt(object.spot, ["status", "conditions", index]) },
  }));

/** Newest first. The same event is often shown both in a list and in a description. */
function eventsOf(resources: Resource[], { clock }: ClusterModel): EventRow[] {
  const rows = resources.flatMap(({ events, name }) =>
    [...new Map(events.map((event) => [event.text, event])).values()].map((event) => {
      const { source, line, text, level, count } = event;
      return { source, line, text, count, warns: level === "warning", about: name, at: clock.spanOf(event)?.last };
    }),
  );
  return rows.sort((a, b) => Number(b.warns) - Number(a.warns) || (b.at ?? 0) - (a.at ?? 0)).slice(0, MOST_EVENTS);
}

function sourceOf({ source, line, endLine }: KubeObject, { sources }: ClusterModel): ResourcePage["source"] {
  const found = sources.find(({ name }) => name === source);
  const whole = found ? linesOf(found).textBetween(line, Math.min(endLine, line + SOURCE.lines)) : "";
  const isCut = endLine > line + SOURCE.lines || whole.length > SOURCE.characters;
  // An item of a list is indented as a whole.
  const indent = new RegExp(`^ {0,${Math.max(0, whole.search(/[^ ]/))}}`, "gm");
  return { source, line, text: whole.slice(0, SOURCE.characters).replace(indent, ""), isCut };
}

function findingsOn(resource: Resource, survey: Survey): ResourcePage["findings"] {
  const { incidents, notes, history } = survey.diagnosis;
  const workload = survey.clusterOf(resource).workloadOf(resource);
  const isIt = (subject: Subject | undefined): boolean =>
    !!subject && [resource, workload].includes(survey.find(subject) as Resource);
  const live = incidents.flatMap(({ subject, affected, causes }) =>
    [subject, ...affected].some(isIt) ? causes.slice(0, 1).map((cause) => ({ ...cause, subject })) : [],
  );
  return [...live, ...[...notes, ...history].filter(({ subject }) => isIt(subject))].map(
    ({ id, says, confidence, subject, history: isPast, severity }) => ({
      id,
      says,
      confidence,
      subject,
      history: isPast,
      severity,
    }),
  );
}

export async function resourcePage(request: CaseRequest, id: string): Promise<ResourcePage | undefined> {
  const survey = await surveyOf(request);
  const resource = survey.withId(id);
  if (!resource) return undefined;
  const cluster = survey.clusterOf(resource);
  const { object, kind } = resource;
  const { headings = [], rows: [row] = [] } = object ? rowsOf(survey, kind, [resource]) : {};
  // A workload has no events or logs to speak of but those of its pods.
  const pods = WORKLOAD_KINDS.includes(kind) ? cluster.podsOf(resource) : [];
  const owned = cluster.relationsFrom(resource, "owns").map(({ to }) => to);
  const family = [...new Set([resource, ...(pods.length > 0 || kind === "Deployment" ? owned : []), ...pods])];
  // `kubectl logs deployment/NAME` does not say which pod it read.
  const ids = new Set([...family, ...(kind === "Pod" ? [cluster.workloadOf(resource)] : [])].map((one) => one.id));
  return {
    link: survey.linkTo(resource),
    now: cluster.clock.now,
    cells: headings.map((heading, index) => [heading, row?.cells[index] ?? ""]),
    ageSeconds: row?.ageSeconds,
    findings: findingsOn(resource, survey),
    containers: object ? containersOf(object) : [],
    conditions: object ? conditionsOf(object) : [],
    neighbourhood: neighbourhoodOf(resource, survey),
    events: eventsOf(family, cluster),
    logs: logEntriesOf(survey)
      .filter(({ owner }) => owner && ids.has(owner.id))
      .slice(0, MOST_LOGS),
    revisions: revisionsOf(resource, cluster).map(({ revision }) => revision),
    source: object && sourceOf(object, cluster),
  };
}
