import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readEvidence } from "../evidence/read.ts";
import { gatherInputs } from "./inputs.ts";

test("a log that is rotated while it is read is refused, and not taken for a quiet one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kubetriage-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "app.log");
  writeFileSync(path, "2025-03-11T06:00:00Z INFO served\n".repeat(90_000));
  const inputs = await gatherInputs([path]);
  truncateSync(path, 2_000_000);
  expect(readEvidence(inputs).refused).toContain("became shorter while it was being read");
});
