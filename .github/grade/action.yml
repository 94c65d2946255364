name: Grade C solutions
description: Judges a file, a student's repository or a class in a sandbox, with annotations and a job summary.
inputs:
  path:
    description: A C file, a folder or a zip.
    default: .
  problems:
    description: The problems to grade, with blanks between them. A file needs exactly one.
  assignment:
    description: An assignment's file, in place of problems. It gives the points, deadlines and rules.
  class:
    description: true if the folder holds a class, and not one student's work.
    default: 'false'
  seed:
    description: The seed of the tests. Pass a secret to keep them unknown.
  feedback:
    description: full, or verdict to reveal neither the seed nor any test. By default the assignment's, or full.
  min-score:
    description: The step fails if any score is below this. 0 makes it fail only if the grader does.
    default: '100'
  options:
    description: More options for the grader, with blanks between them, such as --shard 1/3.
outputs:
  score:
    description: The sum of the scores, or of an assignment's points.
    value: ${{ steps.grade.outputs.score }}
  max-score:
    description: What the sum could have been.
    value: ${{ steps.grade.outputs.max-score }}
  reports:
    description: A folder that holds report.json, junit.xml and report.html.
    value: ${{ steps.grade.outputs.reports }}
runs:
  using: composite
  steps:
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/../setup/setup.sh"
      env:
        PROBLEM_NAMES: '' # the next step makes the tests, under all of its options
    - id: grade
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/grade.sh"
      env:
        WORK: ${{ inputs.path }}
        PROBLEM_NAMES: ${{ inputs.problems }}
        ASSIGNMENT: ${{ inputs.assignment }}
        IS_CLASS: ${{ inputs.class }}
        GRADER_SEED: ${{ inputs.seed }}
        FEEDBACK: ${{ inputs.feedback }}
        MIN_SCORE: ${{ inputs.min-score }}
        MORE_OPTIONS: ${{ inputs.options }}
