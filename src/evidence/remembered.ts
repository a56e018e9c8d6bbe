/** A function of an object that does not change, worked out once for each. Its callers share the result. */
export function remembered<Of extends object, Result>(workOut: (of: Of) => Result): (of: Of) => Result {
  const results = new WeakMap<Of, Result>();
  return (of) => {
    let result = results.get(of);
    if (result === undefined) results.set(of, (result = workOut(of)));
    return result;
  };
}

/** A copy of a text, to keep. A part of a string would keep all of that string in memory. */
export const detached = (text: string): string => [text.slice(0, 1), text.slice(1)].join("");

/** As `remembered`, for a text, of which so many are kept at a time. */
export function rememberedByText<Result>(most: number, workOut: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size === most) results.clear();
    const result = workOut(text);
    results.set(detached(text), result);
    return result;
  };
}
