import type { Moment } from "../../model.ts";
import { apiMoment, parseMoment } from "../../moment.ts";

const LOCAL = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d),? (\d\d?):(\d\d)(?::(\d\d))?(?:[.,](\d+))?\s?([ap]m)?/i;
/** Kibana: `Mar 4, 2025 @ 10:00:00.000`. */
const KIBANA = /^([A-Z][a-z]{2})[a-z]* (\d\d?), (\d{4}),? (?:@ )?/;

/** Seconds, milliseconds, microseconds or nanoseconds. The fraction is kept, for the order. */
function epoch(value: number): Moment | undefined {
  const ms = [1e3, 1, 1e-3, 1e-6].map((factor) => value * factor).find((one) => one > 1e12 && one < 5e12);
  return ms === undefined ? undefined : { ms, hasYear: true, hasZone: true };
}

function local([, first, second, year, hour, minute, seconds, fraction, half]: string[], isDayFirst: boolean): Moment {
  const [month, day] = isDayFirst ? [second, first] : [first, second];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const whole = Date.UTC((Number(year) % 2000) + 2000, Number(month) - 1, Number(day), hours, Number(minute));
  return { ms: whole + Number(`${seconds ?? 0}.${fraction ?? 0}`) * 1000, hasYear: true, hasZone: false };
}

/** Reads the times of one export. Consoles write dates as the user's locale does, so the whole column decides their order. */
export class TimeColumn {
  /** The first time that was not understood. */
  unread: string | undefined;
  private firstLocal: string | undefined;
  private showsDayFirst = false;
  private showsMonthFirst = false;

  /** With no `isDayFirst`, it goes by the first date. */
  constructor(private isDayFirst?: boolean) {}

  read(text: string): Moment | undefined {
    const usual = apiMoment(text);
    if (usual) return usual;
    const parts = LOCAL.exec(text);
    if (parts) {
      this.firstLocal ??= parts[0].trim();
      this.showsDayFirst ||= Number(parts[1]) > 12;
      this.showsMonthFirst ||= Number(parts[2]) > 12;
      return local(parts, (this.isDayFirst ??= this.seemsDayFirst));
    }
    const time = /^[\d.e+]+$/i.test(text) ? epoch(Number(text)) : parseMoment(text.replace(KIBANA, "$2 $1 $3 "));
    if (!time) this.unread ??= text;
    return time;
  }

  get seemsDayFirst(): boolean {
    return this.showsDayFirst || (!this.showsMonthFirst && !/^\d+\/.*[AP]M/.test(this.firstLocal ?? ""));
  }

  /** Whether a later date showed that the earlier ones were read the wrong way round. */
  get isMisread(): boolean {
    return this.firstLocal !== undefined && this.isDayFirst !== this.seemsDayFirst;
  }

  get assumed(): string {
    if (!this.firstLocal || this.showsDayFirst || this.showsMonthFirst) return "";
    return `Dates such as "${this.firstLocal}" were read ${this.isDayFirst ? "day" : "month"} first.`;
  }
}

const MINUTE = 60_000;
const lastMinute = { start: Number.NaN, text: "" };

/** As a runtime stamps a line. `toISOString` is slow, so the last minute's text is kept. */
export function stampOf(time: Moment | undefined): string {
  if (!time) return "";
  const ms = Math.round(time.ms);
  const start = Math.floor(ms / MINUTE) * MINUTE;
  if (start !== lastMinute.start)
    Object.assign(lastMinute, { start, text: new Date(start).toISOString().slice(0, -7) });
  const digits = String(ms - start).padStart(5, "0");
  const stamp = `${lastMinute.text}${digits.slice(0, 2)}.${digits.slice(2)}`;
  return time.hasZone ? `${stamp}Z ` : `[${stamp}] `;
}
