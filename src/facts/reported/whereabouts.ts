import { showsDetail } from "../../cluster/forms.ts";
import { isSlipFor } from "../../cluster/likeness.ts";
import type { ClusterModel, Resource } from "../../cluster/model.ts";
import { fieldAt, isFields, textAt } from "../../evidence/fields.ts";
import { kindNamed } from "../../evidence/kinds.ts";
import type { Field, FieldPath, KubeObject, Passage, Place } from "../../evidence/model.ts";
import { remembered } from "../../evidence/remembered.ts";
import { placeOf } from "../analyzer.ts";

// Where the rest of the case has the thing that an error names.

export type Whereabouts = { says: string; at: Place };

const MOST_OBJECTS = 100;
const SHORTEST_NAME = 3;
const PART_OF_NAME = /[\w-]/;
/** Every pod of a namespace has these, so they say nothing of where a setting comes from. */
const NOT_SETTINGS = new Set(["metadata", "status", "columns", "selector", "image", "serviceAccountName"]);

function holdsName(text: string, name: string): boolean {
  const at = text.indexOf(name);
  return at >= 0 && !PART_OF_NAME.test(text[at - 1] ?? "") && !PART_OF_NAME.test(text[at + name.length] ?? "");
}

function pathTo(name: string, field: Field | undefined, path: FieldPath): FieldPath | undefined {
  if (typeof field === "string") {
    const namesItself = path.at(-1) === "name" && path.at(-3) !== "env" && typeof path.at(-2) === "number";
    return !namesItself && holdsName(field, name) ? path : undefined;
  }
  const entries = Array.isArray(field) ? [...field.entries()] : isFields(field) ? Object.entries(field) : [];
  for (const [key, value] of entries) {
    const found = NOT_SETTINGS.has(String(key)) ? undefined : pathTo(name, value, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

function describe({ kind, name, fields }: KubeObject, path: FieldPath): string {
  const [list, , key] = path.slice(-3);
  const variable = list === "env" && textAt(fieldAt(fields, path.slice(0, -1)), "name");
  const isArgument = ["args", "command"].includes(String(path.at(-2)));
  const part = variable ? `the variable ${variable}` : isArgument ? "an argument" : `\`${key ?? path.at(-1)}\``;
  return `${part} of ${kind} ${name}`.trim();
}

const settingsAmong = (resources: readonly Resource[]): KubeObject[] =>
  resources.flatMap(({ object }) => (object && object.kind !== "Secret" && showsDetail(object) ? object : []));

const pastedSettingsOf = remembered((cluster: ClusterModel) => ({
  all: settingsAmong(cluster.resources()).slice(0, MOST_OBJECTS),
  besidePods: settingsAmong(cluster.resources().filter(({ kind }) => kind !== "Pod")).slice(0, MOST_OBJECTS),
}));

/** What sets a writer up: its workload, its pod and their ConfigMaps. With no writer known, whatever was pasted. */
function settingsOf({ subject }: Passage, cluster: ClusterModel): KubeObject[] {
  const writer = subject && cluster.resource(subject);
  const own = writer ? [cluster.workloadOf(writer), writer] : [];
  const referred = own.flatMap((one) => cluster.relationsFrom(one, "mounts", "refers-to").map(({ to }) => to));
  const near = settingsAmong([...own, ...referred.filter(({ kind }) => kind === "ConfigMap")]);
  const others = cluster.isCapture ? [] : pastedSettingsOf(cluster)[writer ? "besidePods" : "all"];
  return [...new Set([...near, ...others])].slice(0, MOST_OBJECTS);
}

/** The argument, variable, ConfigMap or custom resource that gives a program this name. */
export function whereSet(name: string, passage: Passage, cluster: ClusterModel): Whereabouts | undefined {
  for (const object of name.length < SHORTEST_NAME ? [] : settingsOf(passage, cluster)) {
    const path = object.name === name ? undefined : pathTo(name, object.fields, []);
    if (path) return { says: describe(object, path), at: placeOf(object, path) };
  }
  return undefined;
}

/** An object of the kind that is missing, with that name in another namespace or with nearly that name. */
export function nearMatch(noun: string, name: string, cluster: ClusterModel): Whereabouts | undefined {
  const object = cluster
    .all(kindNamed(noun) ?? noun)
    .find((one) => (one.name === name && !!one.namespace) || isSlipFor(one.name, name));
  const place = object?.namespace ? ` in namespace ${object.namespace}` : "";
  return object && { says: `${object.kind} ${object.name}${place}`, at: placeOf(object) };
}
