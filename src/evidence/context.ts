import { lineFinderIn } from "./documents/line-finder.ts";
import { listAt, textAt } from "./fields.ts";
import type { Context, Detected, Moment, Platform } from "./model.ts";
import { parseMoment } from "./moment.ts";
import { addObject, type Reading } from "./reading.ts";
import type { Line } from "./repair/line.ts";
import { lineAt, withChild } from "./spot.ts";

const NUMBER = String.raw`v?(1\.\d{1,2}(?:\.\d+)?)`;
/** For each clue, what finds a line that has it in a whole text. */
const inAnyLine = new Map<RegExp, RegExp>();

function versionAfter(lead: string): RegExp {
  const clue = new RegExp(`(?:${lead})${NUMBER}`, "i");
  // A search that starts at the number and looks back is several times as quick.
  inAnyLine.set(clue, new RegExp(String.raw`1\.(?=\d)(?<=(?:${lead})v?1\.)`, "im"));
  return clue;
}

const SERVER = versionAfter(String.raw`(?:Server|^Kubernetes) Version: (?:version\.Info\{.{0,60}?GitVersion:")?`);
const CLIENT = versionAfter(String.raw`Client Version: (?:version\.Info\{.{0,60}?GitVersion:")?`);
/** Best witness first. */
const OTHER_VERSIONS = [
  versionAfter(
    String.raw`Cluster version: |kubernetesVersion"?: "?|Kubernetes version:? |(?:Preparing|Relaunching) Kubernetes `,
  ),
  versionAfter(
    String.raw`/kube-apiserver(?:-amd64)?:|kubelet ?Version"?[:=]\s*"?|Ready\S{0,30}\s.{0,80}\s(?=v1\.\d+\.\d)`,
  ),
];

