# In the teacher's private project, which holds class/ and roster.csv, as .gitlab-ci.yml.
# Set two CI/CD variables: GRADER_URL, from which to clone the grader, and GRADER_SEED, masked.
stages: [grade, merge]

variables:
  XDG_CACHE_HOME: $CI_PROJECT_DIR/.cache

default:
  image: debian:12
  before_script:
    - |
      if ! command -v grader; then
        command -v git && command -v make || { apt-get update && apt-get install -y git make; }
        work="$(mktemp -d)"
        git clone --depth 1 "$GRADER_URL" "$work/source"
        make -C "$work/source" deps install PREFIX="$work"
        export PATH="$work/bin:$PATH"
      fi

shard:
  stage: grade
  parallel: 3
  cache:
    key: grader-$CI_NODE_INDEX
    paths: [.cache/grader]
  script:
    - grader warm jump tiles
    - >-
      grader grade class --problem jump --problem tiles --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --min-score 0
      --report "json=shard-$CI_NODE_INDEX.json"
  artifacts:
    paths: [shard-*.json]

merge:
  stage: merge
  script:
    - mkdir results
    - >-
      grader merge shard-*.json --roster roster.csv --min-score 0 --report junit=results/junit.xml
      --gradebook results/grades.csv --report html=results/class.html --feedback-dir results/feedback
  artifacts:
    paths: [results]
    reports:
      junit: results/junit.xml
