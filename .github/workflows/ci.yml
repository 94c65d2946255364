name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      # For actionlint, which comes from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: lint
          create-args: actionlint
          condarc: 'channels: [conda-forge]'
      - run: .ci/run
        shell: bash -el {0}
  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - id: grade
        uses: ./.github/grade
        with:
          path: submissions/jump/AC
          problems: jump
          class: true
      - run: test "$SCORE" -gt 0
        env:
          SCORE: ${{ steps.grade.outputs.score }}
