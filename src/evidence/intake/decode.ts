import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { allOf } from "../typed-arrays.ts";
import type { Bytes } from "./model.ts";

/** UTF-8, unless a byte order mark says UTF-16. */
export const decode = (bytes: Bytes): string => legacyHookDecode(allOf(bytes), "utf-8");

/** One character a byte, for matching signatures. */
export const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

/** A few control characters are normal in logs: a crash leaves NULs behind. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  const controls = sample.match(/[\x00-\x06\x0e-\x1a\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 && controls > sample.length * 0.04;
}
