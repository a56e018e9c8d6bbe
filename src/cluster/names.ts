// What the names that controllers generate tell. Their random parts have no vowels.

const RANDOM = "[bcdfghjklmnpqrstvwxz0-9]";
const SUFFIX = new RegExp(`-${RANDOM}{5}$`);
const ORDINAL = /-(\d{1,4})$/;
/** A CronJob names its Jobs by the minute since the epoch, and before 1.21 by the second. */
const SCHEDULED_TIME = /-(?:[23]\d{6,7}|1[4-6]\d{7}0)$/;
const TEMPLATE_HASH = new RegExp(`-${RANDOM}{6,10}$`);

export type NamedOwner = { kind: string; name: string };

const without = (ending: RegExp, name: string): string | undefined =>
  ending.test(name) ? name.replace(ending, "") : undefined;

/** A name without the five characters that `generateName` adds. A pod that was refused ends at the dash. */
export const withoutSuffix = (name: string): string => without(SUFFIX, name) ?? name.replace(/-$/, "");

export const hasSuffix = (name: string): boolean => SUFFIX.test(name);

/** The number of a StatefulSet's pod, or -1. */
export const ordinalOf = (pod: string): number => Number(ORDINAL.exec(pod)?.[1] ?? -1);

/** The owner that a name implies by itself. */
export function ownerByName(kind: string, name: string): NamedOwner | undefined {
  if (kind === "Pod") {
    const stem = withoutSuffix(name);
    if (stem === name) return undefined;
    if (SCHEDULED_TIME.test(stem)) return { kind: "Job", name: stem };
    return TEMPLATE_HASH.test(stem) ? { kind: "ReplicaSet", name: stem } : undefined;
  }
  const owner =
    kind === "ReplicaSet" ? without(TEMPLATE_HASH, name) : kind === "Job" ? without(SCHEDULED_TIME, name) : undefined;
  return owner ? { kind: kind === "Job" ? "CronJob" : "Deployment", name: owner } : undefined;
}

/** The owners that a pod's name would fit, if the case shows one of them. */
export function possibleOwners(pod: string): NamedOwner[] {
  const set = without(ORDINAL, pod);
  if (set) return [{ kind: "StatefulSet", name: set }];
  const name = without(SUFFIX, pod);
  return name ? ["ReplicaSet", "DaemonSet", "Job", "ReplicationController"].map((kind) => ({ kind, name })) : [];
}

/** What the pods of one workload have in common: the name without any generated ending. */
export function familyOf(pod: string): string {
  const owner = ownerByName("Pod", pod);
  return (owner && ownerByName(owner.kind, owner.name)?.name) ?? without(ORDINAL, pod) ?? withoutSuffix(pod);
}

/** Whether a namespace is one for the cluster's own parts and add-ons. */
export const isOfPlatform = (namespace = ""): boolean => /^(kube-|openshift)|-system$/.test(namespace);

/** `shop-redis-master-0` runs redis, where `shop-db-migrations` runs migrations. */
export const programNamedBy = (name: string): string =>
  name.split("-").findLast((word) => !/^(?:\d+|master|primary|server|node|cluster)$/.test(word)) ?? "";
