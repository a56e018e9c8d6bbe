import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./archive.ts";
import { FAULT_WORDS, LOG_CAUSE, logWithFault } from "./logs.ts";
import { controlPlaneLog, joinedLog, outageLog } from "./other-logs.ts";
import { POD_FAULT_WORDS, podList, PODS_CAUSE } from "./pods.ts";

/** `tenth` is the path of an input of the same kind and a tenth of the size. `proof` is in the line that shows `cause`. */
export type BenchInput = { title: string; path: string; tenth: string; cause: string; proof: string };

export const SMALL_PASTES = [
  "e2e/fixtures/jwks-log.txt",
  "e2e/fixtures/oom-helm.txt",
  "e2e/fixtures/kops-spec-broken.yaml",
] as const;

const SEED = 1;
const IN_LOG = { cause: LOG_CAUSE, proof: FAULT_WORDS };
const RECIPES = {
  klog: { title: "100 MB of klog", size: 100e6, make: (size: number) => logWithFault("klog", size, SEED), ...IN_LOG },
  json: {
    title: "100 MB of JSON log",
    size: 100e6,
    make: (size: number) => logWithFault("json", size, SEED),
    ...IN_LOG,
  },
  controlPlane: {
    title: "100 MB from a control plane",
    size: 100e6,
    make: (size: number) => controlPlaneLog(size, SEED),
    ...IN_LOG,
  },
  outage: {
    title: "100 MB of nothing but faults",
    size: 100e6,
    make: (size: number) => outageLog(size, SEED),
    ...IN_LOG,
  },
  joined: {
    title: "2 MB of faults that lost their line breaks",
    size: 2e6,
    make: (size: number) => joinedLog(size, SEED),
    ...IN_LOG,
  },
  pods: {
    title: "5,000 pods",
    size: 5000,
    make: (size: number) => podList(size, SEED),
    cause: PODS_CAUSE,
    proof: POD_FAULT_WORDS,
  },
  archive: { title: "2,000 files", size: 2000, make: (size: number) => bundle(size, SEED), ...IN_LOG },
};

export type InputKind = keyof typeof RECIPES;

export function writeInput(kind: InputKind, folder: string): BenchInput {
  const { size, make, ...input } = RECIPES[kind];
  const [path, tenth] = [join(folder, kind), join(folder, `${kind}-tenth`)];
  writeFileSync(path, make(size));
  writeFileSync(tenth, make(size / 10));
  return { ...input, path, tenth };
}
