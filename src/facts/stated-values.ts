import { secondsRun } from "../cluster/pod-history.ts";
import { parseCommand } from "../evidence/command.ts";
import { fieldsAt, listAt, numberAt, textAt } from "../evidence/fields.ts";
import { kindNamed } from "../evidence/kinds.ts";
import type { KubeObject } from "../evidence/model.ts";
import { agreed } from "../evidence/group.ts";
import type { Values } from "./model.ts";
import { valuesOfSource } from "./object-source.ts";
import { valuesOfFlags } from "./typed-flags.ts";

// The values that a `find` phrase cannot give, because they must be parsed, joined or looked up.

const HELM_FLAG_WITH_VALUE =
  /^(-[nfo]|--(namespace|values|version|set(-\w+)?|timeout|repo|name|kube-context|kubeconfig|description|post-renderer|output|history-max|max|revision|username|password|(ca|cert|key)-file))$/;
const NETWORK_TOOL = /\s(curl|wget|nslookup|dig|ping|nc|telnet|getent)\s/;
const CLIENT_COMPLAINT = /^(error:|Error from server|The \w+ ")/;
const MANIFEST_NAMED = /(?:when \w+|parsing|validating|recognize|from|for:)\s+"?([\w./-]{1,200}\.(?:ya?ml|json))"?:/;
const OBJECT_REFUSED =
  /\b([A-Za-z][\w.]{1,100})\s+"([\w.:-]{1,253})"\s+(?:is\s+invalid|already\s+exists|in\s+namespace\s+"[\w-]*"\s+exists)/;
const GROUP_VERSION =
  /(?:server\s+APIs:\s+|resource\s+list\s+for\s+|GroupVersion\s+discovery:\s+|response\s+from\s+\S{1,100}\/apis\/)([a-z0-9-]+\.[a-z0-9.-]{1,200})\/(v\d\w{0,12})/;
const APISERVICE_NAMED = /\b(v\d\w{0,12}\.[a-z0-9.-]{1,200})"?\s+failed\s+with\b/;

const PROBED_PORT = /response\s+from\s+https:\/\/\S{1,60}?:(\d+)\/apis\//;
const WEBHOOK_PORTS = /\.svc:(\d+)\/\S{0,300}\s+dial\s+tcp\s+\S{1,60}:(\d+):/;
/** These log about other objects, so their own pod and namespace are not those to mend. */
const CONTROLLER =
  /^(kube-(apiserver|controller-manager|scheduler)|ingress-nginx|coredns|cluster-autoscaler|cert-manager|aws-load-balancer-controller|cloud-controller-manager)$/;

export const isController = (component: string | undefined): boolean => CONTROLLER.test(component ?? "");

const known = (values: Record<string, string | false | undefined>): Values =>
  Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])));

