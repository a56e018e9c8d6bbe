import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Output } from "../../src/engine/output-format.ts";
import { accessLog, javaLog, withRandomIds } from "./application-logs.ts";
import { writeLargeBundle, writeShortLogs, zipOfSmallFiles } from "./bundles.ts";
import { csvExport, HARD_FORMS, logInForm, USUAL_FORMS } from "./log-forms.ts";
import { FAULT_WORDS, LOG_CAUSE, logWithFault } from "./logs.ts";
import { controlPlaneLog, joinedLog, outageLog } from "./other-logs.ts";
import { OUTAGES } from "./outages.ts";
import { POD_FAULT_WORDS, podList, PODS_CAUSE, podTable } from "./pods.ts";
import { check } from "./report.ts";
import { diagnose, type Diagnosed } from "./timing.ts";

/** `proof` is in the line that shows `cause`. */
type Recipe = {
  title: string;
  size: number;
  write: (path: string, size: number) => void;
  cause: string;
  proof: string;
  confidence?: "likely";
};

export const SMALL_PASTES = [
  "e2e/fixtures/jwks-log.txt",
  "e2e/fixtures/oom-helm.txt",
  "e2e/fixtures/kops-spec-broken.yaml",
] as const;

const SEED = 1;
const IN_LOG = { cause: LOG_CAUSE, proof: FAULT_WORDS };
const IN_PODS = { cause: PODS_CAUSE, proof: POD_FAULT_WORDS };

const file =
  (make: (size: number, seed: number) => string | Uint8Array): Recipe["write"] =>
  (path, size) =>
    writeFileSync(path, make(size, SEED));

const log = (title: string, make: (size: number, seed: number) => string): Recipe => ({
  title: `100 MB of ${title}`,
  size: 100e6,
  write: file(make),
  ...IN_LOG,
});

export const RECIPES = {
  klog: log("a kubelet's klog", (size, seed) => logWithFault("klog", size, seed)),
  json: log("a kubelet's JSON log", (size, seed) => logWithFault("json", size, seed)),
  controlPlane: log("a control plane's log", controlPlaneLog),
  ids: log("that with random ids on each line", (size, seed) => withRandomIds(controlPlaneLog(size * 0.9, seed), seed)),
  access: log("nginx's access log", accessLog),
  java: log("Java stack traces", javaLog),
  outage: log("nothing but faults", outageLog),
  csv: log("a log store's CSV", csvExport),
  joined: { title: "2 MB of faults with no line breaks", size: 2e6, write: file(joinedLog), ...IN_LOG },
  pods: { title: "5,000 pods as YAML", size: 5000, write: file(podList), ...IN_PODS },
  table: { title: "A table of 50,000 pods", size: 50_000, write: file(podTable), ...IN_PODS, proof: "OOMKilled" },
  zip: { title: "A zip of 2,000 files", size: 2000, write: file(zipOfSmallFiles), ...IN_LOG },
  shortLogs: {
    title: "A folder of 500 short logs",
    size: 500,
    write: (path, size) => writeShortLogs(path, size, SEED),
    ...IN_LOG,
  },
  bundle: { title: "A 2 GB bundle", size: 2e9, write: (path, size) => writeLargeBundle(path, size, SEED), ...IN_PODS },
} satisfies Record<string, Recipe>;

const logsIn = (forms: typeof USUAL_FORMS | typeof HARD_FORMS): Recipe[] =>
  Object.entries(forms).map(([title, form]) => log(title, (size, seed) => logInForm(form, size, seed)));

export const [USUAL_LOGS, HARD_LOGS] = [logsIn(USUAL_FORMS), logsIn(HARD_FORMS)];

export const outageRecipes = (size: number): Recipe[] =>
  Object.entries(OUTAGES).map(([title, { write, ...shown }]) => ({
    title: `${size.toLocaleString("en")} workloads in trouble, as ${title}`,
    size,
    write: file(write),
    ...shown,
  }));

/** A seeded input, written when first needed. */
export class BenchInput {
  private readonly paths = new Map<number, string>();
  private readonly runs = new Map<number, Diagnosed[]>();

  constructor(
    readonly recipe: Recipe,
    private readonly folder: string,
  ) {}

  get title(): string {
    return this.recipe.title;
  }

  /** Of the whole input, or of one of the same kind that is so many times smaller. */
  path(smaller = 1): string {
    const path = this.paths.get(smaller) ?? join(this.folder, `${this.title.replace(/\W+/g, "-")}-${smaller}`);
    if (!this.paths.has(smaller)) this.recipe.write(path, this.recipe.size / smaller);
    this.paths.set(smaller, path);
    return path;
  }

  /** Frees the disk. */
  remove(): void {
    for (const path of this.paths.values()) rmSync(path, { recursive: true });
    this.paths.clear();
  }

  checkCause({ causes }: Output, title = this.title): void {
    const { cause, proof, confidence = "confirmed" } = this.recipe;
    // Some inputs are full of other faults, so it need not come first.
    const found = causes.find(({ id }) => id === cause);
    const isRight =
      found?.confidence === confidence &&
      found.severity !== "info" &&
      found.evidence.some(({ text }) => text.includes(proof));
    check(title, isRight, `got ${JSON.stringify(found ?? causes[0])}`);
  }

  /** The quickest of at least so many diagnoses. The first of the whole input is checked. */
  diagnosed(rounds: number, smaller = 1): Diagnosed {
    const runs = this.runs.get(smaller) ?? [];
    this.runs.set(smaller, runs);
    while (runs.length < rounds) {
      const diagnosed = diagnose(this.path(smaller));
      if (runs.push(diagnosed) === 1 && smaller === 1) this.checkCause(diagnosed.output);
    }
    return runs.reduce((best, one) => (one.ms < best.ms ? one : best));
  }
}
