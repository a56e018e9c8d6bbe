/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** As `groupBy`, where an item has any number of keys. */
export function indexBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Iterable<Key>): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  return groups;
}

/** The value that all agree on, those that state none aside. */
export function agreed<T>(values: Iterable<T | undefined>): T | undefined {
  const distinct = new Set(values);
  distinct.delete(undefined);
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** Whether two values are both stated, and are not the same. */
export const differ = (a: string | undefined, b: string | undefined): boolean => !!a && !!b && a !== b;
