import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readAhead, readWhole } from "./read-ahead.ts";

const folder = mkdtempSync(join(tmpdir(), "kubetriage-"));
afterAll(() => rmSync(folder, { recursive: true }));

const textOf = async (path) => new TextDecoder().decode(await readWhole(path));

test("a large file is read ahead whole, and afresh when it is asked for again", async () => {
  const path = join(folder, "large.log");
  const text = Array.from({ length: 200_000 }, (_, at) => `line ${at}`).join("\n");
  writeFileSync(path, text);
  readAhead([path]);
  rmSync(path);
  writeFileSync(path, "rotated");
  expect(await textOf(path)).toBe(text);
  expect(await textOf(path)).toBe("rotated");
});

test("a path that cannot be read fails only when it is asked for", async () => {
  const path = join(folder, "absent.log");
  readAhead([path, folder, "-"]);
  await expect(readWhole(path)).rejects.toThrow("ENOENT");
});
