import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SIEVE_ABOVE } from "../../evidence/large/sieve.ts";
import type { Example } from "../../knowledge/model.ts";

const EXAMPLES_RUN = 40;
const LOG_ENTRY = 'E0102 03:04:05.000000 1 main.go:1] "Probe failed" err="dial tcp 10.0.0.1:53: i/o timeout"\n';

/** Runs the built CLI on a spread of examples and a large log, and has it save the bytecode of all that they needed. */
export function saveBytecode(cliFolder: string, examples: readonly Example[]): void {
  const folder = mkdtempSync(join(tmpdir(), "kubetriage-"));
  try {
    const step = Math.ceil(examples.length / EXAMPLES_RUN);
    const paths = examples.flatMap(({ paste }, at) => {
      if (at % step !== 0) return [];
      const path = join(folder, `${at}.txt`);
      writeFileSync(path, paste);
      return path;
    });
    const log = join(folder, "large.log");
    writeFileSync(log, LOG_ENTRY.repeat(Math.ceil(SIEVE_ABOVE / LOG_ENTRY.length) + 1));
    paths.push(log);
    const { stderr } = spawnSync(process.execPath, [join(cliFolder, "kubetriage.js"), "diagnose", "--each", ...paths], {
      // Bytecode holds only for the V8 flags that it was made with, and most people set none.
      env: { ...process.env, NODE_OPTIONS: "", KUBETRIAGE_KNOWLEDGE: "", KUBETRIAGE_SAVE_BYTECODE: "1" },
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (!existsSync(join(cliFolder, "program/main.js.cache")))
      throw new Error(`The built CLI does not run:\n${stderr}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
