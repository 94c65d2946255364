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
    know, gets 403.

    Every error is `{"error": "…"}`: 400 bad input, 401 not signed in, 403 not allowed, 404 absent or another user's,
    405 wrong method, 413 too large, 415 wrong content type, 429 too many (with `Retry-After`), 503 the database or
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
      summary: The owner's sign-in link, which `grader serve` prints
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
              required: [name, password]
              properties: {name: {type: string}, password: {type: string}}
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
          description: Sorted by id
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
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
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
              properties: {problem: {type: string}, input: {type: string}}
      responses:
        "200":
          description: What `grader explain --format json` prints
          content: {application/json: {schema: {$ref: "#/components/schemas/Explanation"}}}
        default: {$ref: "#/components/responses/Error"}

  /api/submissions:
    post:
      summary: Submit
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
      summary: Everyone's best scores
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
                        rank: {type: integer}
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
          description: "Columns: student, problem, verdict, score, max_score, attempts, submission, submitted_at"
          content: {text/csv: {schema: {type: string}}}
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

  schemas:
    Verdict: {type: string, enum: [AC, WA, TLE, MLE, OLE, RE, SV, CE, IE]}
    Style: {type: string, enum: [function, stdin], description: Detected when left out}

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

    ProblemSummary:
      type: object
      required: [id, title, progress]
      properties:
        id: {type: string}
        title: {type: string}
        difficulty: {type: string}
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
        name: {type: string}
        state: {type: string, enum: [queued, running, done]}
        submitted_at: {type: integer}
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: integer, description: Out of 100; absent for IE}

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
              description: While running
              required: [stage, done, total]
              properties:
                stage: {type: string, enum: [compiling, testing, analysing]}
                done: {type: integer}
                total: {type: integer}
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
