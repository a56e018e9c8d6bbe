import { knowledge } from "virtual:knowledge";
import { library } from "virtual:library";
import { describe, expect, test } from "vitest";
import { fixContextOf, planFixes } from "../advice/fixes.ts";
import { triage } from "../engine/case.ts";

const diagnosisOf = (...lines) => triage(lines.join("\n"), knowledge, Date.UTC(2026, 11, 1));
const valuesOf = (...lines) => diagnosisOf(...lines).causes[0].values;
function firstFixOf(...lines) {
  const diagnosis = diagnosisOf(...lines);
  const [lead] = diagnosis.causes;
  const [fix] = planFixes(fixContextOf(lead, diagnosis), library.articles[lead.id], knowledge);
  return [...fix.steps, fix.check].map(({ command }) => command?.text).join("\n");
}

const probe = (port) =>
  `failing or missing response from https://10.8.1.4:${port}/apis/billing.example.com/v1: Get "https://10.8.1.4:${port}/apis/billing.example.com/v1": dial tcp 10.8.1.4:${port}: i/o timeout`;
const webhook = (how) =>
  `Internal error occurred: failed calling webhook "pods.example.com": failed to call webhook: Post "https://guard.policy.svc:443/mutate?timeout=10s": ${how}`;

describe("what the paste states is filled in", () => {
  test("a discovery error asks for its APIService by name", () => {
    const { next } = diagnosisOf(
      "error: unable to retrieve the complete list of server APIs: billing.example.com/v1beta2: the server is currently unable to handle the request",
    );
    expect(next.command.text).toBe("kubectl describe apiservice v1beta2.billing.example.com");
  });

  test("the pod's port goes into the firewall rule", () => {
    expect(firstFixOf("Server Version: v1.30.5-gke.1014001", probe(6443))).toContain("--rules tcp:6443");
    expect(valuesOf(webhook("dial tcp 10.8.1.4:9443: i/o timeout")).backendPort).toBe("9443");
  });

  test("the kubelet's name for a pull is not taken for an image", () => {
    expect(
      valuesOf(
        'E0311 06:00:00.000000 1 log.go:32] "PullImage from image service failed" err="x509: certificate signed by unknown authority" image="images.example.com/cart:1"',
      ),
    ).toMatchObject({ image: "images.example.com/cart:1", registryHost: "images.example.com" });
  });

  test("a pod's error below a Helm command is not Helm's", () => {
    const error = "FATAL cannot open /data/state.db: no such file or directory";
    expect(valuesOf("$ helm upgrade cart ./cart", `2025-03-11T06:00:00Z ${error}`).reporter).toBeUndefined();
    expect(valuesOf("$ helm upgrade cart ./cart", "Error: open live.db: no such file or directory").reporter).toBe(
      "helm",
    );
  });

  test("a Helm command gives the release, chart, namespace and values file", () => {
    expect(
      valuesOf(
        "$ helm upgrade --install -n shop --version 1.2.0 cart ./charts/cart -f live.yaml",
        "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress",
      ),
    ).toMatchObject({ release: "cart", chart: "./charts/cart", namespace: "shop", valuesFile: "live.yaml" });
  });

  test("a refusal gives the object, and the command its file", () => {
    expect(
      valuesOf(
        "$ kubectl apply -f jobs/seed.yaml -n shop",
        'The Job "seed" is invalid: spec.template: Invalid value: core.PodTemplateSpec{}: field is immutable',
      ),
    ).toMatchObject({ kind: "job", name: "seed", namespace: "shop", manifestFile: "jobs/seed.yaml" });
  });

  test("a kOps command gives the network that it was run with", () => {
    expect(
      firstFixOf(
        "$ kops create cluster --name=blue.example.com --zones eu-west-1a,eu-west-1b --network-id=vpc-0a1 --subnets=subnet-1,subnet-2",
        "Error: spec.networking.subnets[2].id: Forbidden: cannot mix subnets with specified ID and unspecified ID",
      ),
    ).toContain(
      "blue.example.com --zones eu-west-1a,eu-west-1b --topology private --network-id vpc-0a1 --subnets subnet-1,subnet-2",
    );
  });

  test("a missing ConfigMap is not supplied as a Secret", () => {
    expect(firstFixOf('Warning  Failed  4s  kubelet  Error: configmap "settings" not found')).toContain(
      "kubectl create configmap settings",
    );
  });
});

describe("what only looks like the value is not", () => {
  test("a Service's port is not taken for the pod's", () => {
    expect(valuesOf(probe(443)).backendPort).toBeUndefined();
    expect(valuesOf(webhook("dial tcp 10.96.4.2:443: i/o timeout")).backendPort).toBeUndefined();
  });

  test("a refused workload is not put in the webhook's namespace", () => {
    const values = valuesOf(
      "$ kubectl get events -n shop",
      "LAST SEEN   TYPE      REASON         OBJECT                       MESSAGE",
      `9s          Warning   FailedCreate   replicaset/cart-6b7f9d5c4b   Error creating: ${webhook("context deadline exceeded")}`,
    );
    expect(values).toMatchObject({ backendService: "guard", backendNamespace: "policy" });
    expect(values.workload).toBeUndefined();
  });

  test("a controller's namespace is not that of the objects in its log", () => {
    const values = valuesOf(
      "$ kubectl logs ingress-nginx-controller-6b7f9d5c4b-k2x8n -n ingress-nginx",
      "2025/05/06 10:00:01 [error] 41#41: *9 client intended to send too large body: 5242880 bytes, client: 192.0.2.7, server: files.example.com",
    );
    expect(values.namespace).toBeUndefined();
  });

  test("an evicted pod is not the one to limit", () => {
    const fix = firstFixOf(
      "$ kubectl get events -n shop",
      "LAST SEEN   TYPE      REASON    OBJECT                      MESSAGE",
      "2m          Warning   Evicted   pod/cart-6b7f9d5c4b-k2x8n   The node was low on resource: memory.",
    );
    expect(fix).toContain("kubectl set resources <culpritWorkload>");
  });

  test.each([
    "SomeFinalizersRemain Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances",
    'err="[invalid bearer token, token audiences ["vault"] is invalid for the target audiences ["https://kubernetes.default.svc"]]"',
  ])("no namespace is read from %s", (line) => {
    expect(valuesOf(line).namespace).toBeUndefined();
  });
});
