openapi: 3.0.3
info:
  title: grader
  version: "1"
  description: |
    The API of `grader serve`. Routes and fields are only ever added. Fields that do not apply are left out.
    Times are milliseconds since 1970, UTC. Fields that end in `html` are rendered by the server from a problem's
    Markdown; all other text is plain and may come from a user.

    A request carries `Authorization: Bearer TOKEN` or the page's cookie. Without a token, a POST or PUT needs
    `Content-Type: application/json`. A request from another origin, or for a host name that the server does not
    know, gets 403. One with a `Grader-Identity` header other than the one that `/api/session` sends gets 401.

    Every error is `{"error": "…"}`: 400 bad input, 401 not signed in, 403 not allowed, 404 absent or another user's,
    405 wrong method, 409 a conflict, 413 too large, 415 wrong content type, 429 too many (with `Retry-After`), 503 the database or
    the workers are away.

    Paths outside `/api` are the page's files; `/` is its `index.html`.
servers:
  - url: http://127.0.0.1:8080
security:
  - token: []
  - cookie: []

paths:
  /healthz:
    get:
      summary: Whether the server can reach its database
      security: []
      responses:
        "200":
          description: Ready
          content: {application/json: {schema: {type: object, required: [status], properties: {status: {type: string}}}}}
        default: {$ref: "#/components/responses/Error"}

  /login:
    get:
      summary: The owner's sign-in link, which `grader serve` prints, or an invitation
      security: []
      parameters:
        - {name: token, in: query, required: true, schema: {type: string}}
      responses:
        "303": {description: "Sets the cookie and goes to `/`; with a wrong token, goes to `/?link=expired`"}
        default: {$ref: "#/components/responses/Error"}

  /api/session:
    get:
      summary: Who am I
      responses:
        "200": {$ref: "#/components/responses/Session"}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Sign in, and get the cookie
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: A name and a password, or the token of a link
              properties: {name: {type: string}, password: {type: string}, token: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Session"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Sign out
      responses:
        "204": {description: The cookie no longer works}
        default: {$ref: "#/components/responses/Error"}

  /api/password:
    put:
      summary: Change my password, which signs my other browsers out
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current, new]
              properties: {current: {type: string}, new: {type: string, minLength: 8, maxLength: 256}}
      responses:
        "204": {description: Changed}
        default: {$ref: "#/components/responses/Error"}

  /api/tokens:
    get:
      summary: My API tokens
      responses:
        "200":
          description: Oldest first, without their secrets
          content:
            application/json:
              schema:
                type: object
                required: [tokens]
                properties: {tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Make an API token
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, properties: {label: {type: string, maxLength: 100}}}}}
      responses:
        "201":
          description: The only answer that holds `token`
          content: {application/json: {schema: {$ref: "#/components/schemas/Token"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/tokens/{id}:
    delete:
      summary: Revoke one of my API tokens
      parameters: [{$ref: "#/components/parameters/Id"}]
      responses:
        "204": {description: Revoked}
        default: {$ref: "#/components/responses/Error"}

  /api/problems:
    get:
      summary: The problems, with my progress
      responses:
        "200":
          description: In the order of `grader list`
          content:
            application/json:
              schema:
                type: object
                required: [problems]
                properties: {problems: {type: array, items: {$ref: "#/components/schemas/ProblemSummary"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/problems/{id}:
    get:
      summary: One problem
      parameters:
        - {$ref: "#/components/parameters/Name"}
        - {name: assignment, in: query, schema: {$ref: "#/components/schemas/Within"}}
      responses:
        "200":
          description: The problem
          content: {application/json: {schema: {$ref: "#/components/schemas/Problem"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/runs:
    post:
      summary: Run a source on my own input
      description: Answers when the run has ended. An input that is malformed or out of bounds gets 400.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [problem, source, input]
              properties:
                problem: {type: string}
                assignment: {$ref: "#/components/schemas/Within"}
                source: {type: string}
                input: {type: string, description: "As `--input` takes it, but not `@FILE`"}
                name: {type: string, default: solution.c}
                style: {$ref: "#/components/schemas/Style"}
      responses:
        "200":
          description: What `grader run --format json` prints
          content: {application/json: {schema: {$ref: "#/components/schemas/Run"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/explanations:
    post:
      summary: The DP table and the optimal play for an input
      description: In an exam, only for the owner.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [problem, input]
              properties: {problem: {type: string}, input: {type: string}, assignment: {$ref: "#/components/schemas/Within"}}
      responses:
        "200":
          description: What `grader explain --format json` prints
          content: {application/json: {schema: {$ref: "#/components/schemas/Explanation"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/submissions:
    post:
      summary: Submit
      description: Outside my time, or past my attempts or quota, 403; too soon after my last attempt, 429.
      parameters:
        - name: Idempotency-Key
          in: header
          description: A repeated request with the same key gets the first one's id, and stores nothing.
          schema: {type: string, maxLength: 100}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [problem, source]
              properties:
                problem: {type: string}
                assignment: {$ref: "#/components/schemas/Within"}
                source: {type: string, description: At most 1 MiB}
                name: {type: string, default: solution.c, description: The file name in the report and its messages}
                style: {$ref: "#/components/schemas/Style"}
      responses:
        "202":
          description: Stored durably
          content: {application/json: {schema: {type: object, required: [id], properties: {id: {type: integer}}}}}
        default: {$ref: "#/components/responses/Error"}
    get:
      summary: My submissions; for the owner, everyone's
      parameters:
        - {name: problem, in: query, schema: {type: string}}
        - {name: user, in: query, description: Only the owner may name another user, schema: {type: string}}
        - {name: assignment, in: query, schema: {type: string}}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
        - {name: before, in: query, description: The `next` of the page before, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: object
                required: [submissions]
                properties:
                  submissions: {type: array, items: {$ref: "#/components/schemas/SubmissionSummary"}}
                  next: {type: integer, description: Absent on the last page}
        default: {$ref: "#/components/responses/Error"}

  /api/submissions/{id}:
    get:
      summary: A submission's state, source and report
      parameters:
        - {$ref: "#/components/parameters/Id"}
        - name: wait
          in: query
          description: Holds the answer for up to this many seconds, until the state is `done`.
          schema: {type: integer, minimum: 0, maximum: 60, default: 0}
        - name: revision
          in: query
          description: With `wait`, also answers as soon as the submission's `revision` is another than this.
          schema: {type: integer}
      responses:
        "200":
          description: The submission
          content: {application/json: {schema: {$ref: "#/components/schemas/Submission"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/scoreboard:
    get:
      summary: Everyone's best scores outside assignments
      description: In an exam, a user other than the owner gets only their own row, without a rank.
      responses:
        "200":
          description: Users who have submitted, by score and then by who reached it first
          content:
            application/json:
              schema:
                type: object
                required: [problems, rows]
                properties:
                  problems: {type: array, items: {type: string}}
                  rows:
                    type: array
                    items:
                      type: object
                      required: [user, score, solved, problems]
                      properties:
                        rank: {type: integer, description: The owner has none}
                        user: {type: string}
                        score: {type: integer, description: The sum of the best scores}
                        solved: {type: integer}
                        problems: {type: object, additionalProperties: {$ref: "#/components/schemas/Progress"}}
        default: {$ref: "#/components/responses/Error"}

  /api/rejudge:
    post:
      summary: Judge again (owner)
      description: The finished submissions that match every given field; with `{}`, all of them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                submission: {type: integer}
                problem: {type: string}
                user: {type: string}
                assignment: {type: string}
                verdict: {$ref: "#/components/schemas/Verdict"}
      responses:
        "202":
          description: How many went back into the queue
          content: {application/json: {schema: {type: object, required: [queued], properties: {queued: {type: integer}}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/gradebook.csv:
    get:
      summary: Each user's best submission to each problem (owner)
      responses:
        "200":
          description: "Columns: student, problem, verdict, score, max_score, attempts, submission, submitted_at; and partial, if a row is"
          content: {text/csv: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments:
    get:
      summary: The assignments, without their problems
      responses:
        "200":
          description: Newest first
          content:
            application/json:
              schema:
                type: object
                required: [assignments]
                properties:
                  assignments: {type: array, items: {$ref: "#/components/schemas/Assignment"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Add an assignment (owner)
      description: Without an `id` it gets one from its title; an `id` that is taken gets 409.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
      responses:
        "201":
          description: Added
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}:
    get:
      summary: One assignment, as it stands for me
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "200":
          description: The assignment
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      summary: Replace its definition (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Definition"}}}
      responses:
        "200":
          description: Changed
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete one that only the owner has submitted to (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "204": {description: Deleted}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/start:
    post:
      summary: Start my clock, once
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "200":
          description: The assignment, with `ends_at`, which is null if my time has no end
          content: {application/json: {schema: {$ref: "#/components/schemas/Assignment"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/invitations:
    post:
      summary: Invite someone (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, description: "Of an account, or else of a new user without a password"}
                revoke_earlier: {type: boolean, description: "Ends their earlier links, and the sessions that those began"}
      responses:
        "201":
          description: The token signs that person in, for this assignment alone
          content:
            application/json:
              schema:
                type: object
                required: [name, url, token]
                properties:
                  name: {type: string}
                  url: {type: string}
                  token: {type: string}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/participants:
    get:
      summary: Who has started and what they have earned (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: object
                required: [now, participants]
                properties:
                  now: {type: integer}
                  participants: {type: array, items: {$ref: "#/components/schemas/Participant"}}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/terms:
    put:
      summary: Extend or override for one person (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, terms]
              properties:
                name: {type: string}
                terms: {type: object, description: "As under `students` in the definition, whose entry it replaces"}
      responses:
        "204": {description: Saved}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/release:
    put:
      summary: Release an exam's feedback, or withdraw it (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [released]
              properties:
                released: {type: boolean}
      responses:
        "204": {description: Saved}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/gradebook.csv:
    get:
      summary: One row a person (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "200":
          description: As `grader grade --gradebook` writes it
          content: {text/csv: {schema: {type: string}}}
        default: {$ref: "#/components/responses/Error"}

  /api/assignments/{id}/sources.zip:
    get:
      summary: The sources that count (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      responses:
        "200":
          description: As PROBLEM/PERSON/FILE
          content: {application/zip: {schema: {type: string, format: binary}}}
        default: {$ref: "#/components/responses/Error"}

  /api/rosters:
    post:
      summary: Read the names in a roster, storing nothing (owner)
      requestBody:
        required: true
        content: {text/csv: {schema: {type: string}}}
      responses:
        "200":
          description: The names
          content:
            application/json:
              schema:
                type: object
                required: [names]
                properties:
                  names: {type: array, items: {type: string}}
        default: {$ref: "#/components/responses/Error"}

  /api/users:
    get:
      summary: The users (owner)
      responses:
        "200":
          description: By name
          content:
            application/json:
              schema:
                type: object
                required: [users]
                properties:
                  users: {type: array, items: {type: object, required: [user], properties: {user: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/library:
    get:
      summary: Every problem that the server has (owner)
      responses:
        "200":
          description: Sorted by id
          content:
            application/json:
              schema:
                type: object
                required: [problems]
                properties:
                  problems: {type: array, items: {$ref: "#/components/schemas/LibraryProblem"}}
        default: {$ref: "#/components/responses/Error"}

  /api/library/{id}:
    put:
      summary: Serve a problem for practice, or stop (owner)
      parameters: [{$ref: "#/components/parameters/Name"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [served]
              properties:
                served: {type: boolean}
      responses:
        "204": {description: Saved}
        default: {$ref: "#/components/responses/Error"}

  /api/fixes:
    post:
      summary: Look for the smallest edit that mends a submission that has `can_fix`
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [submission]
              properties:
                submission: {type: integer}
      responses:
        "200":
          description: The lines and then the change; or no hints, if none was found
          content:
            application/json:
              schema:
                type: object
                required: [hints]
                properties:
                  hints: {type: array, items: {type: object, required: [html], properties: {html: {type: string}}}}
        default: {$ref: "#/components/responses/Error"}

  /api/status:
    get:
      summary: The queue and the seed (owner)
      responses:
        "200":
          description: The status
          content:
            application/json:
              schema:
                type: object
                required: [queued, running, seed]
                properties: {queued: {type: integer}, running: {type: integer}, seed: {type: string}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    cookie: {type: apiKey, in: cookie, name: grader_8080, description: The name ends in the server's port.}

  parameters:
    Name: {name: id, in: path, required: true, schema: {type: string}}
    Id: {name: id, in: path, required: true, schema: {type: integer}}

  responses:
    Error:
      description: What went wrong, and the way out
      content: {application/json: {schema: {type: object, required: [error], properties: {error: {type: string}}}}}
    Session:
      description: The user who is signed in
      content:
        application/json:
          schema:
            type: object
            required: [user, owner, feedback, version]
            properties:
              user: {type: string}
              owner: {type: boolean}
              feedback: {type: string, enum: [full, verdict], description: "`verdict` is an exam"}
              version: {type: string}
              assignment: {type: string, description: The only one that my invitation opens}
              has_assignments: {type: boolean}

  schemas:
    Verdict: {type: string, enum: [AC, WA, TLE, MLE, OLE, RE, SV, CE, IE]}
    Style: {type: string, enum: [function, stdin], description: Detected when left out}

    Within: {type: string, description: "An assignment's id. exams.md says which is meant when it is left out."}
    Definition: {type: object, description: "As the file in assignments.md, with problems by id and none `provided`"}
    Phase: {type: string, enum: [upcoming, ready, running, over], description: "`ready` waits for the start"}

    Assignment:
      description: Times and minutes are my own, with any extension.
      type: object
      required: [id, title, now, phase, feedback, released, problem_count, max_points, rules]
      properties:
        id: {type: string}
        title: {type: string}
        now: {type: integer, description: "The server's clock"}
        phase: {$ref: "#/components/schemas/Phase"}
        started_at: {type: integer}
        ends_at: {type: integer, nullable: true}
        feedback: {type: string, enum: [full, verdict]}
        released: {type: boolean}
        problem_count: {type: integer}
        max_points: {type: number}
        opens_at: {type: integer}
        due_at: {type: integer}
        closes_at: {type: integer}
        minutes: {type: integer}
        attempts: {type: integer}
        seconds_between_attempts: {type: integer}
        late_percent_per_day: {type: number}
        rules: {type: object}
        definition: {type: object, description: "For the owner, with the seed"}
        problems:
          type: array
          description: Once I may see them
          items:
            type: object
            required: [id, title, max_points, work]
            properties:
              id: {type: string}
              title: {type: string}
              max_points: {type: number}
              work: {$ref: "#/components/schemas/Work"}

    Work:
      description: One person on one problem of an assignment. The last four are of the attempt that counts.
      type: object
      required: [attempts, points]
      properties:
        attempts: {type: integer}
        points: {type: number, description: "After lateness and any override"}
        last_attempt_at: {type: integer}
        waiting: {type: integer, description: "Attempts without a final verdict"}
        overridden: {type: boolean}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer}
        submission: {type: integer}
        late: {type: boolean}

    Participant:
      type: object
      required: [name, phase, stuck, points, terms, work]
      properties:
        name: {type: string}
        phase: {$ref: "#/components/schemas/Phase"}
        started_at: {type: integer}
        ends_at: {type: integer}
        stuck: {type: boolean}
        points: {type: number}
        terms: {type: object}
        work: {type: array, description: In the order of the problems, items: {$ref: "#/components/schemas/Work"}}

    LibraryProblem:
      type: object
      required: [id, title, served]
      properties:
        id: {type: string}
        title: {type: string}
        difficulty: {type: string}
        served: {type: boolean}

    Token:
      type: object
      required: [id, label, created_at]
      properties:
        id: {type: integer}
        label: {type: string}
        created_at: {type: integer}
        token: {type: string}

    Progress:
      type: object
      description: One user on one problem. All but `attempts` are of the first submission with the best score.
      required: [attempts]
      properties:
        attempts: {type: integer}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer}
        submission: {type: integer, description: Only for that user and the owner}
        submitted_at: {type: integer}
        failed: {type: boolean, description: Every attempt ended as IE}

    ProblemSummary:
      type: object
      required: [id, title, progress]
      properties:
        id: {type: string}
        title: {type: string}
        difficulty: {type: string}
        topics: {type: array, items: {type: string}, description: Not in an exam}
        assignment: {type: string, description: The one within which I see it}
        time_limit_ms: {type: number}
        memory_limit_kib: {type: integer}
        progress: {$ref: "#/components/schemas/Progress"}

    Problem:
      allOf:
        - {$ref: "#/components/schemas/ProblemSummary"}
        - type: object
          required: [statement, statement_html, starters, examples, can_explain, hints, follow_ups]
          properties:
            statement: {type: string, description: "Markdown: title, text, signature, bounds, limits and examples"}
            statement_html: {type: string}
            function: {type: string}
            parameters: {type: array, items: {type: object}, description: "Each `name` and `type`, and any `cycle_of`"}
            result_type: {type: string}
            harder: {type: array, items: {type: string}, description: The follow-up problems that I can open}
            starters:
              type: object
              required: [stdin]
              properties: {function: {type: string}, stdin: {type: string}}
            examples:
              type: array
              items:
                type: object
                required: [input, answer]
                properties: {input: {type: string, description: As a run takes it}, answer: {type: string}}
            can_explain: {type: boolean}
            hints:
              type: array
              description: Mildest first. Empty in an exam.
              items: {type: object, required: [html], properties: {html: {type: string}}}
            follow_ups:
              type: array
              description: Empty in an exam.
              items:
                type: object
                required: [question_html]
                properties:
                  question_html: {type: string}
                  answer_html: {type: string}
                  problem: {type: string, description: The problem that asks for this in code}
            editorial_html: {type: string, description: "Once I have solved it, and never in an exam"}

    SubmissionSummary:
      type: object
      required: [id, user, problem, name, state, submitted_at]
      properties:
        id: {type: integer}
        user: {type: string}
        problem: {type: string}
        assignment: {type: string}
        name: {type: string}
        state: {type: string, enum: [queued, running, done]}
        submitted_at: {type: integer}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer, description: Out of 100; absent for IE}
        partial: {type: boolean, description: "A check could not run, so the verdict is not final"}

    Submission:
      allOf:
        - {$ref: "#/components/schemas/SubmissionSummary"}
        - type: object
          required: [source, revision]
          properties:
            source: {type: string}
            revision: {type: integer, description: Changes with the state and the progress}
            ahead: {type: integer, description: "While queued: how many will be taken before it"}
            progress:
              type: object
              description: While running; in an exam it does not advance
              required: [stage, done, total]
              properties:
                stage: {type: string, enum: [compiling, testing, analysing]}
                done: {type: integer}
                total: {type: integer}
            hint_html: {type: string, description: The hint that fits its mistake}
            can_fix: {type: boolean}
            report: {$ref: "#/components/schemas/Report"}

    Report:
      type: object
      description: What `grader judge --format json` prints; reports.md describes every field.
      required: [format, problem, verdict]
      properties:
        format: {type: integer}
        problem: {type: string}
        submission: {type: string}
        style: {$ref: "#/components/schemas/Style"}
        seed: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer}
        max_score: {type: integer}
        checks: {type: array, items: {type: string}}
        limits: {type: object}
        compiler_output: {type: string}
        compiler_messages: {type: array, items: {type: object}}
        groups: {type: array, items: {type: object}}
        tests: {type: array, items: {type: object}}
        failure: {type: object}
        counterexample: {type: object}
        diagnosis: {type: object}
        complexity: {type: object}
        warnings: {type: array, items: {type: string}}

    Run:
      type: object
      description: In an exam there is no `expected`, and AC only means that it ran.
      required: [problem, verdict]
      properties:
        problem: {type: string}
        verdict: {$ref: "#/components/schemas/Verdict"}
        arguments: {type: object, description: "The input by parameter name, if it is short"}
        expected: {type: string}
        got: {type: string}
        message: {type: string}
        output: {type: string}
        compiler_output: {type: string}
        diagnosis: {type: object}
        cpu_ms: {type: number}
        memory_kib: {type: integer}

    Explanation:
      type: object
      required: [answer, input]
      properties:
        answer: {type: string}
        input: {type: object}
        picture: {type: string, enum: [tiles, jumps]}
        summary: {type: string}
        table: {type: object}
        moves: {type: array, items: {type: object}}
        moves_left_out: {type: integer}
