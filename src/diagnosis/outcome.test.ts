import { knowledge } from "virtual:knowledge";
import { expect, test } from "vitest";
import { triage } from "../engine/case.ts";
import { noChoices } from "./model.ts";

const run = (paste) => triage(paste, knowledge, 0);
const SERVICE =
  "NAME   TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE\nweb    ClusterIP   10.96.1.2    <none>        80/TCP    3d";
const operator = (cells) =>
  `NAME      VERSION   AVAILABLE   PROGRESSING   DEGRADED   SINCE\nconsole   4.16.2    ${cells}      3h`;
const POD = "NAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          3h";
const kubelet = (details) => `${POD}\n\nI0301 10:00:00.000000    1211 kubelet.go:1900] "Turning the widget" ${details}`;
const event = (reason) =>
  `${POD}\n\nLAST SEEN   TYPE     REASON   OBJECT    MESSAGE\n2m          Normal   ${reason}   pod/web   the widget`;
const top = (cells) => `NAME     CPU(cores)   CPU%        MEMORY(bytes)   MEMORY%\nnode-1   ${cells}`;

test.each([
  ["a degraded operator", operator("True        False         True "), operator("True        False         False")],
  [
    "a young pod with many restarts",
    POD.replace("0          3h", "5          2m"),
    POD.replace("0          3h", "5          9d"),
  ],
  ["an error logged as info", kubelet('err="it is bent"'), kubelet('err="<nil>"')],
  ["a Normal event that failed", event("FailedTurning"), event("Turning")],
  ["a server error from curl", `${SERVICE}\n$ curl -I web\nHTTP/1.1 500`, `${SERVICE}\n$ curl -I web\nHTTP/1.1 200`],
  [
    "a node with no metrics",
    top("<unknown>    <unknown>   <unknown>       <unknown>"),
    top("200m         5%          900Mi           12%"),
  ],
])("%s is not called healthy", (_, troubled, well) => {
  expect(run(troubled).outcome).not.toBe("healthy");
  expect(run(well).outcome).toBe("healthy");
});

const HANDSHAKE = "I0301 10:00:00.000000       1 log.go:172] http: TLS handshake error from 10.0.0.9:5711: EOF";
const REVISION = "NAME                       GENERATION   READY\nrevision.example.com/web   1            ";
const logOf = (level, message) =>
  `${POD}\n$ kubectl logs web\n2025-03-01T08:00:00Z ${level} ${message}\n2025-03-01T10:00:00Z INFO served a page`;
const taskRun = (status) =>
  `apiVersion: example.com/v1\nkind: Run\nmetadata:\n  name: a\nstatus:\n  conditions:\n  - type: Succeeded\n    status: "${status}"`;

test.each([
  ["a complaint beside a pod that is well", `Our checkout keeps hanging.\n${POD}`, `Here is the listing.\n${POD}`],
  ["a complaint beside a harmless line", `My pod restarts.\n${HANDSHAKE}`, `I see this error.\n${HANDSHAKE}`],
  ["a routine log with no state", kubelet("").replace(POD, ""), kubelet("")],
  ["a harmless line among routine ones", `${HANDSHAKE}\n${kubelet("").replace(POD, "").trim()}`, HANDSHAKE],
  ["a Normal event with no state", event("Turning").replace(POD, ""), event("Turning")],
  ["an unknown error that stopped", logOf("ERROR", "the widget is bent"), logOf("INFO", "the widget is straight")],
  ["a column that is not settled", `${POD}\n\n${REVISION}Unknown`, `${POD}\n\n${REVISION}True`],
  ["a condition that is not settled", taskRun("Unknown"), taskRun("True")],
])("health is not earned by %s", (_, doubtful, well) => {
  expect(run(doubtful).outcome).toBe("not-understood");
  expect(run(well).outcome).toBe("healthy");
});

test.each([
  'kube_pod_container_status_terminated_reason{pod="web-0",reason="OOMKilled"} 0',
  'if strings.Contains(err.Error(), "mvcc: database space exceeded") {',
  '\treturn errors.New("x509: certificate has expired or is not yet valid")',
  "$ docker build .\n#8 ERROR: failed to copy: write /var/lib/docker/tmp/x: no space left on device",
])("no cause is asserted from %j", (paste) => {
  expect(run(paste).causes.filter(({ confidence }) => confidence !== "possible")).toEqual([]);
});

test("a fault that someone recalls does not lead the one that the output shows", () => {
  const pods = "NAME    READY   STATUS             RESTARTS   AGE\napi-0   0/1     ImagePullBackOff   0          4m";
  expect(run(`Last week we had OOMKilled on these pods.\n${pods}`).causes[0].id).toMatch(/^image\./);
});

test.each(["dismissed", "didNotHelp"])("a case whose only cause is %s is not called healthy", (list) => {
  const paste = "apiVersion: batch/v1\nkind: CronJob\nmetadata:\n  name: sweep\nspec:\n  schedule: 0 25 * * *\n";
  const [{ id }] = triage(paste, knowledge, 0).causes;
  expect(triage(paste, knowledge, 0, { ...noChoices(), [list]: [id] })).toMatchObject({
    outcome: "not-understood",
    summary: expect.stringContaining("set aside"),
  });
});

test.each([
  "exec /app/server: exec format error",
  "open /data/state.db: permission denied",
  "x509: certificate has expired or is not yet valid",
  "write /data/x: no space left on device",
])("%j is no part of the harmless entry above it", (error) => {
  const harmless = "I0304 09:00:01.100000       1 options.go:221] external host was not specified, using 10.0.0.4";
  expect(triage(`${harmless}\n${error}`, knowledge, Date.UTC(2026, 5, 1)).outcome).toBe("fault");
});

const UNTRUSTED =
  'E0311 06:00:00.000000 1 log.go:32] "PullImage from image service failed" err="x509: certificate signed by unknown authority"';
const HOUR_LATER = "I0311 07:10:00.000000 1 store.go:9] Turning the widget";

test.each([
  `\`\`\`\n${UNTRUSTED}\n\`\`\`\nand from the other node\n\`\`\`\n${HOUR_LATER}\n\`\`\``,
  `${UNTRUSTED}\n\nI also looked at the other node, and this is what I saw there.\n\n${HOUR_LATER}`,
  `${UNTRUSTED}\n\nLog of the API server:\n${HOUR_LATER}`,
])("a later excerpt does not show that an error has stopped, as its own log would: %j", (paste) => {
  expect(run(paste).incidents[0].causes[0].id).toBe("image.registry-tls");
  expect(run(`${UNTRUSTED}\n${HOUR_LATER}`).history[0].id).toBe("image.registry-tls");
});

test("a resource that the server cannot find while creating it asks which versions it serves", () => {
  const { next, causes } = run(
    "Error creating resource Deployment/agent: the server could not find the requested resource",
  );
  expect(next.command.text).toBe("kubectl api-resources -o wide");
  expect(causes.map(({ id }) => id)).toContain("manifest.removed-api-version");
});
