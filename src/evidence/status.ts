import { fieldAt, isFields, listAt, numberAt, textAt } from "./fields.ts";
import { reporterComponent } from "./messages/event-row.ts";
import type { Field, FieldPath, Fields, KubeObject } from "./model.ts";
import { parseMoment } from "./moment.ts";
import { addPassage, subjectOf, type Details, type Reading } from "./reading.ts";
import { rememberedByText } from "./remembered.ts";
import { unescape } from "./repair/characters.ts";
import { childOf, lineAt, withChild } from "./spot.ts";

const MESSAGE_KEY = /^(?:msg|err|stderr|stdout|log|textPayload)$|(?:message|error|reason|error_?description)s?$/i;
/** Text that someone configured, which may name faults without any having happened. */
const CONFIGURED_KEY =
  /^(?:spec|data|stringData|metadata|annotations|labels|args|command|env|groups|rules|expr|summary|script|invocation|std(?:out|err)_lines)$/;
const STATE_KEYS = ["message", "reason", "type"];
const HPA_CONDITIONS = "autoscaling.alpha.kubernetes.io/conditions";

/** A line break in a value is not one in the paste. */
const oneLine = (text: string): string =>
  unescape(text)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();

function stateText(state: Fields): string {
  const [type, status, reason, message] = ["type", "status", "reason", "message"].map((key) => textAt(state, key));
  const head = [type && status ? `${type}=${status}` : (message || reason) && type, reason].filter(Boolean).join(" ");
  return [head, message].filter(Boolean).join(": ");
}

function addStatus(reading: Reading, object: KubeObject, text: string, path: FieldPath, rest?: Details): void {
  const subject = object.name ? subjectOf(object) : undefined;
  const kind = object.kind === "Fragment" && path[0] !== "status" ? "output" : "status";
  if (text) addPassage(reading, kind, oneLine(text), lineAt(object.spot, path), { subject, ...rest });
}

const MOST_KEYS = 2000;
const isMessageKey = rememberedByText(MOST_KEYS, (key) => MESSAGE_KEY.test(key));

const mayReport = ({ kind }: KubeObject, key: string, field: Field | undefined): boolean =>
  typeof field === "string" ? kind === "Fragment" || isMessageKey(key) : typeof field === "object" && field !== null;

function walkStatus(
  reading: Reading,
  object: KubeObject,
  field: Field | undefined,
  path: FieldPath,
  container?: string,
): void {
  if (Array.isArray(field)) {
    const isContainers = String(path.at(-1)).endsWith("ontainerStatuses");
    field.forEach((item, index) =>
      walkStatus(reading, object, item, [...path, index], isContainers ? textAt(item, "name") : container),
    );
  } else if (isFields(field)) {
    const key = STATE_KEYS.find((each) => typeof field[each] === "string" && field[each]);
    if (key) {
      const last = parseMoment(textAt(field, "finishedAt") ?? textAt(field, "lastTransitionTime"));
      addStatus(reading, object, stateText(field), [...path, key], {
        container: container || undefined,
        first: last,
        last,
      });
    }
    for (const name in field) {
      const isTaken = typeof field[name] === "string" && (name === "message" || name === "reason");
      if (!isTaken && mayReport(object, name, field[name]) && name !== "images" && !CONFIGURED_KEY.test(name))
        walkStatus(reading, object, field[name], [...path, name], container);
    }
  } else if (typeof field === "string") {
    const key = String(path.findLast((part) => typeof part === "string"));
    const isUnplacedSentence = object.kind === "Fragment" && key !== "description" && field.split(" ", 4).length > 3;
    if (isMessageKey(key) || isUnplacedSentence) addStatus(reading, object, field, path);
  }
}

function addEvent(reading: Reading, object: KubeObject): void {
  const { fields } = object;
  const about = fields.involvedObject ?? fields.regarding;
  const key = "note" in fields ? "note" : "message";
  const [kind, name, namespace] = ["kind", "name", "namespace"].map((part) => textAt(about, part));
  const first = parseMoment(textAt(fields, "firstTimestamp") ?? textAt(fields, "eventTime"));
  const text = [textAt(fields, "reason"), textAt(fields, key)].filter(Boolean).join(": ");
  const reporter =
    textAt(fields, "source", "component") ||
    textAt(fields, "reportingComponent") ||
    textAt(fields, "reportingController");
  addPassage(reading, "event", oneLine(text), lineAt(object.spot, [key]), {
    level: fields.type === "Warning" ? "warning" : "info",
    subject: kind && name ? subjectOf({ kind, name, namespace }) : undefined,
    container: /\{(.+)\}/.exec(textAt(about, "fieldPath") ?? "")?.[1],
    component: reporterComponent(reporter ?? ""),
    count: numberAt(fields, "count") || numberAt(fields, "series", "count") || 1,
    first,
    last: parseMoment(textAt(fields, "lastTimestamp") ?? textAt(fields, "series", "lastObservedTime")) ?? first,
  });
}

/** autoscaling/v1 has no conditions, and keeps them as JSON in an annotation. */
function adoptAnnotatedConditions(object: KubeObject): void {
  const path = ["metadata", "annotations", HPA_CONDITIONS];
  const annotation = textAt(object.fields, ...path);
  if (!annotation || listAt(object.fields, "status", "conditions").length > 0) return;
  try {
    const status = isFields(object.fields.status) ? object.fields.status : {};
    object.fields.status = { ...status, conditions: listAt(JSON.parse(annotation) as Field) };
  } catch {
    return;
  }
  const { spot } = object;
  object.spot = withChild(
    spot,
    "status",
    withChild(childOf(spot, "status") ?? { line: spot.line }, "conditions", { line: lineAt(spot, path) }),
  );
}

/** Makes passages of what an object reports. What it was asked to be, its spec, says nothing about what happened. */
export function addStatusPassages(reading: Reading, object: KubeObject): void {
  const { kind, fields } = object;
  if (kind === "HorizontalPodAutoscaler") adoptAnnotatedConditions(object);
  if (kind === "Event" && !("auditID" in fields) && ("message" in fields || "note" in fields))
    return addEvent(reading, object);
  if (kind === "Status") {
    const text = [textAt(fields, "reason"), textAt(fields, "message")].filter(Boolean).join(": ");
    if (text) addPassage(reading, "status", oneLine(text), lineAt(object.spot, ["message"]), { level: "error" });
  } else if (kind === "Fragment" || kind === "Event") walkStatus(reading, object, fields, []);
  else
    for (const key of ["status", "conditions", "message", "error"])
      walkStatus(reading, object, fieldAt(fields, [key]), [key]);
}
