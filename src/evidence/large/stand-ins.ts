import type { Interest } from "./sieve.ts";
import type { Traits } from "./traits.ts";

/** So many shapes of a kind stay apart, in case the words that part them are quoted or counted. */
const SHAPES_OF_A_KIND = 8;

/**
 * Verbs, resources and names combine into thousands of shapes of one outline. Those that the same rules match tell
 * no more than lines about other pods do, so this gives each line the shape that stands in for its own.
 */
export function withStandIns(shapeOf: Int32Array, outlines: readonly number[], traits: readonly Traits[]): Int32Array {
  const kinds = new Map<Interest, Map<number | undefined, number[]>>();
  const standIns = Int32Array.from(traits, ({ interest, role }, shape) => {
    if (interest.matches === "nothing" || role !== "entry") return shape;
    const ofInterest = kinds.get(interest) ?? new Map<number | undefined, number[]>();
    const alike = ofInterest.get(outlines[shape]) ?? [];
    kinds.set(interest, ofInterest.set(outlines[shape], alike));
    if (alike.length < SHAPES_OF_A_KIND) alike.push(shape);
    return alike.at(-1) as number;
  });
  return standIns.every((standIn, shape) => standIn === shape)
    ? shapeOf
    : shapeOf.map((shape) => standIns[shape] as number);
}
