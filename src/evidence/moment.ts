import type { Moment } from "./model.ts";

const MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
/** A leap year, so that 29 February exists. */
const NO_YEAR = 1972;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d):(?<second>\d\d)(?:[.,](?<fraction>\d+))?`;
const ZONE = String.raw`(?: ?(?<zone>Z|UTC|GMT|[+-]\d\d:?\d\d))?`;
const FORMS = [
  String.raw`(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)[T ]${CLOCK}${ZONE}`,
  String.raw`\b[IWEF](?<month>\d\d)(?<day>\d\d) ${CLOCK}`,
  String.raw`(?<day>\d\d?)[ /](?<month>[A-Z][a-z]{2})[ /](?<year>\d{4})[ :]${CLOCK}${ZONE}`,
  String.raw`(?<month>[A-Z][a-z]{2}|\d\d?(?=月))月? +(?<day>\d\d?) ${CLOCK}(?: (?<year>\d{4})\b)?${ZONE}`,
  String.raw`(?<month>[A-Z][a-z]{2}) (?<day>\d\d?), (?<year>\d{4}) (?<hour>\d\d):(?<minute>\d\d)${ZONE}`,
].map((form) => new RegExp(form));

const API_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z$/;

/** Every time in an object or a runtime's log has this form, which the engine parses several times faster. */
export function apiMoment(text: string): Moment | undefined {
  const ms = API_TIME.test(text) ? Date.parse(text) : Number.NaN;
  return ms >= 0 ? { ms, hasYear: true, hasZone: true } : undefined;
}

function zoneOffsetMs(zone: string | undefined): number {
  if (!zone || !/^[+-]/.test(zone)) return 0;
  return (zone.startsWith("-") ? -1 : 1) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(-2))) * 60_000;
}

/** The date and time that a short text states, in any of the forms that logs and kubectl print. */
export function parseMoment(text: string | undefined): Moment | undefined {
  if (!text) return undefined;
  const usual = apiMoment(text);
  if (usual) return usual;
  for (const form of FORMS) {
    const parts = form.exec(text)?.groups;
    if (!parts?.month) continue;
    const month = /^\d/.test(parts.month) ? Number(parts.month) - 1 : MONTHS.indexOf(parts.month.toLowerCase()) / 3;
    const year = Number(parts.year ?? NO_YEAR);
    if (!Number.isInteger(month) || month < 0 || month > 11 || year < 1970) continue;
    const { day, hour, minute, second = 0, fraction = 0, zone } = parts;
    const ms = Date.UTC(year, month, Number(day), Number(hour), Number(minute), Number(second));
    return {
      ms: ms + Math.floor(Number(`0.${fraction}`) * 1000) - zoneOffsetMs(zone),
      hasYear: parts.year !== undefined,
      hasZone: zone !== undefined,
    };
  }
  return undefined;
}

/** zap writes seconds since the epoch, and klog's JSON format milliseconds. */
export function epochMoment(value: number): Moment | undefined {
  const ms = [value * 1000, value, value / 1000].find((candidate) => candidate > 1e12 && candidate < 5e12);
  return ms === undefined ? undefined : { ms: Math.floor(ms), hasYear: true, hasZone: true };
}

export const earlier = (a?: Moment, b?: Moment): Moment | undefined => (a && b && b.ms < a.ms ? b : (a ?? b));
export const later = (a?: Moment, b?: Moment): Moment | undefined => (a && b && b.ms > a.ms ? b : (a ?? b));

export function isoDate(text: string | undefined): string | undefined {
  const moment = parseMoment(text);
  return moment?.hasYear ? isoOf(moment.ms) : undefined;
}

export const isoOf = (ms: number): string => new Date(ms).toISOString().replace(".000Z", "Z");

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, y: 31_536_000 };
export const AGE = String.raw`(?:(?:\d+[smhdy]){1,3}|<unknown>|<invalid>)`;

/** kubectl's ages: `45s`, `3m20s`, `2y14d`. */
export function parseAge(text: string | undefined): number | undefined {
  if (!text || !/^(\d+[smhdy])+$/.test(text)) return undefined;
  let seconds = 0;
  for (const [, count, unit = ""] of text.matchAll(/(\d+)(\D)/g)) seconds += Number(count) * (UNIT_SECONDS[unit] ?? 0);
  return seconds;
}
