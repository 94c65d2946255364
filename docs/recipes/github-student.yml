# In a student's or candidate's repository, as .github/workflows/grade.yml.
name: Grade
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: YOUR-ORG/grader/.github/grade@main
        with:
          problems: jump tiles
          seed: ${{ secrets.GRADER_SEED }}
          feedback: verdict
