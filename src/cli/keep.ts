import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Keep } from "../evidence/storage.ts";
import { allOf } from "../evidence/typed-arrays.ts";

/** It is removed at once, so no other program can open it, and nothing is left when this one ends. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `kubetriage-${crypto.randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

function readerOf(file: number, start: number, length: number): () => Uint8Array {
  return () => {
    const bytes = Buffer.allocUnsafeSlow(length);
    readSync(file, bytes, 0, length, start);
    return bytes;
  };
}

export function keepingOnDisk(): Keep {
  let written = 0;
  let file: number | undefined;
  return (bytes) => {
    writeFileSync((file ??= openNamelessFile()), allOf(bytes));
    return readerOf(file, (written += bytes.length) - bytes.length, bytes.length);
  };
}
