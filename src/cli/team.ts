import { basename, delimiter, join, resolve } from "node:path";
import { knowledge } from "virtual:knowledge";
import type { Knowledge, Library, Pack, Problem } from "../knowledge/model.ts";
import { isBaseAddress } from "../sharing/site.ts";
import { readKnowledgeFolder } from "./knowledge-folder.ts";
import { reasonOf, UsageError } from "./usage-error.ts";

// What a team sets once: its packs and its public address, by flag or by environment variable.

export type TeamKnowledge = { knowledge: Knowledge; packs: Pack[]; loadLibrary: () => Promise<Library> };

const builtInLibrary = async (): Promise<Library> => (await import("virtual:library")).library;

export function readPack(folder: string): Pack {
  try {
    return { name: basename(resolve(folder)), files: readKnowledgeFolder(folder) };
  } catch (error) {
    throw new UsageError(`Cannot read the pack ${folder}: ${reasonOf(error)}.`);
  }
}

export const describeIn = (folder: string, { path, line, message }: Problem): string =>
  `${join(folder, path)}:${line}: ${message}`;

export async function loadKnowledge(flagged: string[] | undefined): Promise<TeamKnowledge> {
  const folders = flagged ?? (process.env.KUBETRIAGE_KNOWLEDGE ?? "").split(delimiter).filter(Boolean);
  if (folders.length === 0) return { knowledge, packs: [], loadLibrary: builtInLibrary };
  const { addPack } = await import("../knowledge/pack.ts");
  let base = { knowledge, library: await builtInLibrary() };
  const packs = folders.map((folder) => {
    const pack = readPack(folder);
    const extended = addPack(base, pack);
    const problems = extended.problems.map((problem) => describeIn(folder, problem));
    if (problems.length > 0) throw new UsageError(`The pack ${folder} has problems:\n${problems.join("\n")}`);
    base = extended;
    return pack;
  });
  return { knowledge: base.knowledge, packs, loadLibrary: async () => base.library };
}

export function baseAddress(flagged: string | undefined): string | undefined {
  const base = flagged ?? (process.env.KUBETRIAGE_BASE || undefined);
  if (base === undefined || isBaseAddress(base)) return base;
  throw new UsageError(`The base must be an http or https address with no fragment, not "${base}".`);
}
