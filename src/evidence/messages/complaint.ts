export const COMPLAINT =
  /\b(errors?|fail(s|ed|ure|ing)?|fatal|panic|denied|forbidden|refused|unable|cannot|can't|could not|couldn't|invalid|unauthorized|timed out|not found|traceback|unhealthy|degraded|bad gateway|service unavailable|segmentation fault)\b|exception\b|HTTP\/[\d.]+"? 5\d\d\b|^5\d\d$|<unknown>\s+<unknown>/i;

/** Whether a message that states no level reads as an error. */
export const isComplaint = (text: string): boolean => COMPLAINT.test(text);
