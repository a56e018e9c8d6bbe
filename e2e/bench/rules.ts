import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inAscii } from "../../src/cli/build/knowledge-plugin.ts";
import { builtKnowledge, ROUNDS } from "./cli.ts";
import type { BenchInput } from "./inputs.ts";
import { withMoreRules, withoutFalseAlarms } from "./more-rules.ts";
import { reportRatio } from "./report.ts";
import { CLI, diagnose, race, type Command } from "./timing.ts";

/** Every form of line is among these, and the fault is not. */
const ROUTINE_BYTES = 200_000;

export function measureMoreRules(logs: readonly BenchInput[], folder: string): void {
  const routine = logs.flatMap((log) => readFileSync(log.path(10)).toString("utf8", 0, ROUTINE_BYTES).split("\n"));
  const drawn = withMoreRules(builtKnowledge(), 10);
  const larger = join(folder, "cli");
  cpSync(CLI, larger, { recursive: true });
  writeFileSync(join(larger, "package.json"), '{ "type": "module" }');
  for (const [measure, knowledge] of [
    ["Ten times the rules, on the first three logs", withoutFalseAlarms(drawn, routine)],
    ["The same, when some of them call routine lines faults", drawn],
  ] as const) {
    writeFileSync(join(larger, "knowledge.json"), inAscii(JSON.stringify(knowledge)));
    const figures = logs.map((log) => {
      log.checkCause(diagnose(log.path(), larger).output, `${log.title}: ${measure}`);
      const diagnosing = (cli: string): Command => [
        process.execPath,
        join(cli, "kubetriage.js"),
        "diagnose",
        "--json",
        log.path(),
      ];
      const [own = Infinity, peer] = race([larger, CLI].map(diagnosing), ROUNDS.long);
      return { of: log.title, own, peer };
    });
    reportRatio(measure, "The usual rules", figures, 2);
  }
}
