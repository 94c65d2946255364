#!/bin/bash
#SBATCH --array=1-10
#SBATCH --cpus-per-task=4
# Run `grader warm jump tiles` first, with the same GRADER_SEED, and `grader merge shard-*.json` afterwards.
set -euo pipefail
grader grade class --problem jump --problem tiles --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" \
    --min-score 0 --format json --output "shard-$SLURM_ARRAY_TASK_ID.json"
