import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Output } from "../../src/engine/output-format.ts";
import { parsingYaml, raceRipgrep, ROUNDS } from "./cli.ts";
import type { BenchInput } from "./inputs.ts";
import { podTable } from "./pods.ts";
import { check, reportAmount, reportRatio } from "./report.ts";
import { diagnose, run, weigh } from "./timing.ts";

export const MOST_MEMORY_MB = 1500;

/** Its logs are also read as one file: thousands of different messages, which nobody here wrote. */
export function measureMustGather(root: string, folder: string): void {
  const names = readdirSync(root, { recursive: true, encoding: "utf8" });
  const joined = join(folder, "real-logs");
  const logs = names.filter((name) => name.endsWith(".log")).sort();
  writeFileSync(joined, Buffer.concat(logs.map((name) => readFileSync(join(root, name)))));
  const rounds = Array.from({ length: ROUNDS.long }, () => ({ peer: run(parsingYaml(root)).ms, ...diagnose(root) }));
  const peer = Math.min(...rounds.map((round) => round.peer));
  const { ms, output, peakMb } = rounds.reduce((best, round) => (round.ms < best.ms ? round : best));
  check("The must-gather is read", output.outcome !== "refused", JSON.stringify(output.notices));
  reportRatio(
    "A real must-gather",
    "js-yaml's parse of its YAML",
    [{ of: `ms, in ${peakMb.toFixed(0)} MB`, own: ms, peer }],
    3,
  );
  let best = Infinity;
  reportRatio(
    "All its logs, joined into one",
    "`rg`",
    [raceRipgrep("ms", joined, () => (best = Math.min(best, diagnose(joined).ms)))],
    8,
  );
}

export function measureLimits(within: readonly BenchInput[], folder: string): void {
  const peaks = within.map((input) => ({ of: input.title, own: input.diagnosed(1).peakMb }));
  reportAmount("Peak memory on a 2 GB bundle, or a table of 50,000 pods", peaks, MOST_MEMORY_MB, "MB");

  const [table, large] = [join(folder, "90-mb-table"), join(folder, "3-gb-log")];
  const [heading, ...rows] = podTable(30_000, 1).split(/(?<=\n)/);
  writeFileSync(table, `${heading}${rows.join("").repeat(20)}`);
  writeFileSync(large, "INFO served\n".repeat(10_000));
  truncateSync(large, 3e9);
  const refusals = [table, large].map((path) => {
    const { output, ms } = diagnose(path);
    check(`${path} is refused`, output.outcome === "refused", output.outcome);
    return { of: path, own: ms };
  });
  reportAmount("Refusing a 90 MB table or a 3 GB log", refusals, 2000, "ms");
}

/** Five of a file in one, behind its first line. The character beyond Latin-1 would double its size as a string. */
function writeFiveTimes(from: string, to: string): void {
  const bytes = readFileSync(from);
  const rest = bytes.subarray(bytes.indexOf(10) + 1);
  writeFileSync(to, Buffer.concat([bytes, Buffer.from("订\n"), rest, rest, rest, rest]));
}

export function measureLargestFiles(log: BenchInput, table: BenchInput, folder: string): void {
  const path = join(folder, "500-mb");
  const peaks = [log, table].map((input) => {
    writeFiveTimes(input.path(), path);
    const { stdout, peakMb } = weigh(["share", path]);
    check(`Five times ${input.title} is shared`, stdout.includes("#/shared/"), stdout);
    return { of: input.title, own: peakMb };
  });
  rmSync(path);
  reportAmount("Peak memory to diagnose 500 MB of a log or CSV, and make its link", peaks, MOST_MEMORY_MB, "MB");
}

/** Writes some large logs as one case file, and opens that again. */
export function measureLargeCaseFile(logs: readonly BenchInput[], folder: string): void {
  const paths = logs.map((log) => log.path());
  const caseFile = join(folder, "case.json");
  const diagnosed = weigh(["diagnose", "--json", ...paths]);
  const written = weigh(["share", "--format", "case", ...paths]);
  writeFileSync(caseFile, written.stdout);
  const opened = diagnose(caseFile);
  const [sent, received] = [JSON.parse(diagnosed.stdout) as Output, opened.output].map(({ causes }) => causes[0]?.id);
  check("A large case file opens on the same cause", sent !== undefined && sent === received, `${sent}, ${received}`);
  const of = "A redacted case file of that klog, access log and Java log";
  reportRatio(of, "Their diagnosis", [{ of: "ms", own: written.ms, peer: diagnosed.ms }], 5);
  const peaks = [
    { of: "writing", own: written.peakMb },
    { of: "opening", own: opened.peakMb },
  ];
  reportAmount("Peak memory to write that file, or to open it", peaks, MOST_MEMORY_MB, "MB");
}
