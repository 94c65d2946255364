// Numbers, times and verdicts in words.

/** @type {Record<string, string>} */
export const VERDICT_TITLES = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RE: "Runtime error",
  SV: "Security violation",
  CE: "Compile error",
  IE: "Internal error",
};

/** @param {string} verdict */
export function verdictTitle(verdict) {
  return VERDICT_TITLES[verdict] ?? verdict;
}

/**
 * The class that colours a verdict.
 * @param {string} verdict
 */
export function verdictTone(verdict) {
  if (verdict === "AC") return "good";
  return ["TLE", "MLE", "OLE", "IE"].includes(verdict) ? "warn" : "bad";
}

/** @param {number} value */
const threeDigits = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} ms */
export function duration(ms) {
  return ms >= 1000 ? `${threeDigits(ms / 1000)}\xa0s` : `${ms.toFixed(ms < 10 ? 1 : 0)}\xa0ms`;
}

/** @param {number} kib */
export function memory(kib) {
  return kib >= 1024 ? `${threeDigits(kib / 1024)}\xa0MiB` : `${Math.round(kib)}\xa0KiB`;
}

/**
 * As in "1.2M".
 * @param {number} value
 */
export function compact(value) {
  return value.toLocaleString("en", { notation: "compact" });
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "O(n^2)" as "O(n²)".
 * @param {string} text
 */
export function raisePowers(text) {
  return text.replaceAll("n^2", "n²").replaceAll("n^3", "n³").replaceAll("sqrt n", "√n");
}

/** The start of "max is never defined" or "tiles has 0 values", where a capital would change a name. */
const STARTS_WITH_NAME = /^(?!(it|this|that|there|one|nothing) )[a-z]+ (is|has|was|must|needs) /;

/**
 * The grader's messages may start in lower case and lack a full stop, as on a terminal.
 * @param {string} message
 */
export function sentence(message) {
  const capitalised = STARTS_WITH_NAME.test(message)
    ? message
    : message.replace(/^[a-z](?=[a-z]*[ ,:])/, (letter) => letter.toUpperCase());
  return /[.!?]\s*$|\n/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/**
 * As in "4:07", "1:04:07" or "3 days".
 * @param {number} ms
 */
export function clock(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) return counted(Math.floor(hours / 24), "day");
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @param {Date} date */
export function moment(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
