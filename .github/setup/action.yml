name: Set up grader
description: Builds grader, puts it on the PATH, and generates the tests ahead of time.
inputs:
  problems:
    description: The problems whose tests to generate, with blanks between them.
  seed:
    description: The seed of the tests. Pass a secret to keep them unknown.
  options:
    description: More options for `grader warm`, with blanks between them, such as --problems DIR.
runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/setup.sh"
      env:
        PROBLEM_NAMES: ${{ inputs.problems }}
        GRADER_SEED: ${{ inputs.seed }}
        MORE_OPTIONS: ${{ inputs.options }}