/** Distributions come before kubeadm, on which several are built. A registry's address proves nothing: anyone pulls from it. */
const PLATFORMS: [Platform, RegExp][] = [
  [
    "kops",
    /kops\.k8s\.io|\bkops (?:create|update|edit|validate|rolling-update|get|export|upgrade)\b|kops-controller|\bnodeup\b|protokube|KOPS_STATE_STORE/,
  ],
  [
    "eks",
    /\d-eks-[\da-f]|\.eks\.amazonaws\.com|eks\.amazonaws\.com\/(?:nodegroup|compute-type|capacityType)|\beksctl\b|arn:aws:eks:|\baws eks /,
  ],
  ["gke", /\d-gke\.\d|\bgke[-_][a-z\d]+[-_]|cloud\.google\.com\/gke-|gcloud container /],
  ["aks", /\.azmk8s\.io|\baks-[a-z\d]+-\d{6,}|kubernetes\.azure\.com\/|\baz aks /],
  ["openshift", /openshift\.io\/|\bopenshift-[a-z]|[$#] oc [a-z]|^oc [a-z]|security context constraint/],
  ["rke2", /\+rke2r\d|\/rancher\/rke2|\brke2(?:-server|-agent|\[)/],
  ["k3s", /\d[+-]k3s|\/rancher\/k3s|\bk3s(?:\[|\.service|\.io| server| agent| kubectl)/],
  ["minikube", /\bminikube\b/],
  ["microk8s", /\bmicrok8s\b/],
  ["talos", /\btalosctl |\[talos\] |\bTalos \(v\d|\btalos\.dev\/owned-/],
  ["kind", /\bkind-(?:control-plane|worker)|kindest\/|\bkindnet\b|\bkind create cluster/],
  ["kubeadm", /\bkubeadm\b|error execution phase|\[preflight\]/],
];

/** The first line that each of these matches is needed to tell a source's context. */
export const CONTEXT_CLUES: readonly RegExp[] = [
  SERVER,
  CLIENT,
  ...OTHER_VERSIONS,
  ...PLATFORMS.map(([, sign]) => sign),
];

for (const [, sign] of PLATFORMS) inAnyLine.set(sign, new RegExp(sign, "m"));

/** Of a text that nobody has added words to, the lines that `detectContext` would go by. */
export function linesWithClues(text: string): Line[] {
  const offsetOf = (clue: RegExp): number => text.search(inAnyLine.get(clue) ?? clue);
  const offsets = [SERVER, CLIENT, ...OTHER_VERSIONS].map(offsetOf);
  PLATFORMS.some(([, sign]) => (offsets[offsets.push(offsetOf(sign)) - 1] ?? -1) >= 0);
  const lineOf = lineFinderIn(text, (index) => index + 1);
  return offsets
    .filter((offset) => offset >= 0)
    .sort((a, b) => a - b)
    .map((offset) => ({
      text: text.slice(text.lastIndexOf("\n", offset) + 1, text.indexOf("\n", offset) >>> 0),
      line: lineOf(offset),
    }));
}

function find({ lines }: Reading, pattern: RegExp, skipped?: Set<number>): Detected<string> | undefined {
  for (const { text, line } of lines) {
    const found = pattern.exec(text);
    if (found && !skipped?.has(line)) return { value: found[1] ?? found[0], line };
  }
  return undefined;
}

function versionsOf(reading: Reading, has: (pattern: RegExp) => boolean): Pick<Context, "version" | "clientVersion"> {
  const stated = (pattern: RegExp, key: string): Detected<string> | undefined => {
    const object = reading.objects.find(({ fields }) => key in fields);
    const value = new RegExp(NUMBER).exec(textAt(object?.fields, key, "gitVersion") ?? "")?.[1];
    return object && value
      ? { value, line: lineAt(object.spot, [key, "gitVersion"]) }
      : has(pattern)
        ? find(reading, pattern)
        : undefined;
  };
  const [server, client] = [stated(SERVER, "serverVersion"), stated(CLIENT, "clientVersion")];
  const line = (client ?? server)?.line;
  if (line !== undefined) {
    const fields = { client: client?.value, server: server?.value };
    addObject(reading, {
      kind: "Version",
      name: "",
      form: "derived",
      whole: true,
      line,
      endLine: server?.line ?? line,
      fields,
      spot: withChild({ line }, "server", { line: server?.line ?? line }),
    });
  }
  const other = OTHER_VERSIONS.find(has);
  const version = server ?? (other && find(reading, other));
  return { ...(version && { version }), ...(client && { clientVersion: client }) };
}

/** The version, platform and component that a source shows. What someone merely says of them does not count. */
export function detectContext(reading: Reading): Context {
  const distinct = new Set<string>();
  for (const { text } of reading.lines) distinct.add(text);
  const text = [...distinct].join("\n");
  const has = (pattern: RegExp): boolean => inAnyLine.get(pattern)?.test(text) ?? false;
  const context: Context = versionsOf(reading, has);
  const said = new Set(
    reading.passages.flatMap(({ kind, line }) => (kind === "prose" || kind === "guess" ? line : [])),
  );
  for (const [value, pattern] of PLATFORMS) {
    const line = has(pattern) ? find(reading, pattern, said)?.line : undefined;
    if (line !== undefined) context.platform ??= { value, line };
    if (context.platform) break;
  }
  const kops = reading.objects.find(({ kind, apiVersion }) => kind === "Cluster" && !apiVersion);
  if (kops) context.platform ??= { value: "kops", line: kops.line };
  const logged = reading.passages.filter(({ kind, component }) => kind === "log" && component !== "systemd");
  const [first] = logged;
  if (first?.component && logged.every(({ component }) => component === first.component))
    context.component = { value: first.component, line: first.line };
  return context;
}

/** The latest moment at which something is said to have happened. Dates that lie ahead, such as an expiry, are not among them. */
export function latestTime({ passages, objects }: Reading): Moment | undefined {
  let latest: Moment | undefined;
  const note = (moment: Moment | undefined): void => {
    if (moment?.hasYear && moment.ms > (latest?.ms ?? 0)) latest = moment;
  };
  for (const { last, text } of passages) {
    note(last);
    note(parseMoment((/current time (.{19,30})/.exec(text) ?? /^< [Dd]ate: (.{19,30})/.exec(text))?.[1]));
  }
  for (const { fields } of objects) {
    note(parseMoment(textAt(fields, "metadata", "creationTimestamp")));
    note(parseMoment(textAt(listAt(fields, "status", "conditions")[0], "lastHeartbeatTime")));
  }
  return latest;
}
