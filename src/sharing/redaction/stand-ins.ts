import { detached } from "../../evidence/remembered.ts";

/** Valid base64, so that a redacted Secret is still a valid one. */
export const REMOVED = "REDACTED";

/** A name is spelt like a word. An id is anything else, and may be a secret that nothing gave away. */
export type StandInKind = "name" | "id" | "address";

/** Also the stand-ins of format 1, such as `hidden-host-2`, whose words are common ones. */
const STAND_IN =
  /(?:hidden|Hidden|HIDDEN)(?:id)?\d{1,7}|\b2(?:4\d|5[0-4])\.\d{1,3}(?=\.\d{1,3}\.\d)|2001:db8::[\da-f]+/g;
const WHOLE_STAND_IN = /^(?:hidden(?:id)?\d{1,7}|2(?:4\d|5[0-4])(?:\.\d{1,3}){3}|2001:db8::[\da-f]*)$/i;

export const isStandIn = (text: string): boolean => WHOLE_STAND_IN.test(text);

/** The /16 networks of the reserved range 240.0.0.0/4, short of the broadcast address. */
const NETWORKS = 15 * 256;
const networkOf = (number: number): string => `${240 + (number >> 8)}.${number & 255}`;

/** A name with a capital is not valid in Kubernetes, and its stand-in must not be either. */
function inCaseOf(value: string, standIn: string): string {
  if (value === value.toLowerCase()) return standIn;
  return value === value.toUpperCase() ? standIn.toUpperCase() : `H${standIn.slice(1)}`;
}

/** Gives each value the same stand-in every time, and no two values the same. */
export class StandIns {
  private readonly series = new Map<string, { given: Map<string, number>; count: number }>();
  private readonly octets = new Map<number, number>();
  private readonly taken = new Set<string>();

  /** Stand-ins in a text that is being shared again stay, and are given to nothing else. */
  reserve(text: string): void {
    for (const standIn of text.match(STAND_IN) ?? []) this.taken.add(standIn.toLowerCase());
  }

  private inSeries(name: string, value: string, nth: (number: number) => string): string {
    let series = this.series.get(name);
    if (!series) this.series.set(name, (series = { given: new Map(), count: 0 }));
    const known = series.given.get(value);
    if (known !== undefined) return nth(known);
    let standIn: string;
    do standIn = nth(++series.count);
    while (this.taken.size > 0 && this.taken.has(standIn));
    series.given.set(detached(value), series.count);
    return standIn;
  }

  /** The next free number for a part of an address, among those that follow `prefix`. A zero stays one. */
  private octet(prefix: number, octet: number): number {
    if (octet === 0) return 0;
    let standIn = this.octets.get(prefix * 256 + octet);
    if (standIn === undefined) {
      // No octet is stored under zero, so that place holds the count.
      standIn = (this.octets.get(prefix * 256) ?? 0) + 1;
      this.octets.set(prefix * 256, standIn).set(prefix * 256 + octet, standIn);
    }
    return standIn;
  }

  /** Addresses that shared a /16 or a /24 still do. */
  private address(address: string): string {
    if (address.includes(":"))
      return this.inSeries("v6", address.toLowerCase(), (number) => `2001:db8::${number.toString(16)}`);
    const [a = 0, b = 0, c = 0, d = 0] = address.split(".").map(Number);
    const network = this.inSeries("v4", `${a}.${b}`, (number) => (number < NETWORKS ? networkOf(number) : ""));
    if (network === "" || Math.max(a, b, c, d) > 255) return this.of("id", address);
    return `${network}.${this.octet(a * 256 + b, c)}.${this.octet((a * 256 + b) * 256 + c, d)}`;
  }

  of(kind: StandInKind, value: string): string {
    if (kind === "address") return this.address(value);
    if (kind === "id") return this.inSeries(kind, value, (number) => `hiddenid${number}`);
    return inCaseOf(
      value,
      this.inSeries(kind, value.toLowerCase(), (number) => `hidden${number}`),
    );
  }
}
