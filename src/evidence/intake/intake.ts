import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { LIMITS, reasonFor, Refusal, tooLargeFile, tooManyFiles, tooMuchText, type Budget } from "../limits.ts";
import { allOf } from "../typed-arrays.ts";
import { ByteStream, withoutStart } from "./byte-stream.ts";
import { COMPRESSIONS, Decompressed, type Compression } from "./compression.ts";
import { decode, isBinary, latin1 } from "./decode.ts";
import { formOfText, formSigned, OTHER_BINARY, WORD, type Form } from "./forms.ts";
import { mayHoldOutput, unpackOutput } from "./output-in-json.ts";
import type { Attachment, Bytes, Host, IntakeItem, Opener, Part, TextFile } from "./model.ts";
import { awaited, type Task } from "./task.ts";
import { isEmptyTar, isTarHeader, TarReader } from "./tar.ts";
import { listZip, zipParts } from "./zip.ts";

/** Enough for a mail's headers. */
const HEAD = 32 * 1024;
const UTF8_MARK_BYTES = 3;
const USE_ASYNC = "which diagnose() cannot wait for. Call diagnoseAsync()";

/** What an archiver, a desktop or git leaves among the files. It holds no evidence, so leaving it out hides nothing. */
export const isClutter = (path: string): boolean =>
  /(?:^|[\\/])(?:__MACOSX[\\/]|\.git[\\/]|\._[^\\/]*$|\.DS_Store$|Thumbs\.db$)|\/$/.test(path);

export type IntakeOptions = {
  host?: Host;
  /** Openers that need no loading. Without the one for a form, a caller that cannot wait leaves it unread. */
  openers?: ReadonlyMap<Form, Opener>;
};

type Items = Generator<IntakeItem | Promise<void>, void, undefined>;
/** `depth` counts the archives and documents around a file. */
type Place = { name: string; depth: number; neededWaiting?: boolean };

const within = ({ name, depth, neededWaiting }: Place, path: string): Place => ({
  neededWaiting,
  name: `${name}/${path.replaceAll("\\", "/").replace(/^\.?\//, "")}`,
  depth: depth + 1,
});

function withOutputUnpacked(file: TextFile, head: string): TextFile {
  if (!mayHoldOutput(head)) return file;
  const text = typeof file.content === "string" ? file.content : decode(file.content);
  const content = unpackOutput(text);
  if (content === text) return file;
  const notice = "Output that was held in JSON was put after it in plain lines, which line numbers count.";
  return { ...file, content, notice: file.notice ? `${file.notice} ${notice}` : notice };
}

/** Opens one attachment, layer by layer, down to its texts. */
class Intake {
  readonly #budget: Budget;
  readonly #options: IntakeOptions;
  readonly #canWait: boolean;
  #heldBack: [Place, Bytes][] | undefined;
  /** The case has all the files that it may have, so the rest of the attachment is not looked at. */
  #isFull = false;

  constructor(budget: Budget, options: IntakeOptions, canWait: boolean) {
    this.#budget = budget;
    this.#options = options;
    this.#canWait = canWait;
  }

  *items(attachment: Attachment): Items {
    if ("unread" in attachment) return yield attachment;
    const { name, content } = attachment;
    yield* this.#open({ name, depth: 0 }, typeof content === "string" ? content : ByteStream.of(content));
  }

