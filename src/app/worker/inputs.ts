import { ReaderPool } from "../../engine/reader-pool.ts";
import { fullBudget, less, Refusal, type Budget } from "../../evidence/limits.ts";
import type { Evidence } from "../../evidence/model.ts";
import type { Bytes } from "../../evidence/intake/model.ts";
import { readAnyInput, type PutOff } from "../../evidence/read.ts";
import { HELD_IN_MEMORY } from "../../evidence/storage.ts";
import { allOf } from "../../evidence/typed-arrays.ts";
import type { Knowledge } from "../../knowledge/model.ts";
import { LogsToCome, type Reading } from "./logs-to-come.ts";
import { fingerprintOf, splitTexts } from "./picture-texts.ts";
import { post, reportReading } from "./post.ts";
import type { EvidenceRequest } from "./protocol.ts";
import { browserThreads } from "./threads.ts";

type Input = EvidenceRequest["inputs"][number];

/** Inputs that have left the case stay for Back, up to this many bytes in all. */
const SPARE_BYTES = 30_000_000;
const READ_AT_ONCE = 10_000_000;

/** What is kept of a large log depends on the knowledge, so a new pack means reading again. */
const readings = new WeakMap<Knowledge, Map<string, Reading>>();
const pools = new WeakMap<Knowledge, ReaderPool>();

/** Only workers have it, and the project's types are those of a page. */
declare const FileReaderSync: new () => { readAsArrayBuffer: (blob: Blob) => ArrayBuffer };

/** Read piece by piece, so that a file of gigabytes is never loaded whole. */
function bytesOf(blob: Blob): Bytes {
  const subarray = (from: number, to: number): Uint8Array => {
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(from, to)));
    } catch {
      throw new Refusal("could not be read. If it has changed on disk, add it again.");
    }
  };
  const readInto = (target: Uint8Array, from: number): void => target.set(subarray(from, from + target.length));
  // Each reading is a call to another process, so a log that will be held anyway is read by one.
  return { length: blob.size, subarray, readInto: blob.size > HELD_IN_MEMORY ? readInto : undefined };
}

/** The browser moves blobs to disk when memory is short. */
function inBlob(bytes: Bytes): () => Bytes {
  const kept = bytesOf(new Blob([allOf(bytes) as Uint8Array<ArrayBuffer>]));
  return () => kept;
}

async function read(
  { name, blob, unread }: Input,
  budget: Budget,
  readers: ReaderPool,
  toCome: PutOff[],
): Promise<Evidence> {
  const { file, texts } = await splitTexts(blob);
  return readAnyInput(
    unread ? { name, unread: "was stopped before it was read." } : { name, content: bytesOf(file) },
    budget,
    {
      readers,
      keep: inBlob,
      putOff: (log) => toCome.push(log),
      onProgress: ({ name: inner, done }) => done > 0 && reportReading(inner, done),
      host: {
        report: (progress) => post({ progress: `${progress}…` }),
        recognisedBefore: (picture) => texts[fingerprintOf(picture)],
      },
    },
  );
}

function forgetSpare(known: Map<string, Reading>, inUse: ReadonlyMap<string, Evidence>): void {
  let room = SPARE_BYTES;
  for (const [id, { used }] of [...known].reverse()) {
    if (inUse.has(id)) continue;
    room -= used.bytes;
    if (room < 0) known.delete(id);
  }
}

/**
 * What each input holds, by id. Each is read once, unless it was refused: there may be room for it later.
 * Where a bundle's long logs would take seconds, they are left to come, so that its overview can be shown first.
 */
export async function readInputs(
  inputs: Input[],
  knowledge: Knowledge,
): Promise<{ byInput: Map<string, Evidence>; logs: LogsToCome }> {
  const known = readings.get(knowledge) ?? new Map<string, Reading>();
  readings.set(knowledge, known);
  const pool = pools.get(knowledge) ?? new ReaderPool(knowledge, browserThreads);
  pools.set(knowledge, pool);
  const inCase = new Map<string, Reading>();
  let budget = fullBudget();
  for (const [index, input] of inputs.entries()) {
    let reading = known.get(input.id);
    if (!reading) {
      reportReading(input.name, index, inputs.length);
      const toCome: PutOff[] = [];
      const left = { ...budget };
      const evidence = await read(input, left, pool, toCome);
      reading = { evidence, used: less(budget, left), toCome };
      if (evidence.refused === undefined) known.set(input.id, reading);
    }
    budget = less(budget, reading.used);
    inCase.set(input.id, reading);
  }
  const logs = new LogsToCome(
    [...inCase.values()].filter(({ toCome }) => toCome.length > 0),
    budget,
    pool,
  );
  const showsState = [...inCase.values()].some(({ evidence }) =>
    evidence.sources.some(({ objects }) => objects.length > 0),
  );
  if (!showsState || logs.all.reduce((sum, { size }) => sum + size, 0) < READ_AT_ONCE) while (await logs.readNext());
  const byInput = new Map([...inCase].map(([id, { evidence }]) => [id, evidence]));
  forgetSpare(known, byInput);
  return { byInput, logs };
}
