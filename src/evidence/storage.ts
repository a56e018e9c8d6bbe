import { filesOf } from "./intake/intake.ts";
import type { Attachment, Bytes, IntakeItem, TextFile } from "./intake/model.ts";
import { fullBudget, LIMITS, Refusal, type Budget } from "./limits.ts";
import { allOf } from "./typed-arrays.ts";

/** Puts a long log's bytes somewhere, so that they need not stay in memory, and gives the way to get them back. */
export type Keep = (bytes: Bytes) => () => Bytes;

export type StorageOptions = {
  /** For the long texts of a large case that cannot be read again from their attachment. Without it, they stay in memory. */
  keep?: Keep;
  /** `keep` takes those from any archive too, since asking for them out of order would unpack it again for each. */
  keepsUnpacked?: boolean;
  /** The long texts in so many of a case's first bytes stay in memory, where they are quickest to show. */
  held?: number;
};

export const HELD_IN_MEMORY = 200 * 1024 * 1024;

const inMemory: Keep = (bytes) => {
  const all = allOf(bytes);
  return () => all;
};

/** Names each file of an attachment, though an archive may hold two of one name. */
function namer(): (item: IntakeItem) => string {
  const counts = new Map<string, number>();
  return ({ name }) => `${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)} ${name}`;
}

/** The way back to the long logs of one attachment. Most are read from it again, and unpacked again if need be. */
export class Storage {
  private readonly idOf = namer();
  /** It goes on from the last file asked for, so that asking for all in order takes one pass. */
  private pass: { items: Iterator<IntakeItem>; idOf: (item: IntakeItem) => string } | undefined;

  constructor(
    private readonly attachment: Attachment,
    private readonly options: StorageOptions,
  ) {}

  /** Call it for every item, in order. */
  keepFor(item: IntakeItem, budget: Budget): Keep {
    const id = this.idOf(item);
    const { keep = inMemory, keepsUnpacked, held = HELD_IN_MEMORY } = this.options;
    const before = LIMITS.bytes - budget.bytes;
    // What came out of xz or a mail cannot be had again without waiting.
    if ((item as TextFile).neededWaiting) return before <= HELD_IN_MEMORY ? inMemory : keep;
    if (before <= held) return inMemory;
    return keepsUnpacked && item.name !== this.attachment.name ? keep : () => this.readerOf(id);
  }

  private readerOf(id: string): () => Bytes {
    return () => {
      const bytes = (this.pass && this.seek(id)) ?? this.seek(id);
      if (!bytes) throw new Refusal("could not be read again. If it has changed on disk, add it anew.");
      return bytes;
    };
  }

  private seek(id: string): Bytes | undefined {
    const { items, idOf } = (this.pass ??= { items: filesOf(this.attachment, fullBudget()), idOf: namer() });
    for (let next = items.next(); !next.done; next = items.next()) {
      const item = next.value;
      if (idOf(item) === id && "content" in item && typeof item.content !== "string") return item.content;
    }
    return (this.pass = undefined);
  }
}
