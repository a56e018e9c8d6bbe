import { closeSync, openSync, read, readFileSync, statSync } from "node:fs";

export const MOST_BYTES = 250 * 1024 * 1024;
const WORTH_READING_AHEAD = 1024 * 1024;

const started = new Map<string, Promise<Uint8Array | undefined>>();

/** One call, so that it needs nothing more of this thread. `readFile` would come back for each 512 kB. */
function readInBackground(path: string, size: number): Promise<Uint8Array | undefined> {
  return new Promise((resolve) => {
    const bytes = Buffer.allocUnsafe(size);
    const file = openSync(path, "r");
    read(file, bytes, 0, size, 0, (error, count) => {
      closeSync(file);
      resolve(!error && count === size ? bytes : undefined);
    });
  });
}

function sizeOf(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

/** Starts to read the large files among some paths, so that the program can load meanwhile. */
export function readAhead(paths: readonly string[]): void {
  const sizes = new Map(paths.filter((path) => path !== "-").map((path) => [path, sizeOf(path)]));
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MOST_BYTES) return;
  for (const [path, size] of sizes) {
    // The second try in `readWhole` reports what went wrong.
    if (size > WORTH_READING_AHEAD)
      started.set(
        path,
        readInBackground(path, size).catch(() => undefined),
      );
  }
}

export const isReadingAhead = (): boolean => started.size > 0;

export async function readWhole(path: string): Promise<Uint8Array> {
  const bytes = await started.get(path);
  started.delete(path);
  return bytes ?? readFileSync(path);
}
