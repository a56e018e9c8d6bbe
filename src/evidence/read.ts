import { admit, readContent, type Content } from "./content.ts";
import { mayBeDump } from "./documents/dump.ts";
import { noRules, type FoldingRules } from "./folding/rules.ts";
import { allFilesOf, filesOf, type IntakeOptions } from "./intake/intake.ts";
import type { Attachment, Bytes, IntakeItem, NamedText, TextFile } from "./intake/model.ts";
import { fullBudget, LIMITS, reasonFor, type Budget } from "./limits.ts";
import type { Evidence, Source } from "./model.ts";
import { Storage, type Keep, type StorageOptions } from "./storage.ts";
import { allOf } from "./typed-arrays.ts";

export type Progress = { name: string; done: number };
/** A log that is read later. What `read` gives then draws on the budget. */
export type PutOff = { name: string; size: number; read: (room: Budget) => Promise<(budget: Budget) => Evidence> };
/** Threads that read texts for a caller that can wait. */
export type Readers = {
  /** It answers in the order in which it was asked. */
  read: (text: NamedText, room: Budget) => Promise<Content>;
  /** Call it between texts, so that it learns which threads are free. */
  catchUp: () => Promise<void>;
};
export type ReadOptions = IntakeOptions &
  StorageOptions & {
    /** What the rules need of a long log. `false` reads every line, which is what folding is tested against. */
    folding?: FoldingRules | false;
    /** Given, it takes the long logs of a bundle, each as the way to read it later. So the cluster's state comes first. */
    putOff?: (log: PutOff) => void;
    readers?: Readers;
    /** Called before each file of an input, an archive's included. */
    onProgress?: (progress: Progress) => void;
  };

const refusal = (name: string, reason: string): Evidence => ({
  sources: [],
  notices: [],
  refused: `${name} ${reason}`,
});

const WORTH_PUTTING_OFF = 100_000;
/** With so many files read, the input is a bundle. */
const BUNDLE_FILES = 12;

const contentOf = async (
  text: NamedText,
  room: Budget,
  { readers, folding = noRules }: ReadOptions,
): Promise<Content> => (readers ? readers.read(text, room) : readContent(text, folding, room));

const putOffFile = (
  name: string,
  notice: string | undefined,
  size: number,
  bytes: () => Bytes,
  options: ReadOptions,
): PutOff => ({
  name,
  size,
  async read(room) {
    try {
      const item = { name, notice, content: allOf(bytes()) };
      const content = await contentOf(item, room, options);
      return (budget) => evidenceOf(item, content, () => bytes, budget);
    } catch (error) {
      return () => refusal(name, reasonFor(error));
    }
  },
});

function evidenceOf(item: TextFile, read: Content, keep: Keep, budget: Budget): Evidence {
  const { name, content, notice, picture } = item;
  if ("unread" in read) return refusal(name, read.unread);
  try {
    const source = admit(read.source, content, keep, budget);
    if (picture) source.picture = picture;
    // A misread dash or space is no fault of the customer's YAML.
    if (picture?.isConfirmed === false) source.syntaxFaults = [];
    return {
      sources: [source],
      notices: [...(notice ? [notice] : []), ...read.notices].map((one) => `${name}: ${one}`),
    };
  } catch (error) {
    return refusal(name, reasonFor(error));
  }
}

const readFile = (item: TextFile, keep: Keep, budget: Budget, { folding = noRules }: ReadOptions): Evidence =>
  evidenceOf(item, readContent(item, folding, budget), keep, budget);

/** Gives the way to read the items of one input in turn: each is refused, put off, or handed to `read`. */
function itemReader<Read>(
  input: Attachment,
  budget: Budget,
  options: ReadOptions,
  read: (item: TextFile, keep: Keep, budget: Budget, options: ReadOptions) => Read,
): (item: IntakeItem, done: number) => Read | Evidence {
  const { putOff, onProgress } = options;
  const storage = new Storage(input, options);
  return (item, done) => {
    const keep = storage.keepFor(item, budget);
    if ("unread" in item) return refusal(item.name, item.unread);
    const { name, content } = item;
    onProgress?.({ name, done });
    const isLong = typeof content !== "string" && content.length > WORTH_PUTTING_OFF;
    if (!putOff || !isLong || LIMITS.files - budget.files < BUNDLE_FILES || mayBeDump(content))
      return read(item, keep, budget, options);
    putOff(putOffFile(name, item.notice, content.length, keep(content), options));
    return { sources: [], notices: [] };
  };
}

