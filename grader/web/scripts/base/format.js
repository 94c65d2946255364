// Numbers, times and verdicts in words.

/** @type {Record<string, string>} */
const VERDICT_TITLES = {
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
  return text.replaceAll("n^2", "n²").replaceAll("n^3", "n³");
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

/** @param {Date} date */
export function moment(date) {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(undefined, { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
