import { LIMITS, tooManyItems } from "../limits.ts";
import { asKey, mix } from "./hash.ts";
import type { LineScanner } from "./line-scanner.ts";
import { namesIn, placesOf, type NamePlace } from "./names.ts";
import type { Pattern } from "./patterns.ts";
import type { FoldingRules, Judge, Judgement } from "./rules.ts";
import { messageIn, readersWords, readSample, type Sample } from "./samples.ts";
import { entriesIn, Vocabulary, wordsIn } from "./vocabulary.ts";

/** What the readers and the rules made of one line. It holds for any line with the same layout and known words. */
type Reading = {
  sample: Sample;
  judgement: Judgement;
  /** Where the line names its writer; that and the object that it is about; and what else the rules read. */
  originPlaces: NamePlace[];
  objectPlaces: NamePlace[];
  valuePlaces: NamePlace[];
};

/** The lines of a pattern that have the same known words, and so mean the same. */
export type Variant = Reading & {
  id: number;
  pattern: Pattern;
  /** The variants with the same key words, by the other words of the rules that were tried on them. */
  byWordsTried: Map<number, Variant> | undefined;
};

/** How many wordings of a pattern are read, before its words are taken for names. */
const MOST_WORDINGS = 12;
const MOST_REMEMBERED = 30_000;

/** Reads sample lines for a judge, and remembers them: the logs of a bundle say much the same. */
class SampleReader {
  readonly keyWords: Vocabulary;
  /** By layout first, which leaves too few others for two hashes to meet. */
  private readonly readings = new Map<number, Map<number, Reading>>();
  private remembered = 0;
  /**
   * Of the text being read, the readings that a rule matched. Where a name stands turns on the very line, so these serve
   * no other text: what is kept of a file would depend on which came before it, and on which thread.
   */
  private matchedHere = new WeakSet<Reading>();

  constructor(
    private readonly judge: Judge,
    { reads, signs }: FoldingRules,
  ) {
    this.keyWords = new Vocabulary(
      [judge.keyWords, entriesIn(wordsIn([...reads, ...signs])), entriesIn(readersWords())],
      judge.nearWords,
    );
  }

  startText(): void {
    this.matchedHere = new WeakSet();
    if (this.remembered < MOST_REMEMBERED) return;
    this.readings.clear();
    this.remembered = 0;
  }

  /** `alike` is the reading of a line with the same key words. */
  read(line: LineScanner, alike?: Reading): Reading {
    let readings = this.readings.get(asKey(line.layout));
    if (!readings) this.readings.set(asKey(line.layout), (readings = new Map()));
    const start = mix(mix(0, line.wording), this.keyWords.hashOfKnown(line));
    const keyAfter = ({ wordsTried }: Judgement): number => asKey(mix(start, wordsTried?.hashOfKnown(line) ?? 0));
    const key = alike ? keyAfter(alike.judgement) : asKey(start);
    const known = readings.get(key);
    if (known && (known.judgement.rules.length === 0 || this.matchedHere.has(known))) return known;
    this.remembered++;
    const sample = alike?.sample ?? readSample(line.text());
    const message = alike ? messageIn(line.text()) : sample.message;
    const judgement = this.judge.judge(message, this.keyWords.entriesOf(line));
    const originPlaces =
      alike?.originPlaces ?? sample.origin.flatMap((name) => placesOf(namesIn(name), line).slice(0, 1));
    // A header may name the node too, so the message's object is the last of its name.
    const objectPlaces = [...originPlaces, ...placesOf(namesIn(judgement.about ?? ""), line).slice(-1)];
    const valuePlaces = placesOf(judgement.values.flatMap(namesIn), line);
    const reading = { sample, judgement, originPlaces, objectPlaces, valuePlaces };
    if (judgement.rules.length > 0) this.matchedHere.add(reading);
    readings.set(key, reading);
    if (!alike && judgement.wordsTried) readings.set(keyAfter(judgement), reading);
    return reading;
  }
}

const readers = new WeakMap<Judge, SampleReader>();

type Learnt = {
  reader: SampleReader;
  slots: readonly number[];
  wordings: number[];
  hasHeader: boolean;
  variants: Map<number, Variant>;
};

/** Finds the variant of each line of a text. Only the words in a pattern's slots can make another one. */
export class Variants {
  readonly all: Variant[] = [];
  /** Of the last line: what tells its pattern's first few wordings apart, or else 0; and its words that rules seek nearby. */
  wording = 0;
  nearWords = 0;
  private reader: SampleReader;
  private readonly used = new Set<SampleReader>();
  /** By the id of a pattern. */
  private readonly learnt: Learnt[] = [];

  constructor(private readonly rules: FoldingRules) {
    this.reader = this.readerAfter(undefined);
  }

  private readerAfter(command: string | undefined): SampleReader {
    const judge = this.rules.after(command);
    const reader = readers.get(judge) ?? new SampleReader(judge, this.rules);
    readers.set(judge, reader);
    if (!this.used.has(reader)) reader.startText();
    this.used.add(reader);
    return reader;
  }

  /** Some rules apply only to the output of some commands. */
  startLog(command: string | undefined): void {
    this.reader = this.readerAfter(command);
  }

  of(line: LineScanner, pattern: Pattern): Variant {
    const { reader } = this;
    const slots = pattern.slotRuns;
    let learnt = this.learnt[pattern.id];
    if (learnt?.slots !== slots || learnt.reader !== reader)
      learnt = this.learnt[pattern.id] = {
        reader,
        slots,
        wordings: learnt?.wordings ?? [],
        hasHeader: false,
        variants: new Map(),
      };
    const { wordings, variants } = learnt;
    let wording = asKey(line.wording);
    let known = 0;
    while (known < wordings.length && wordings[known] !== wording) known++;
    if (known === MOST_WORDINGS) wording = 0;
    else wordings[known] = wording;
    this.wording = wording;
    // What a line with no header is, a command or a row, can turn on any word.
    const key = asKey(mix(reader.keyWords.hashOfKnownIn(line, slots), learnt.hasHeader ? 0 : wording));
    this.nearWords = reader.keyWords.hashOfApart;
    let first = variants.get(key);
    if (!first) {
      variants.set(key, (first = this.add(pattern, reader.read(line))));
      learnt.hasHeader = first.sample.role === "entry";
    }
    const { wordsTried } = first.judgement;
    if (!wordsTried) return first;
    const words = asKey(wordsTried.hashOfKnownIn(line, slots));
    const others = (first.byWordsTried ??= new Map());
    let variant = others.get(words);
    if (!variant) others.set(words, (variant = this.add(pattern, reader.read(line, first))));
    return variant;
  }

  private add(pattern: Pattern, { sample, judgement, originPlaces, objectPlaces, valuePlaces }: Reading): Variant {
    const id = this.all.length;
    if (id === LIMITS.items) throw tooManyItems();
    const variant = {
      id,
      pattern,
      sample,
      judgement,
      originPlaces,
      objectPlaces,
      valuePlaces,
      byWordsTried: undefined,
    };
    this.all.push(variant);
    return variant;
  }
}
