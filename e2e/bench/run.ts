// `npm run bench [-- PART...]` prints each figure beside its target, and fails if one is missed.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { checkAgainstPlain, measureGrowth, measureLog, measureMoreRules, measurePods, measureStartUp } from "./cli.ts";
import { writeInput, type BenchInput, type InputKind } from "./inputs.ts";
import { measurePage } from "./page.ts";

const folder = mkdtempSync(join(tmpdir(), "kubetriage-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const written: Partial<Record<InputKind, BenchInput>> = {};
const input = (kind: InputKind): BenchInput => (written[kind] ??= writeInput(kind, folder));
/** The targets are for logs in which a fault appears once. */
const LOGS = ["klog", "json", "controlPlane"] as const;
const KINDS = [...LOGS, "outage", "joined", "pods", "archive"] as const;

const PARTS: Record<string, () => void | Promise<void>> = {
  start: measureStartUp,
  logs: () => {
    for (const kind of LOGS) measureLog(input(kind), 5);
    measureLog(input("outage"), undefined);
  },
  pods: () => measurePods(input("pods")),
  growth: () => KINDS.map(input).forEach(measureGrowth),
  rules: () => measureMoreRules(LOGS.map(input), folder),
  page: () => measurePage(input("klog")),
  plain: () => KINDS.map(input).forEach(checkAgainstPlain),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`The benchmark has no part ${unknown}. It has ${Object.keys(PARTS).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) await PARTS[name]?.();
