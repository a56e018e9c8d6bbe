import {
  accessSync,
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join, sep } from "node:path";
import { isClutter } from "../evidence/intake/intake.ts";
import type { Attachment, Bytes } from "../evidence/intake/model.ts";
import { LIMITS, Refusal, tooLargeFile, tooManyFiles, tooMuchText } from "../evidence/limits.ts";
import { reasonOf, UsageError } from "./usage-error.ts";

/** A file of /sys gives this as its size, whatever it holds. */
const PAGE = 65_536;

const inNaturalOrder = (a: string, b: string): number => {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return padded(a) < padded(b) ? -1 : 1;
};

async function readStandardInput(): Promise<Attachment> {
  if (process.stdin.isTTY) process.stderr.write("Paste the evidence, then press Ctrl-D.\n");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) return { name: "stdin", unread: tooLargeFile().message };
    chunks.push(chunk);
  }
  return { name: "stdin", content: Buffer.concat(chunks) };
}

function readInto(path: string, target: Uint8Array, from: number): void {
  const file = openSync(path, "r");
  try {
    for (let size = 0, count = 0; size < target.length; size += count) {
      count = readSync(file, target, size, target.length - size, from + size);
      if (count === 0) throw new Refusal("became shorter while it was being read. Copy it, and add the copy.");
    }
  } finally {
    closeSync(file);
  }
}

/** A file is read only when its turn comes. A pipe, or a file of /proc or /sys, has no size to go by and is read at once. */
function bytesAt(path: string): Bytes {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size === 0 || (stats.blocks === 0 && stats.size <= PAGE)) return readFileSync(path);
  accessSync(path, constants.R_OK);
  return {
    length: stats.size,
    readInto: (target, from) => readInto(path, target, from),
    subarray(from, to) {
      const bytes = Buffer.allocUnsafeSlow(to - from);
      readInto(path, bytes, from);
      return bytes;
    },
  };
}

/** Links to folders are not followed, so a bundle cannot lead the walk in a circle or out of itself. */
function* filesUnder(folder: string, root: string): Generator<Attachment> {
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => inNaturalOrder(a.name, b.name))) {
    const name = join(folder, entry.name);
    if (isClutter(entry.isDirectory() ? `${entry.name}/.` : entry.name)) continue;
    try {
      if (entry.isDirectory()) yield* filesUnder(name, root);
      else if (entry.isFile() || statSync(name).isFile()) yield { name, content: bytesAt(name) };
      // What a link within the folder leads to is read under its own name.
      else if (!entry.isSymbolicLink() || !`${realpathSync(name)}${sep}`.startsWith(root))
        yield { name, unread: "is not a plain file." };
    } catch (error) {
      yield { name, unread: `could not be read: ${reasonOf(error)}.` };
    }
  }
}

function filesAt(path: string, room: number): Attachment[] {
  if (!statSync(path).isDirectory()) return [{ name: path, content: bytesAt(path) }];
  const files: Attachment[] = [];
  for (const file of filesUnder(path, `${realpathSync(path)}${sep}`))
    if (files.push(file) > room) return [{ name: path, unread: tooManyFiles().message }];
  // A file that is too large by itself is refused by itself.
  const sizes = files.map((file) =>
    "content" in file && file.content.length <= LIMITS.fileBytes ? file.content.length : 0,
  );
  return sizes.reduce((sum, size) => sum + size, 0) > LIMITS.bytes
    ? [{ name: path, unread: tooMuchText().message }]
    : files;
}

/** Lists files, folders and `-`. A path that is not there is a misuse; whatever else goes wrong stays with its file. */
export async function gatherInputs(paths: readonly string[]): Promise<Attachment[]> {
  const inputs: Attachment[] = [];
  for (const path of paths.filter((one) => one !== "-")) {
    try {
      for (const file of filesAt(path, LIMITS.files - inputs.length)) inputs.push(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT")
        throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
      inputs.push({ name: path, unread: `could not be read: ${reasonOf(error)}.` });
    }
  }
  if (paths.length === 0 || paths.includes("-")) inputs.push(await readStandardInput());
  return inputs;
}
