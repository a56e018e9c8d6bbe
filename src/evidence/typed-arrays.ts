import type { Bytes } from "./intake/model.ts";

export function grown<T extends Uint8Array | Int32Array | Float64Array>(array: T, length = array.length * 2): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

export const allOf = (bytes: Bytes): Uint8Array => bytes.subarray(0, bytes.length);

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function countLines(bytes: Uint8Array): number {
  let count = 1;
  for (let at = bytes.indexOf(10); at >= 0; at = bytes.indexOf(10, at + 1)) count++;
  return count;
}

export const decoder = new TextDecoder();
