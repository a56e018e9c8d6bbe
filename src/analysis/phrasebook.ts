import { anchoredIn } from "../knowledge/anchor-index.ts";
import type { Knowledge, PhraseIndex } from "../knowledge/model.ts";
import {
  findersOf,
  indexCarriedBy,
  indexPhrases,
  textRulesOf,
  unlessFaulty,
  type TextRule,
} from "../knowledge/phrase-index.ts";
import { parsePhrase, type Phrase } from "../knowledge/phrase.ts";
import type { FactDefinition } from "../knowledge/schema.ts";
import type { Haystack } from "./haystack.ts";
import { holdsWordsOf, matchPhrase, type PhraseMatch } from "./match-phrase.ts";
import type { Values } from "./model.ts";

/** In "content in the namespace has finalizers", no name follows the noun. */
const SENTENCE_GOES_ON = /^(has|have|is|are|was|were|does|and|or|that|because|to|with|for)$/;

export type { TextRule };

/** `isPending` while the text holds the phrase's words, and it has not been matched yet. */
type Trial = {
  phrase: Phrase | undefined;
  serial: number;
  isPending: boolean;
  match: PhraseMatch | undefined;
};

/** A knowledge base's phrases, indexed by their anchors and parsed on first use. */
export class Phrasebook {
  readonly facts: ReadonlyMap<string, FactDefinition>;
  readonly index: PhraseIndex;
  private readonly trials = new Map<string, Trial>();
  private readonly rules: TextRule[];
  private readonly finders: string[];

  constructor(private readonly knowledge: Knowledge) {
    this.facts = new Map(knowledge.facts.map((fact) => [fact.id, fact]));
    this.rules = textRulesOf(knowledge);
    this.finders = findersOf(knowledge);
    this.index = indexCarriedBy(knowledge, this.rules) ?? indexPhrases(knowledge);
  }

  /** Rules share phrases, and are tried on one text in a row, so each phrase remembers how it fared in the last. */
  private trialOf(source: string, hay: Haystack): Trial {
    let trial = this.trials.get(source);
    if (!trial) {
      const phrase = unlessFaulty(() => parsePhrase(source, this.knowledge.terms));
      this.trials.set(source, (trial = { phrase, serial: 0, isPending: false, match: undefined }));
    }
    if (trial.serial !== hay.serial) {
      trial.serial = hay.serial;
      trial.isPending = !!trial.phrase && holdsWordsOf(trial.phrase, hay);
      trial.match = undefined;
    }
    return trial;
  }

  /** By its number in the index. */
  rule(number: number): TextRule {
    return this.rules[number] as TextRule;
  }

  private mayMatchAny(sources: readonly string[], hay: Haystack): boolean {
    for (const source of sources) {
      const { isPending, match } = this.trialOf(source, hay);
      if (isPending || match) return true;
    }
    return false;
  }

  /** The numbers of the rules that might match. One of several parts is passed over before any part is matched. */
  numbersFor(hay: Haystack): number[] {
    return anchoredIn(this.index.rules, hay.squashed).filter((number) => {
      const { all } = this.rule(number).pattern;
      return all.length === 1 || all.every((sources) => this.mayMatchAny(sources, hay));
    });
  }

  /** The rules that might match, in the order in which they were written. */
  candidates(hay: Haystack): TextRule[] {
    return this.numbersFor(hay).map((number) => this.rule(number));
  }

  matchAny(sources: readonly string[], hay: Haystack): PhraseMatch | undefined {
    for (const source of sources) {
      const trial = this.trialOf(source, hay);
      if (trial.isPending && trial.phrase) trial.match = matchPhrase(trial.phrase, hay);
      trial.isPending = false;
      if (trial.match) return trial.match;
    }
    return undefined;
  }

  /** The values that any message may state, such as its pod or namespace. */
  valuesIn(hay: Haystack): Values {
    const finders = anchoredIn(this.index.finders, hay.squashed).map((finder) => this.finders[finder] as string);
    const found = finders.reverse().flatMap((source) => Object.entries(this.matchAny([source], hay)?.values ?? {}));
    return Object.fromEntries(found.filter(([, value]) => !SENTENCE_GOES_ON.test(value)));
  }
}

const phrasebooks = new WeakMap<Knowledge, Phrasebook>();

export function phrasebookOf(knowledge: Knowledge): Phrasebook {
  const phrasebook = phrasebooks.get(knowledge) ?? new Phrasebook(knowledge);
  phrasebooks.set(knowledge, phrasebook);
  return phrasebook;
}