function valuesOfHelm(text: string): Values {
  const words = (text.split(/ [|&;>]/)[0] ?? "").replace(/["']/g, "").split(/ +/);
  const [, verb = "", first, second] = words.filter(
    (word, at) => !word.startsWith("-") && !HELM_FLAG_WITH_VALUE.test(words[at - 1] ?? ""),
  );
  if (/^(history|status|rollback|uninstall)$/.test(verb)) return known({ release: first });
  if (!/^(install|upgrade|template)$/.test(verb)) return {};
  const files = [...text.matchAll(/ (?:-f|--values)[ =](\S+)/g)].map(([, file]) => file);
  // Helm 2, and `--generate-name`, take the chart alone.
  const release = second ? first : / --name[ =](\S+)/.exec(text)?.[1];
  return known({ release, chart: second ?? first, valuesFile: agreed(files) });
}

export function valuesOfCommand(typed: string): Values {
  const { text, program, verb, namespace, subject, component } = parseCommand(typed);
  const asksTheNetwork = NETWORK_TOOL.test(` ${text}`);
  const client = verb === "exec" && asksTheNetwork && subject?.kind === "Pod" ? subject : undefined;
  return {
    ...(program === "helm" && valuesOfHelm(text)),
    ...valuesOfFlags(text),
    ...known({
      namespace: !isController(component) && namespace,
      clientPod: client?.name,
      clientNamespace: client?.namespace,
      url: asksTheNetwork && /\s["']?(https?:\/\/[^\s"'@]+)(?![^\s"'])/.exec(text)?.[1],
    }),
  };
}

function refusedObject(text: string): Values {
  const [, word = "", name] = (/invalid|exists/.test(text) && OBJECT_REFUSED.exec(text)) || [];
  const kind = kindNamed(word)?.toLowerCase();
  return name ? { kind: word.toLowerCase(), name, ...(kind && { [kind]: name }) } : {};
}

/** An APIService is named VERSION.GROUP, and its errors say GROUP/VERSION. */
function apiServiceOf(text: string): string | undefined {
  const [, group, version] = GROUP_VERSION.exec(text) ?? [];
  const isMetrics = /\((get|list)\s+(pods|nodes)\.metrics\.k8s\.io|\bmetrics\s+(API\s+)?not\s+available/i.test(text);
  if (group) return `${version}.${group}`;
  return APISERVICE_NAMED.exec(text)?.[1] ?? (isMetrics ? "v1beta1.metrics.k8s.io" : undefined);
}

/** The API server dials either the pod or its Service, and a Service's port must not end up in a firewall rule. */
function backendPortOf(text: string): string | undefined {
  const [, servicePort = "443", dialled = PROBED_PORT.exec(text)?.[1]] = WEBHOOK_PORTS.exec(text) ?? [];
  return dialled === servicePort ? undefined : dialled;
}

export function valuesOfMessage(text: string, command = ""): Values {
  const applied = CLIENT_COMPLAINT.test(text) ? /^kubectl .*(?:apply|create|replace) .*?-f[ =](\w\S*|[./]\S+)/ : null;
  return {
    ...refusedObject(text),
    ...known({
      apiservice: apiServiceOf(text),
      backendPort: backendPortOf(text),
      manifestFile: MANIFEST_NAMED.exec(text)?.[1] ?? applied?.exec(command)?.[1],
    }),
  };
}

/** How often a container has failed and how long it last ran, by which a final check tells a mended pod from a young one. */
function restartValues({ fields }: KubeObject, container: string | undefined): Values {
  const statuses = ["containerStatuses", "initContainerStatuses"]
    .flatMap((key) => listAt(fields, "status", key))
    .filter((one) => container === undefined || textAt(one, "name") === container);
  const status = statuses.find((one) => (numberAt(one, "restartCount") ?? 0) > 0) ?? statuses[0];
  const seconds = secondsRun(fieldsAt(status, "lastState", "terminated"));
  return known({ podRestarts: textAt(status, "restartCount"), secondsLasted: seconds >= 0 && String(seconds) });
}

/** What an object's own fields say. Of several containers, only the one that a fact names is taken. */
export function valuesOfObject(object: KubeObject, container?: string): Values {
  const { kind, fields } = object;
  if (kind === "APIService") {
    const backend = (key: string): string | undefined => textAt(fields, "spec", "service", key);
    return known({ backendService: backend("name"), backendNamespace: backend("namespace") });
  }
  if (kind === "Cluster") {
    const members = listAt(fields, "spec", "etcdClusters").flatMap((one) => listAt(one, "etcdMembers"));
    return known({ controlPlaneInstanceGroup: agreed(members.map((one) => textAt(one, "instanceGroup"))) });
  }
  const spec = kind === "Pod" ? ["spec"] : ["spec", "template", "spec"];
  const [only, another] = ["containers", "initContainers"]
    .flatMap((key) => listAt(fields, ...spec, key))
    .filter((one) => container === undefined || textAt(one, "name") === container);
  const memoryLimit = textAt(only, "resources", "limits", "memory");
  return {
    ...valuesOfSource(object),
    ...restartValues(object, container),
    ...(!another && known({ container: textAt(only, "name"), image: textAt(only, "image"), memoryLimit })),
  };
}

/** The registry of an image, as the runtime reads its name. */
export function registryOf(image = ""): string | undefined {
  if (!/^[a-z0-9][\w./:@-]*$/i.test(image)) return undefined;
  const [first = "", second] = image.split("/");
  return second !== undefined && /[.:]|^localhost$/.test(first) ? first : "docker.io";
}
