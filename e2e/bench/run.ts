// `npm run bench [-- [--must-gather FOLDER] PART...]` prints the table of docs/performance.md, and fails if a target is missed.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as cli from "./cli.ts";
import { measureFeaturesInPage, measureScreenshotsInPage } from "./features.ts";
import { BenchInput, HARD_LOGS, outageRecipes, RECIPES, USUAL_LOGS } from "./inputs.ts";
import { measureLargeCaseFile, measureLargestFiles, measureLimits, measureMustGather } from "./large-cases.ts";
import { measureBundleInPage, measureOutagesInPage, measurePage } from "./page.ts";
import { printTable, reportRatio, reportUnmeasured, type Figure } from "./report.ts";
import { measureMoreRules } from "./rules.ts";

const { values, positionals } = parseArgs({ options: { "must-gather": { type: "string" } }, allowPositionals: true });
const folder = mkdtempSync(join(tmpdir(), "kubetriage-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

type InputKind = keyof typeof RECIPES;
const made: Partial<Record<InputKind, BenchInput>> = {};
const input = (kind: InputKind): BenchInput => (made[kind] ??= new BenchInput(RECIPES[kind], folder));
const KUBERNETES_LOGS = (["klog", "json", "controlPlane"] as const).map(input);
const LOGS = [...KUBERNETES_LOGS, ...(["ids", "access", "java", "outage"] as const).map(input)];
const OTHERS = (["joined", "pods", "table", "zip", "shortLogs", "bundle"] as const).map(input);
const outages = (size: number): BenchInput[] => outageRecipes(size).map((recipe) => new BenchInput(recipe, folder));

/** For a log that no other part needs. */
function raceOnce(recipe: BenchInput["recipe"]): Figure {
  const log = new BenchInput(recipe, folder);
  const figure = cli.raceLog(log);
  log.remove();
  return figure;
}

const PARTS: Record<string, () => void | Promise<void>> = {
  start: cli.measureStartUp,
  logs: () => {
    for (const log of LOGS) reportRatio(log.title, "`rg`", [cli.raceLog(log)], KUBERNETES_LOGS.includes(log) ? 5 : 8);
    cli.measureMemory(LOGS);
  },
  forms: () => {
    reportRatio(`100 MB in each of ${USUAL_LOGS.length} usual forms`, "`rg`", USUAL_LOGS.map(raceOnce), 8);
    for (const recipe of [...HARD_LOGS, RECIPES.csv]) reportRatio(recipe.title, "`rg`", [raceOnce(recipe)], 8);
  },
  rules: () => measureMoreRules(KUBERNETES_LOGS, folder),
  pods: () => cli.measurePods(input("pods")),
  real: () => {
    if (values["must-gather"]) measureMustGather(values["must-gather"], folder);
    else console.error("No must-gather was given, so its two rows are left out.");
  },
  limits: () => {
    measureLimits([input("bundle"), input("table")], folder);
    measureLargestFiles(input("klog"), input("csv"), folder);
  },
  growth: () => cli.measureGrowth("Diagnosing ten times the input", [...LOGS, ...OTHERS]),
  outages: () => cli.measureGrowth("Diagnosing ten times the workloads in trouble", [4000, 16_000].flatMap(outages)),
  sharing: () => cli.measureSharing([input("klog"), input("pods")]),
  "case-file": () => measureLargeCaseFile((["klog", "access", "java"] as const).map(input), folder),
  library: () => cli.measureLibrary(input("klog"), input("pods")),
  page: () => measurePage(input("klog")),
  "page-bundle": () => measureBundleInPage(input("bundle")),
  "page-outages": () => measureOutagesInPage(outages(4000)),
  "page-features": () => measureFeaturesInPage(input("pods"), input("klog")),
  screenshots: measureScreenshotsInPage,
  unfolded: () => LOGS.forEach(cli.checkAgainstUnfolded),
};

const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`The benchmark has no part ${unknown}. It has ${Object.keys(PARTS).join(", ")}.`);

console.error(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  console.error(`\n${name}, at ${process.uptime().toFixed(0)} s`);
  try {
    await PARTS[name]?.();
  } catch (error) {
    console.error(error);
    reportUnmeasured(`The rest of ${name}`, "failed");
  }
}
console.error(`\nDone at ${process.uptime().toFixed(0)} s\n`);
printTable();
