import { anchoredIn } from "../../knowledge/anchor-index.ts";
import type { Knowledge, PhraseIndex } from "../../knowledge/model.ts";
import { findersOf, indexCarriedBy, indexPhrases, textRulesOf, type TextRule } from "../../knowledge/phrase-index.ts";
import type { FactDefinition } from "../../knowledge/schema.ts";
import type { SearchText } from "./search-text.ts";
import { Trial } from "./trial.ts";
import type { PhraseMatch } from "./match-phrase.ts";
import type { Values } from "../model.ts";

/** In "content in the namespace has finalizers", no name follows the noun. */
const SENTENCE_GOES_ON = /^(has|have|is|are|was|were|does|and|or|that|because|to|with|for|from)$/;

export type { TextRule };

/** A knowledge base's phrases, indexed by their anchors and parsed on first use. */
export class PhraseMatcher {
  readonly facts: ReadonlyMap<string, FactDefinition>;
  readonly index: PhraseIndex;
  private readonly trials = new Map<string, Trial>();
  private readonly trialsByList = new WeakMap<readonly string[], Trial[]>();
  readonly rules: readonly TextRule[];
  private readonly finders: [string][];

  constructor(private readonly knowledge: Knowledge) {
    this.facts = new Map(knowledge.facts.map((fact) => [fact.id, fact]));
    this.rules = textRulesOf(knowledge);
    this.finders = findersOf(knowledge).map((source) => [source]);
    this.index = indexCarriedBy(knowledge, this.rules) ?? indexPhrases(knowledge);
  }

  private trialsOf(sources: readonly string[]): Trial[] {
    let trials = this.trialsByList.get(sources);
    if (!trials) this.trialsByList.set(sources, (trials = sources.map((source) => this.trialOf(source))));
    return trials;
  }

  private trialOf(source: string): Trial {
    const trial = this.trials.get(source) ?? new Trial(source, this.knowledge.terms);
    this.trials.set(source, trial);
    return trial;
  }

  /** By its number in the index. */
  rule(number: number): TextRule {
    return this.rules[number] as TextRule;
  }

  private mayMatchAny(sources: readonly string[], searched: SearchText): boolean {
    for (const trial of this.trialsOf(sources)) if (trial.mayMatch(searched)) return true;
    return false;
  }

  /** The numbers of the rules whose anchor a text holds. */
  anchoredIn(searched: SearchText): number[] {
    return anchoredIn(this.index.rules, searched.squashed);
  }

  /** The numbers of the rules that might match. One of several parts is passed over before any part is matched. */
  numbersFor(searched: SearchText, anchored = this.anchoredIn(searched)): number[] {
    return anchored.filter((number) => {
      const { all } = this.rule(number).pattern;
      return all.length === 1 || all.every((sources) => this.mayMatchAny(sources, searched));
    });
  }

  /** The rules that might match, in the order in which they were written. */
  candidates(searched: SearchText): TextRule[] {
    return this.numbersFor(searched).map((number) => this.rule(number));
  }

  matchAny(sources: readonly string[], searched: SearchText): PhraseMatch | undefined {
    for (const trial of this.trialsOf(sources)) {
      const match = trial.matchIn(searched);
      if (match) return match;
    }
    return undefined;
  }

  /** The values that any message may state, such as its pod or namespace. */
  valuesIn(searched: SearchText): Values {
    const values: Values = {};
    for (const finder of anchoredIn(this.index.finders, searched.squashed).reverse()) {
      const found = this.matchAny(this.finders[finder] ?? [], searched)?.values;
      for (const name in found) if (!SENTENCE_GOES_ON.test(found[name] as string)) values[name] = found[name] as string;
    }
    return values;
  }
}

const matchers = new WeakMap<Knowledge, PhraseMatcher>();

export function phraseMatcherOf(knowledge: Knowledge): PhraseMatcher {
  const matcher = matchers.get(knowledge) ?? new PhraseMatcher(knowledge);
  matchers.set(knowledge, matcher);
  return matcher;
}