  /** Whatever goes wrong with one file stays with that file. */
  *#open(place: Place, content: string | ByteStream, notice?: string): Items {
    try {
      yield* typeof content === "string" ? this.#string(place, content, notice) : this.#stream(place, content);
    } catch (error) {
      yield { name: place.name, unread: reasonFor(error) };
    }
  }

  *#string(place: Place, given: string, notice?: string): Items {
    const text = given.replace(/^\ufeff/, "");
    const head = text.slice(0, HEAD);
    if (isBinary(head)) throw new Refusal("is binary, not text.");
    const form = formSigned(head) ?? formOfText(head);
    const isOpened = form?.isText && (yield* this.#document(place, form, new TextEncoder().encode(text)));
    if (!isOpened) yield this.#counted(withOutputUnpacked({ name: place.name, content: text, notice }, head));
  }

  *#stream(place: Place, stream: ByteStream): Items {
    const head = yield* stream.peek(HEAD);
    if (isTarHeader(head) || isEmptyTar(head)) return yield* this.#tar(this.#entered(place), stream);
    const start = latin1(head.subarray(0, 16));
    const compression = COMPRESSIONS.find(({ signature }) => signature.test(start));
    if (compression) return yield* this.#compressed(this.#entered(place), stream, compression);
    if (/^PK(?:\x03\x04|\x05\x06)/.test(start)) return yield* this.#zip(this.#entered(place), stream);
    const signed = formSigned(start);
    const text = decode(head);
    if (!signed && isBinary(text)) {
      yield* this.#document(place, OTHER_BINARY, head);
      return;
    }
    const saved = yield* this.#whole(stream);
    const marked = getBOMEncoding(head);
    if (marked && marked !== "utf-8") return yield* this.#string(place, decode(saved));
    const bytes = marked ? withoutStart(saved, UTF8_MARK_BYTES) : saved;
    const form = signed ?? formSigned(text) ?? formOfText(text);
    const isOpened = form && (yield* this.#document(place, form, bytes));
    const file = { name: place.name, content: bytes, neededWaiting: place.neededWaiting };
    if (!isOpened) yield this.#counted(withOutputUnpacked(file, text));
  }

  #entered(place: Place): Place {
    if (place.depth < LIMITS.archiveDepth) return place;
    throw new Refusal(`is past the limit of ${LIMITS.archiveDepth} archives within each other. Unpack the outer one.`);
  }

  *#whole(stream: ByteStream): Task<Bytes> {
    const bytes = yield* stream.whole(Math.min(this.#budget.bytes, LIMITS.fileBytes));
    if (bytes) return bytes;
    throw this.#budget.bytes < LIMITS.fileBytes ? tooMuchText() : tooLargeFile();
  }

  #counted(file: TextFile): TextFile {
    const budget = this.#budget;
    if (file.content.length > budget.bytes) throw tooMuchText();
    this.#isFull = budget.files < 1;
    if (this.#isFull) throw tooManyFiles();
    budget.files--;
    budget.bytes -= file.content.length;
    return file;
  }

  *#compressed(place: Place, packed: ByteStream, { title, program, isExclusive, start }: Compression): Items {
    if (program && !this.#canWait)
      throw new Refusal(`is compressed with ${title}, ${USE_ASYNC}, or unpack it with \`${program}\`.`);
    if (isExclusive && this.#heldBack) return void this.#heldBack.push([place, yield* this.#whole(packed)]);
    const started = start(packed);
    const decompression = started instanceof Promise ? yield* awaited(started) : started;
    const stream = new Decompressed(decompression);
    const heldBack: [Place, Bytes][] = [];
    if (isExclusive) this.#heldBack = heldBack;
    try {
      const first = latin1(yield* stream.peek(16));
      if (first === "" && stream.isDamaged) throw new Refusal("is cut short or damaged; none of it was read.");
      // A compressed tar is one archive, not two.
      const isNested = COMPRESSIONS.some(({ signature }) => signature.test(first));
      yield* this.#open(
        { ...place, depth: place.depth + Number(isNested), neededWaiting: place.neededWaiting || !!program },
        stream,
      );
    } finally {
      decompression.close?.();
      if (isExclusive) this.#heldBack = undefined;
    }
    if (stream.isDamaged) yield { name: place.name, unread: "is cut short or damaged; only its start was read." };
    for (const [inner, bytes] of heldBack) yield* this.#open(inner, ByteStream.of(bytes));
  }

  *#tar(place: Place, stream: ByteStream): Items {
    const tar = new TarReader(stream);
    while (!this.#isFull) {
      const entry = yield* tar.next();
      if (!entry) break;
      if (isClutter(entry.path)) continue;
      const inner = within(place, entry.path);
      if (entry.isSparse) yield { name: inner.name, unread: "is a sparse file. Unpack it with `tar -xf`, and add it." };
      else yield* this.#open(inner, entry.content);
    }
    if (tar.isDamaged && !(stream instanceof Decompressed && stream.isDamaged))
      yield { name: place.name, unread: "is cut short or damaged; only its start was read." };
  }

  *#zip(place: Place, stream: ByteStream): Items {
    const bytes = yield* stream.whole(LIMITS.bytes);
    if (!bytes) throw tooMuchText();
    const archive = allOf(bytes);
    const entries = listZip(archive);
    const has = (path: RegExp): boolean => entries.some(({ name }) => path.test(name));
    if (has(/^word\/document\d*\.xml$/)) yield* this.#document(place, WORD, archive);
    else if (has(/^(?:\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/))
      throw new Refusal("is an office file other than .docx. Save it as PDF, CSV or text, and add that.");
    else yield* this.#parts(place, zipParts(archive, entries, this.#budget));
  }

  /** Tells whether the form's opener took the file. */
  *#document(place: Place, form: Form, bytes: Bytes): Generator<IntakeItem | Promise<void>, boolean, undefined> {
    const open = this.#options.openers?.get(form) ?? (this.#canWait && (yield* awaited(form.load())).open);
    if (!open) {
      if (form === OTHER_BINARY) throw new Refusal(`is ${form.title}.`);
      const reason = `is ${form.title}, ${USE_ASYNC} to read all of it.`;
      if (!form.isText) throw new Refusal(reason);
      yield { name: place.name, unread: reason };
      return false;
    }
    const opened = open(bytes, this.#options.host);
    const parts = opened instanceof Promise ? yield* awaited(opened) : opened;
    if (parts) yield* this.#parts({ ...place, neededWaiting: true }, parts);
    return parts !== undefined;
  }

  *#parts(place: Place, parts: Iterable<Part>): Items {
    for (const part of parts) {
      if (this.#isFull) return;
      if (part.path !== undefined && isClutter(part.path)) continue;
      const inner = part.path === undefined ? { ...place, depth: place.depth + 1 } : within(place, part.path);
      const { name } = inner;
      if ("unread" in part) yield { name, unread: part.unread };
      else if (part.isFinal) yield this.#counted({ ...part, name, neededWaiting: inner.neededWaiting });
      else if (inner.depth > 2 * LIMITS.archiveDepth) yield { name, unread: "lies within too many other documents." };
      else if (typeof part.content === "string") yield* this.#open(inner, part.content, part.notice);
      else yield* this.#open(inner, ByteStream.of(part.content));
    }
  }
}

/** The texts in an attachment, one at a time, for a caller that cannot wait. Each is taken from the budget. */
export function* filesOf(attachment: Attachment, budget: Budget, options: IntakeOptions = {}): Generator<IntakeItem> {
  for (const item of new Intake(budget, options, false).items(attachment)) {
    if (item instanceof Promise) throw new Error("An opener that waits was given to a caller that cannot.");
    yield item;
  }
}

/** As `filesOf`, in every form. */
export async function* allFilesOf(
  attachment: Attachment,
  budget: Budget,
  options: IntakeOptions = {},
): AsyncGenerator<IntakeItem> {
  for (const item of new Intake(budget, options, true).items(attachment)) {
    if (item instanceof Promise) await item;
    else yield item;
  }
}
