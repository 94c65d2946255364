// What the server sends, as far as the page reads it. docs/openapi.yaml and docs/reports.md describe the fields.

/**
 * @typedef {object} Session
 * @property {string} user
 * @property {string} identity
 * @property {boolean} owner
 * @property {"full" | "verdict"} feedback
 * @property {string} version
 * @property {string} [assignment]  the only one that an invitation opens
 * @property {boolean} [has_assignments]
 */

/** @typedef {Record<string, string | undefined>} Filter */
/** @typedef {{id: number, label: string, created_at: number, token?: string}} Token */
/** @typedef {"function" | "stdin"} Style */
/** @typedef {{attempts: number, verdict?: string, score?: number, submission?: number, failed?: boolean}} Progress */

/**
 * @typedef {object} ProblemSummary
 * @property {string} id
 * @property {string} title
 * @property {string} [difficulty]
 * @property {string[]} [topics]
 * @property {string} [assignment]  the one within which the user sees it
 * @property {number} [time_limit_ms]
 * @property {number} [memory_limit_kib]
 * @property {Progress} progress
 */

/** @typedef {{id: string, title: string, difficulty?: string, served: boolean}} LibraryProblem */
/** @typedef {{question_html: string, answer_html?: string, problem?: string}} FollowUp */

/**
 * @typedef {object} ProblemDetails
 * @property {string} statement_html
 * @property {string} [function]
 * @property {{name: string, type: string, cycle_of?: string}[]} [parameters]
 * @property {string} [result_type]
 * @property {string[]} [harder]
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

/**
 * @typedef {object} Outcome  of one input
 * @property {string} [expected]
 * @property {string} [got]
 * @property {string} [expected_literal]
 * @property {string} [got_literal]
 * @property {number} [output_line]
 * @property {string} [expected_line]
 * @property {string} [got_line]
 * @property {string} [message]
 * @property {string} [output]
 */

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
 * @property {boolean} [at_least]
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
 * @property {string} [partial]
 * @property {boolean} [exam]
 * @property {string[]} [checks]
 * @property {GroupReport[]} [groups]
 * @property {TestReport[]} [tests]
 * @property {Failure} [failure]
 * @property {Counterexample} [counterexample]
 * @property {Complexity} [complexity]
 */

/** @typedef {Findings & ReportDetails} Report */
/** @typedef {Findings & Outcome & {arguments?: Input, cpu_ms?: number, memory_kib?: number}} Run */

/**
 * @typedef {object} SubmissionSummary
 * @property {number} id
 * @property {string} user
 * @property {string} problem
 * @property {string} [assignment]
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
 * @property {string} [hint_html]
 * @property {boolean} [can_fix]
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

/** @typedef {{extra_minutes?: number, due?: string, points?: Record<string, number>}} Terms */
/** @typedef {{std?: string, warnings?: string, banned?: string[], leaks?: string}} Rules */

/**
 * @typedef {object} Definition  an assignment as its file has it
 * @property {string} [id]
 * @property {string} [title]
 * @property {{id: string, points?: number}[]} problems
 * @property {string} [feedback]
 * @property {string} [credit]
 * @property {string} [opens]
 * @property {string} [due]
 * @property {string} [closes]
 * @property {number} [late_percent_per_day]
 * @property {number} [minutes]
 * @property {number} [attempts]
 * @property {number} [seconds_between_attempts]
 * @property {Rules} [rules]
 */

/**
 * @typedef {object} Work  one person's, on one problem of an assignment
 * @property {number} attempts
 * @property {number} points
 * @property {number} [waiting]
 * @property {number} [last_attempt_at]
 * @property {string} [verdict]
 * @property {number} [submission]
 * @property {boolean} [overridden]
 * @property {boolean} [late]
 */

/** @typedef {"upcoming" | "ready" | "running" | "over"} Phase */

/**
 * @typedef {object} Assignment  as it stands for the user
 * @property {string} id
 * @property {string} title
 * @property {Phase} phase
 * @property {number} now
 * @property {"full" | "verdict"} feedback
 * @property {boolean} released
 * @property {number} problem_count
 * @property {number} max_points
 * @property {number} [opens_at]
 * @property {number} [due_at]
 * @property {number} [closes_at]
 * @property {number} [ends_at]
 * @property {number} [minutes]
 * @property {number} [attempts]
 * @property {number} [seconds_between_attempts]
 * @property {number} [late_percent_per_day]
 * @property {Rules} rules
 * @property {{id: string, title: string, max_points: number, work: Work}[]} [problems]
 * @property {Definition} [definition]
 */

/**
 * @typedef {object} Participant
 * @property {string} name
 * @property {Phase} phase
 * @property {boolean} stuck
 * @property {number} points
 * @property {number} [started_at]
 * @property {number} [ends_at]
 * @property {Terms} terms
 * @property {Work[]} work  in the order of the problems
 */

/**
 * @typedef {object} Visit  what a screen is opened with
 * @property {Session} session
 * @property {string} id  the part of the address after the screen's name
 * @property {URLSearchParams} query
 * @property {import("./base/place.js").Place} place
 * @property {AbortSignal} signal  aborted when the user leaves the screen
 */

/** @typedef {{title: string, element: HTMLElement}} Screen */

export {};
