import {
  ANY_PLACE,
  BREAK,
  CAPITAL,
  CAPITAL_T,
  CLASSES,
  COLON,
  DASH,
  DIGIT,
  FOLLOWERS,
  JOINTS,
  LEADS,
  LETTER,
  MARK,
  NEWLINE,
  NOT_HEX,
  PERIOD,
  QUOTED,
  VOWEL,
} from "./byte-classes.ts";
import { FixedForms, FORM_ROOM } from "./fixed-forms.ts";
import {
  FOLLOWS_NAME,
  HIGH,
  JOINT,
  LEAD,
  LENGTH,
  LOW,
  MEANINGS,
  NAMES,
  PLACES,
  PREVIOUS,
  SHORTEST_STRETCH,
  Stretches,
  WORDS,
} from "./stretches.ts";
import { isKey, isKnown, isMicroseconds, lettersOf, looksGenerated, unitOf } from "./tokens.ts";
import { extendHash, hashOfPair, isMarked, type Vocabulary } from "./vocabulary.ts";

/** The first byte of µ. */
const MICRO = 0xc2;
/** Where a line of klog has the first colon of its time. */
const KLOG_COLON = 8;

/** A token's part in a sum, which depends on what came before it. */
function placed(token: number, before: number): number {
  const hash = Math.imul(token ^ before, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/**
 * Two hashes of a line's shape, so that a rare line is not lost to a collision with a common one. `outline` takes the
 * place of `low` for the shape less the words that only rules know. Then one of the names that the shape leaves out, and
 * one of their words alone.
 */
export type LineHashes = { low: number; high: number; outline: number; names: number; words: number };

/**
 * Gives a function that hashes the shape of the line at an offset: all but its numbers, ids and the parts of its names,
 * unless the vocabulary has them. It writes to `hashes`, so that a line allocates nothing, and returns the next offset.
 * The line must end in a line break, which is the only bound that the loops check.
 *
 * It is one closure, because V8 then compiles the arrays in as constants and keeps the state in registers.
 * Each `| 0` on a result keeps that state in integers.
 */
export function lineHasher(text: Uint8Array, known: Vocabulary, hashes: LineHashes): (from: number) => number {
  const remembered = new Stretches(text);
  const fixedForms = new FixedForms(text, known);
  const readers = known.ofReaders ?? known;
  return (from) => {
    // Only as locals do they count as constants inside the loops.
    const bytes = text;
    const vocabulary = known;
    const stretches = remembered;
    const forms = fixedForms;
    const { entries } = stretches;
    const ofReaders = readers;
    const { filter } = vocabulary;
    const mask = filter.length - 1;
    const lastForm = bytes.length - FORM_ROOM;
    const classes = CLASSES;
    const leads = LEADS;
    const followers = FOLLOWERS;
    const joints = JOINTS;
    let at = from | 0;
    let byte = bytes[at] as number;
    let sort = classes[byte] as number;
    // These two hash the line's outline, and `meanings` what rules know of its gaps. Stretches go by the outline alone,
    // so that there are few of them.
    let low = 0;
    let high = 0;
    let meanings = 0;
    let names = 0;
    let words = 0;
    let lead = NEWLINE;
    let joint = 0;
    let previous = 0;
    let followsName = 0;
    // Flags and their values are settings, so from the first on, no word is left out.
    let places = ANY_PLACE;
    // The outline tells all else of the state, unless it lacks the word before.
    let isSteady = true;
    let isAtClock = at < lastForm && bytes[at + KLOG_COLON] === COLON;
    let recording = -1;
    let recordedFrom = 0;
    let recordedUntil = 0;
    let meaningsBefore = 0;
    let namesBefore = 0;
    let wordsBefore = 0;
    while (sort !== BREAK) {
      // What a number means depends on the bytes before it, so no stretch starts with one.
      if (isSteady && sort !== DIGIT && recording < 0 && !isAtClock) {
        const entry = stretches.entryOf(low, high) | 0;
        const length = entries[entry + LENGTH] as number;
        if (length !== 0) {
          const same = stretches.matchAt(entry, at) | 0;
          if (same === length && classes[bytes[at + length] as number] !== MARK) {
            low = entries[entry + LOW] as number;
            high = entries[entry + HIGH] as number;
            meanings = (meanings + (entries[entry + MEANINGS] as number)) | 0;
            names = (names + (entries[entry + NAMES] as number)) | 0;
            words = (words + (entries[entry + WORDS] as number)) | 0;
            previous = entries[entry + PREVIOUS] as number;
            joint = entries[entry + JOINT] as number;
            lead = entries[entry + LEAD] as number;
            followsName = entries[entry + FOLLOWS_NAME] as number;
            places = entries[entry + PLACES] as number;
            sort = classes[(byte = bytes[(at += length)] as number)] as number;
            if (sort === BREAK) break;
          } else {
            stretches.restart((recording = entry), at);
            recordedFrom = at;
            recordedUntil = at + same - Number(same === length);
            meaningsBefore = meanings;
            namesBefore = names;
            wordsBefore = words;
          }
        }
      }
      const start = at;
      let token = 0;
      let word = 0;
      let isName = 0;
      // What the vocabulary has of a token that the outline leaves out.
      let meaning = 0;
      isSteady = true;
      if (at < lastForm) {
        if (isAtClock || (sort === DIGIT && ((byte = bytes[at + 2] as number) === COLON || byte === CAPITAL_T))) {
          isAtClock = false;
          at = forms.afterClock(at) | 0;
        } else if (((sort | (classes[bytes[at + 3] as number] as number)) & (NOT_HEX | MARK | BREAK)) === 0) {
          if ((at = forms.afterId(at) | 0) !== start && (lead === DASH || bytes[start + 8] === DASH))
            names = (names + placed(forms.id, low)) | 0;
        }
      }
      sort = classes[(byte = bytes[at] as number)] as number;
      if (at !== start) token = forms.outline;
      else {
        let flags = 0;
        for (; sort < MARK; sort = classes[(byte = bytes[++at] as number)] as number) {
          token = extendHash(token, byte);
          flags |= sort;
        }
        if ((flags & DIGIT) !== 0) {
          // An address or a version is one token, and a rule may name its start alone.
          while (flags === DIGIT && byte === PERIOD && classes[bytes[at + 1] as number] === DIGIT) {
            token = extendHash(token, byte);
            if (isMarked(filter, mask, token) && isKnown(vocabulary, bytes, start, at, token)) meaning = token;
            while ((sort = classes[(byte = bytes[++at] as number)] as number) < MARK) {
              token = extendHash(token, byte);
              flags |= sort;
            }
          }
          if (byte === MICRO && isMicroseconds(bytes, at)) {
            sort = classes[(byte = bytes[(at += 3)] as number)] as number;
            flags |= LETTER | NOT_HEX;
          }
          if (isMarked(filter, mask, token) && isKnown(vocabulary, bytes, start, at, token)) {
            meaning = token;
            token = 0;
          } else if (lead === DASH && ((flags & CAPITAL) === 0 || looksGenerated(flags, at - start))) {
            names = (names + placed(token, low)) | 0;
            token = 0;
            // The next part of a name is as unlikely to repeat.
            isSteady = byte !== DASH;
          } else if (flags === DIGIT || looksGenerated(flags, at - start)) token = 0;
          else if (((leads[lead] as number) & (followers[byte] as number)) === 0 || (flags & CAPITAL) !== 0)
            token = lettersOf(bytes, start, at) | 0;
          else {
            meaning = unitOf(vocabulary, bytes, start, at) | 0;
            token = 0;
          }
        } else {
          word = token;
          const place = (leads[lead] as number) & (followers[byte] as number);
          if ((place & places) !== 0 && (flags & CAPITAL) === 0 && (place !== QUOTED || !isKey(bytes, at))) isName = 1;
          if (isName === 1 || looksGenerated(flags, at - start)) {
            const part = placed(token, low) | 0;
            names = (names + part) | 0;
            const mayBeSuffix =
              (flags & (VOWEL | NOT_HEX)) !== (VOWEL | NOT_HEX) || (lead === DASH && at - start === 5);
            if (!mayBeSuffix) words = (words + part) | 0;
            meaning = vocabulary.knownOf(bytes, start, at, token) | 0;
            isSteady = word === 0;
            token = 0;
          }
        }
      }
      if (meaning !== 0 && (ofReaders.knownOf(bytes, start, at, word === 0 ? meaning : word) | 0) !== 0)
        token = meaning;
      if ((isName | followsName) === 1) {
        const pair = hashOfPair(previous, joint, word);
        if (isMarked(filter, mask, pair) && vocabulary.has(pair)) meaning ^= pair;
      }
      if (meaning !== 0) meanings = (meanings + placed(meaning, low)) | 0;
      previous = word;
      followsName = isName;
      for (joint = 0; sort === MARK; sort = classes[(byte = bytes[++at] as number)] as number) {
        token = ((token << 5) - token + byte) | 0;
        joint = (joint + (joints[byte] as number)) | 0;
        lead = byte;
      }
      if (joint > DASH && lead === DASH && bytes[at - 2] === DASH) places = 0;
      low = Math.imul(low ^ token, 0x01000193);
      high = (((high << 7) | (high >>> 25)) + token) | 0;
      if (recording < 0) continue;
      if (at > recordedUntil || sort === BREAK) recording = -1;
      // A number goes on, or is part of a time, if a digit follows its mark.
      else if (at - recordedFrom >= SHORTEST_STRETCH && (word !== 0 || (lead !== PERIOD && lead !== COLON))) {
        entries[recording + LENGTH] = at - recordedFrom;
        entries[recording + LOW] = low;
        entries[recording + HIGH] = high;
        entries[recording + MEANINGS] = meanings - meaningsBefore;
        entries[recording + NAMES] = names - namesBefore;
        entries[recording + WORDS] = words - wordsBefore;
        entries[recording + PREVIOUS] = previous;
        entries[recording + JOINT] = joint;
        entries[recording + LEAD] = lead;
        entries[recording + FOLLOWS_NAME] = followsName;
        entries[recording + PLACES] = places;
      }
    }
    hashes.low = (low + meanings) | 0;
    hashes.high = high;
    hashes.outline = low;
    hashes.names = names;
    hashes.words = words;
    return at + 1;
  };
}
