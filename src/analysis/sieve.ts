import { readersWords } from "../evidence/large/readers-words.ts";
import {
  NO_INTEREST,
  SIEVE_ABOVE,
  type Interest,
  type Lookout,
  type Sieve,
  type TestedValue,
} from "../evidence/large/sieve.ts";
import { messageIn } from "../evidence/large/traits.ts";
import { Vocabulary, wordsIn } from "../evidence/large/vocabulary.ts";
import type { Knowledge } from "../knowledge/model.ts";
import type { FactDefinition, TextPattern } from "../knowledge/schema.ts";
import { analyzers } from "./analyzers/index.ts";
import { passes } from "./field-test.ts";
import { Haystack } from "./haystack.ts";
import type { Values } from "./model.ts";
import { phrasebookOf, type Phrasebook, type TextRule } from "./phrasebook.ts";

/** Folding takes all numbers and suffixes for one, so a test of a captured value has to see each line. */
const testsValues = ({ where }: TextPattern): boolean => where !== undefined;

/** Judges a message by its own words, and by what else is sure of it. The rest can only narrow that down. */
class Judge {
  private readonly lookouts = new Map<string, Lookout>();
  private readonly interests = new Map<string, Interest>();
  private readonly hays = new Map<string, Haystack>();
  private readonly endable: FactDefinition[];
  private readonly typed = new Map<readonly string[], boolean>();

  constructor(
    private readonly phrasebook: Phrasebook,
    private readonly commands: readonly Haystack[] | undefined,
  ) {
    this.endable = [...phrasebook.facts.values()].filter(({ endedBy }) => endedBy);
  }

  private mayBeTyped(options: readonly string[]): boolean {
    const isTyped =
      this.typed.get(options) ?? this.commands?.some((hay) => this.phrasebook.matchAny(options, hay)) ?? true;
    this.typed.set(options, isTyped);
    return isTyped;
  }

  private fits(
    { all, none, command, from, notFrom }: TextPattern,
    hay: Haystack,
    component: string | undefined,
  ): boolean {
    const { phrasebook } = this;
    if (command && !this.mayBeTyped(command)) return false;
    if (component !== undefined && (from?.includes(component) === false || notFrom?.includes(component))) return false;
    return all.every((options) => phrasebook.matchAny(options, hay)) && !(none && phrasebook.matchAny(none, hay));
  }

  private testedIn(patterns: readonly TextPattern[], line: string): TestedValue[] {
    const hay = new Haystack(messageIn(line));
    return patterns.flatMap(({ all, where = {} }) => {
      const captured = all.map((options) => this.phrasebook.matchAny(options, hay)?.values).reverse();
      const values = Object.assign({}, ...captured) as Values;
      return Object.entries(where).map(([name, test]): TestedValue => ({
        value: values[name],
        passes: (value) => passes(test, value, true),
      }));
    });
  }

  /** Many lookouts try the same message. */
  private hayOf(message: string): Haystack {
    const hay = this.hays.get(message) ?? new Haystack(message);
    this.hays.set(message, hay);
    return hay;
  }

  private lookoutFor(options: readonly string[]): Lookout {
    const key = options.join("\n");
    const lookout =
      this.lookouts.get(key) ?? ((message) => this.phrasebook.matchAny(options, this.hayOf(message)) !== undefined);
    this.lookouts.set(key, lookout);
    return lookout;
  }

  interestOf(message: string, component: string | undefined): Interest {
    const hay = new Haystack(message);
    const numbers = this.phrasebook.numbersFor(hay).filter((number) => {
      const { owner, pattern } = this.phrasebook.rule(number);
      return owner !== "claim" && this.fits(pattern, hay, component);
    });
    if (numbers.length === 0) return NO_INTEREST;
    const key = numbers.join();
    const interest = this.interests.get(key) ?? this.interestIn(numbers.map((number) => this.phrasebook.rule(number)));
    this.interests.set(key, interest);
    return interest;
  }

  private interestIn(rules: readonly TextRule[]): Interest {
    const patterns = rules.map(({ pattern }) => pattern);
    const testing = patterns.filter(testsValues);
    const weighty = rules.filter(({ owner, pattern }) => owner === "fact" || testsValues(pattern));
    const facts = weighty.map(({ id }) => id);
    const needed = weighty.map(({ pattern }) => pattern.near?.[0]);
    const sought = patterns.flatMap(({ near = [], notNear }) => (notNear ? [...near, notNear] : near));
    return {
      matches: weighty.length > 0 ? "fact" : "harmless",
      onlyNear: needed.every((options) => options !== undefined)
        ? needed.map((options) => this.lookoutFor(options))
        : [],
      facts,
      ends: this.endable.filter(({ endedBy }) => endedBy?.some((id) => facts.includes(id))).map(({ id }) => id),
      lookouts: [...new Set(sought.map((options) => this.lookoutFor(options)))],
      testedIn: testing.length > 0 ? (line) => this.testedIn(testing, line) : undefined,
    };
  }
}

function vocabularyOf(knowledge: Knowledge, clues: readonly RegExp[]): Vocabulary {
  const { telltales, pairs } = phrasebookOf(knowledge).index;
  return new Vocabulary(telltales, pairs, [...readersWords(), ...wordsIn(clues)]);
}

/** The sieve that keeps what this knowledge could make something of. It costs nothing until a large text comes. */
export function sieveOf(knowledge: Knowledge): Sieve {
  const clues = analyzers.flatMap(({ reads }) => reads ?? []);
  let vocabulary: Vocabulary | undefined;
  return {
    above: SIEVE_ABOVE,
    vocabulary: () => (vocabulary ??= vocabularyOf(knowledge, clues)),
    judgeAfter(commands) {
      const judge = new Judge(
        phrasebookOf(knowledge),
        commands && [...new Set(commands)].map((text) => new Haystack(text)),
      );
      return (message, component) => judge.interestOf(message, component);
    },
    clues,
  };
}
