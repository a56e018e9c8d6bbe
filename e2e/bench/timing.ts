import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Output } from "../../src/engine/output-format.ts";

export type Command = [program: string, ...parameters: string[]];

export const CLI = "dist/cli";
const REPORT_PEAK = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

export const isInstalled = (program: string): boolean => spawnSync(program, ["--version"]).status === 0;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const kubetriage = (...parameters: string[]): Command => [
  process.execPath,
  join(CLI, "kubetriage.js"),
  ...parameters,
];

/** A crash would be quick, so it must not pass for a result. One that is stopped at `timeout` took for ever. */
export function run(
  [program, ...parameters]: Command,
  timeout?: number,
): { stdout: string; stderr: string; ms: number } {
  const start = performance.now();
  const result = spawnSync(program, parameters, { encoding: "utf8", maxBuffer: 2 ** 29, timeout });
  const { stdout, stderr, status, signal, error } = result;
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT") return { stdout, stderr, ms: Infinity };
  if (status === 0 || (status !== null && stdout !== "")) return { stdout, stderr, ms: performance.now() - start };
  throw new Error(`${program} ${parameters.join(" ")} ended with ${status ?? signal}: ${stderr}`);
}

/** The best time of each command, in ms. They take turns, so that a busy spell slows them all. */
export function race(commands: readonly Command[], rounds: number): number[] {
  const times = Array.from({ length: rounds }, () => commands.map((command) => run(command).ms));
  return commands.map((_, at) => Math.min(...times.map((round) => round[at] ?? Infinity)));
}

/** Runs the CLI, and tells its peak memory too. */
export function weigh(parameters: readonly string[], cli = CLI): { stdout: string; ms: number; peakMb: number } {
  const hook = `data:text/javascript,${REPORT_PEAK}`;
  const { stdout, stderr, ms } = run([process.execPath, "--import", hook, join(cli, "kubetriage.js"), ...parameters]);
  return { stdout, ms, peakMb: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}

export type Diagnosed = { output: Output; ms: number; peakMb: number };

export function diagnose(path: string, cli = CLI): Diagnosed {
  const { stdout, ms, peakMb } = weigh(["diagnose", "--json", path], cli);
  return { output: JSON.parse(stdout) as Output, ms, peakMb };
}
