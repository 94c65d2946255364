// What the server sends, as far as the page reads it. docs/openapi.yaml and docs/reports.md describe the fields.

/** @typedef {{user: string, owner: boolean, feedback: "full" | "verdict", version: string}} Session */
/** @typedef {{id: number, label: string, created_at: number, token?: string}} Token */
/** @typedef {"function" | "stdin"} Style */
/** @typedef {{attempts: number, verdict?: string, score?: number, submission?: number}} Progress */

/**
 * @typedef {object} ProblemSummary
 * @property {string} id
 * @property {string} title
 * @property {string} [difficulty]
 * @property {number} [time_limit_ms]
 * @property {number} [memory_limit_kib]
 * @property {Progress} progress
 */

/** @typedef {{question_html: string, answer_html?: string, problem?: string}} FollowUp */

/**
 * @typedef {object} ProblemDetails
 * @property {string} statement_html
 * @property {{function?: string, stdin: string}} starters
 * @property {{input: string, answer: string}[]} examples
 * @property {boolean} can_explain
 * @property {{html: string}[]} hints
 * @property {FollowUp[]} follow_ups
 * @property {string} [editorial_html]
 */

/** @typedef {ProblemSummary & ProblemDetails} Problem */

/** @typedef {Record<string, unknown>} Input  values by parameter name */
/** @typedef {{action: string, text: string, player?: number, index?: number, from?: number, to?: number}} Move */

/**
 * @typedef {object} Explanation
 * @property {string} [picture]
 * @property {string} [summary]
 * @property {{title: string, rows: string[], columns: string[], cells: (string | null)[][]}} [table]
 * @property {Move[]} [moves]
 * @property {number} [moves_left_out]
 */

/** @typedef {{expected?: string, got?: string, message?: string, output?: string}} Outcome  of one input */
/** @typedef {Outcome & {test?: string, shape?: string, input?: string}} Failure */
/** @typedef {Outcome & {input: Input, input_text: string, explanation?: Explanation}} Counterexample */
/** @typedef {{kind: string, message: string, line?: number, source_line?: string}} Diagnosis */
/** @typedef {{line?: number, is_error: boolean, text: string}} CompilerMessage */
/** @typedef {{size: number, steps: number, bytes: number}} GrowthPoint */
/** @typedef {{name: string, group: string, verdict: string, cpu_ms: number, memory_kib: number}} TestReport */

/**
 * @typedef {object} GroupReport
 * @property {string} name
 * @property {string} verdict
 * @property {number} score
 * @property {number} max_score
 * @property {number} passed
 * @property {number} total
 */

/**
 * @typedef {object} Complexity
 * @property {string} time
 * @property {string} space
 * @property {string} [best_time]
 * @property {string} [best_space]
 * @property {string} [advice]
 * @property {GrowthPoint[]} [points]
 */

/**
 * @typedef {object} Findings  what a report and a run both say of the source
 * @property {string} verdict
 * @property {string} [compiler_output]
 * @property {CompilerMessage[]} [compiler_messages]
 * @property {Diagnosis} [diagnosis]
 * @property {string[]} [warnings]
 */

/**
 * @typedef {object} ReportDetails
 * @property {Style} [style]
 * @property {number} [score]
 * @property {number} [max_score]
 * @property {string} [seed]
 * @property {string[]} [checks]
 * @property {GroupReport[]} [groups]
 * @property {TestReport[]} [tests]
 * @property {Failure} [failure]
 * @property {Counterexample} [counterexample]
 * @property {Complexity} [complexity]
 */

/** @typedef {Findings & ReportDetails} Report */
/** @typedef {Findings & Outcome & {cpu_ms?: number, memory_kib?: number}} Run */

/**
 * @typedef {object} SubmissionSummary
 * @property {number} id
 * @property {string} user
 * @property {string} problem
 * @property {string} name
 * @property {"queued" | "running" | "done"} state
 * @property {number} submitted_at
 * @property {string} [verdict]
 * @property {number} [score]
 */

/**
 * @typedef {object} SubmissionDetails
 * @property {string} source
 * @property {number} revision
 * @property {number} [ahead]
 * @property {{stage: string, done: number, total: number}} [progress]
 * @property {Report} [report]
 */

/** @typedef {SubmissionSummary & SubmissionDetails} Submission */

/**
 * @typedef {object} Standing
 * @property {number} [rank]
 * @property {string} user
 * @property {number} score
 * @property {number} solved
 * @property {Record<string, Progress | undefined>} problems
 */

/**
 * @typedef {object} Visit  what a screen is opened with
 * @property {Session} session
 * @property {string} id  the part of the address after the screen's name
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal  aborted when the user leaves the screen
 */

/** @typedef {{title: string, element: HTMLElement}} Screen */

export {};
