import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { caseOf } from "../../src/engine/case.ts";
import { toOutput } from "../../src/engine/output.ts";
import type { Output } from "../../src/engine/output-format.ts";
import { readEvidence } from "../../src/evidence/read.ts";
import type { Knowledge } from "../../src/knowledge/model.ts";
import { gistOf } from "./gist.ts";
import { SMALL_PASTES, type BenchInput } from "./inputs.ts";
import { check, reportRatio, type Figure } from "./report.ts";
import { CLI, diagnose, isInstalled, kubetriage, race, run, type Command } from "./timing.ts";

const KEYWORDS = "error|fail|denied|forbidden|refused|timeout|x509|panic|fatal|oomkilled|unauthorized";
export const ROUNDS = { long: 3, short: 7 };
/** Reading every line of more than this share of an input takes minutes. */
const READ_UNFOLDED = 100;

export const builtKnowledge = (): Knowledge =>
  JSON.parse(readFileSync(join(CLI, "knowledge.json"), "utf8")) as Knowledge;

export function measureStartUp(): void {
  const withPack = kubetriage("diagnose", SMALL_PASTES[0], "--knowledge", "e2e/fixtures/pack");
  const [peer = 0, packed = 0, ...own] = race(
    [[process.execPath, "-e", "0"], withPack, ...SMALL_PASTES.map((path) => kubetriage("diagnose", path))],
    ROUNDS.short,
  );
  const figures = SMALL_PASTES.map((of, at) => ({ of, own: own[at] ?? Infinity, peer }));
  reportRatio("A small paste, from the CLI", "Node's start", figures, 6);
  reportRatio("A small paste with a pack", "Node's start", [{ of: SMALL_PASTES[0], own: packed, peer }], 6);
}

/** `timeOwn` gives the best time of at least so many rounds, so that the two can take turns. */
export function raceRipgrep(of: string, path: string, timeOwn: (rounds: number) => number): Figure {
  if (!isInstalled("rg")) throw new Error("ripgrep is not installed.");
  const figure = { of, own: Infinity, peer: Infinity };
  for (let round = 1; round <= ROUNDS.long; round++) {
    figure.own = timeOwn(round);
    figure.peer = Math.min(figure.peer, run(["rg", "-j1", "-c", "-i", KEYWORDS, path]).ms);
  }
  return figure;
}

/** A log that is refused has no time. */
export const raceLog = (log: BenchInput): Figure =>
  raceRipgrep(log.title, log.path(), (rounds) => {
    const { ms, output } = log.diagnosed(rounds);
    return output.outcome === "refused" ? Infinity : ms;
  });

export function measureMemory(logs: readonly BenchInput[]): void {
  const figures = logs.map((log) => ({
    of: log.title,
    own: log.diagnosed(1).peakMb,
    peer: statSync(log.path()).size / 1e6,
  }));
  reportRatio("Peak memory on a 100 MB log", "Its size", figures, 3);
}

/** Parses a YAML file, or all those in a folder. */
export const parsingYaml = (path: string): Command => [
  process.execPath,
  "-e",
  `const root = process.argv[1], { loadAll } = require("js-yaml");
  const inFolder = () => fs.readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".yaml")).map((name) => path.join(root, name));
  for (const file of fs.statSync(root).isFile() ? [root] : inFolder()) try { loadAll(fs.readFileSync(file, "utf8")); } catch {}`,
  path,
];

export function measurePods(pods: BenchInput): void {
  const figure = { of: "ms", own: Infinity, peer: Infinity };
  for (let round = 1; round <= ROUNDS.long; round++) {
    figure.own = pods.diagnosed(round).ms;
    figure.peer = Math.min(figure.peer, run(parsingYaml(pods.path())).ms);
  }
  reportRatio(pods.title, "js-yaml's parse", [figure], 2.5);
}

/** Start-up is taken off both times, since it would hide growth. */
export function measureGrowth(title: string, inputs: readonly BenchInput[]): void {
  const start = Math.min(...Array.from({ length: ROUNDS.long }, () => diagnose(SMALL_PASTES[0]).ms));
  const figures = inputs.map((input) => ({
    of: input.title,
    own: input.diagnosed(1).ms - start,
    // A short time is mostly start-up, whose noise would swamp it.
    peer: input.diagnosed(input.diagnosed(1, 10).ms < 2 * start ? ROUNDS.long : 1, 10).ms - start,
  }));
  reportRatio(title, "A tenth", figures, 12);
}

/** A case file is stopped at four times its target, to keep the whole run short. */
export function measureSharing(inputs: readonly BenchInput[]): void {
  const growth: Figure[] = [];
  const caseFiles: Figure[] = [];
  for (const format of ["link", "case"]) {
    const sharing = (path: string): Command => kubetriage("share", "--format", format, path);
    for (const input of inputs) {
      const peer = input.diagnosed(1).ms;
      const { ms, stdout } = run(sharing(input.path()), Math.ceil(peer * 20));
      if (ms < Infinity) check(`${input.title} as a ${format}`, stdout.length > 100, stdout);
      if (format === "case") caseFiles.push({ of: input.title, own: ms, peer });
      const [start = 0, tenth = 0] = race([SMALL_PASTES[0], input.path(10)].map(sharing), ROUNDS.long);
      growth.push({ of: `${input.title} as a ${format}`, own: ms - start, peer: tenth - start });
    }
  }
  reportRatio("A redacted case file of that klog or those pods", "Its diagnosis", caseFiles, 5);
  reportRatio("Sharing ten times the input, as a link or a case file", "A tenth", growth, 12);
}

export function checkAgainstUnfolded(log: BenchInput): void {
  const path = log.path(READ_UNFOLDED);
  const evidence = readEvidence([{ name: path, content: readFileSync(path) }], { folding: false });
  const wanted = gistOf(toOutput(caseOf(evidence, builtKnowledge(), Date.now()).diagnosis));
  const got = gistOf(diagnose(path).output);
  check(`${log.title}, folded and not`, isDeepStrictEqual(got, wanted), JSON.stringify({ got, wanted }));
}

/** A program that loads the library, reads a file and prints its diagnosis. */
const callingLibrary = (path: string): Command => [
  process.execPath,
  "--input-type=module",
  "-e",
  `import { readFileSync } from "node:fs";
  import { diagnose } from "./${CLI}/index.mjs";
  console.log(JSON.stringify(diagnose({ name: "input", content: readFileSync(process.argv[1]) })));`,
  path,
];

export function measureLibrary(log: BenchInput, pods: BenchInput): void {
  const [peer = 0, own = Infinity] = race(
    [[process.execPath, "-e", "0"], callingLibrary(SMALL_PASTES[0])],
    ROUNDS.short,
  );
  reportRatio("A small paste, by the library", "Node's start", [{ of: "ms", own, peer }], 6);
  let best = Infinity;
  const ofLog = raceRipgrep("ms", log.path(), () => (best = Math.min(best, run(callingLibrary(log.path())).ms)));
  reportRatio(`${log.title}, by the library`, "`rg`", [ofLog], 8);
  const growth = [log, pods].map((input) => {
    input.checkCause(JSON.parse(run(callingLibrary(input.path())).stdout) as Output, `${input.title}, by the library`);
    const paths = [SMALL_PASTES[0], input.path(), input.path(10)];
    const [start = 0, whole = Infinity, tenth = 0] = race(paths.map(callingLibrary), ROUNDS.long);
    return { of: input.title, own: whole - start, peer: tenth - start };
  });
  reportRatio("Ten times that log or those pods, by the library", "A tenth", growth, 12);
}
