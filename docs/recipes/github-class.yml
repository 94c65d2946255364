# In the teacher's private repository, which holds class/ and roster.csv, as .github/workflows/grade.yml.
name: Grade the class
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      # Keeps the tests and the results, so that the next run judges only what changed.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/grader
          key: grader-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: grader-${{ matrix.shard }}-
      - uses: YOUR-ORG/grader/.github/setup@main
        with:
          problems: jump tiles
          seed: ${{ secrets.GRADER_SEED }}
      - run: >-
          grader grade class --problem jump --problem tiles --shard "$SHARD/3" --min-score 0
          --report "json=shard-$SHARD.json"
        env:
          SHARD: ${{ matrix.shard }}
          GRADER_SEED: ${{ secrets.GRADER_SEED }}
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: YOUR-ORG/grader/.github/setup@main
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      - run: |
          mkdir results
          grader merge shard-*.json --roster roster.csv --min-score 0 --format github \
            --gradebook results/grades.csv --report html=results/class.html --feedback-dir results/feedback
      - uses: actions/upload-artifact@v6
        with:
          name: results
          path: results