const joinFiles = ({ name }: Attachment, files: Evidence[]): Evidence =>
  files.length > 0 ? joinEvidence(files) : { ...refusal(name, "holds no files."), holdsNothing: true };

/** Reads one paste, file or archive, in the forms that need no waiting. Pass one budget for all inputs of a case. */
export function readInput(input: Attachment, budget: Budget = fullBudget(), options: ReadOptions = {}): Evidence {
  return joinFiles(input, Array.from(filesOf(input, budget, options), itemReader(input, budget, options, readFile)));
}

const readAnywhere = async (item: TextFile, keep: Keep, budget: Budget, options: ReadOptions): Promise<Evidence> =>
  evidenceOf(item, await contentOf(item, budget, options), keep, budget);

/** Unpacks an input, and gives the way to wait for its files, which other threads may still be reading. */
async function startInput(input: Attachment, budget: Budget, options: ReadOptions): Promise<() => Promise<Evidence>> {
  const readItem = itemReader(input, budget, options, readAnywhere);
  const files: Promise<Evidence>[] = [];
  for await (const item of allFilesOf(input, budget, options)) {
    files.push(Promise.resolve(readItem(item, files.length)));
    await options.readers?.catchUp();
  }
  return async () => joinFiles(input, await Promise.all(files));
}

/** As `readInput`, in every form. */
export const readAnyInput = async (input: Attachment, budget: Budget, options: ReadOptions = {}): Promise<Evidence> =>
  (await startInput(input, budget, options))();

function renamed(source: Source, name: string): Source {
  const move = <T>(items: T[]): T[] => items.map((item) => ({ ...item, source: name }));
  // A copy of its descriptors, since a spread would decode the text of a long log.
  return Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(source)) as Source, {
    name,
    passages: move(source.passages),
    objects: move(source.objects),
    listings: move(source.listings),
    syntaxFaults: move(source.syntaxFaults),
  });
}

/** Joins inputs that were read apart, leaving them unchanged. A case is refused only when nothing in it was read. */
export function joinEvidence(parts: readonly Evidence[]): Evidence {
  const taken = new Set<string>();
  const lastCopy = new Map<string, number>();
  const sources = parts
    .flatMap((part) => part.sources)
    .map((source) => {
      let name = source.name;
      while (taken.has(name)) {
        const copy = (lastCopy.get(source.name) ?? 1) + 1;
        lastCopy.set(source.name, copy);
        name = `${source.name} (${copy})`;
      }
      taken.add(name);
      return name === source.name ? source : renamed(source, name);
    });
  const notices = parts.flatMap((part) => part.notices);
  const refusals = parts.flatMap((part) => part.refused ?? []);
  const skipped = (reasons: string[]): string[] => [...notices, ...reasons.map((reason) => `Skipped: ${reason}`)];
  const unread = parts.flatMap((part) => part.unread ?? []);
  const [refused, ...others] = refusals;
  if (sources.length > 0 || refused === undefined) {
    const missed = parts.flatMap((part) => (part.holdsNothing ? [] : (part.refused ?? [])));
    return { sources, notices: skipped(refusals), unread: [...unread, ...missed] };
  }
  return { sources, notices: skipped(others), unread: [...unread, ...others], refused };
}

export function readEvidence(inputs: readonly Attachment[], options: ReadOptions = {}): Evidence {
  const budget = fullBudget();
  return joinEvidence(inputs.map((input) => readInput(input, budget, options)));
}

export async function readAnyEvidence(inputs: readonly Attachment[], options: ReadOptions = {}): Promise<Evidence> {
  const budget = fullBudget();
  const started: (() => Promise<Evidence>)[] = [];
  for (const input of inputs) started.push(await startInput(input, budget, options));
  return joinEvidence(await Promise.all(started.map((finish) => finish())));
}
