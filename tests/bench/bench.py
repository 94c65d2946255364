"""Runs main(folder) of every bench_NAME.py beside this file, or of those named as arguments."""
import importlib
import os
import sys
import tempfile
from pathlib import Path

import measure

names = sys.argv[1:] or sorted(path.stem[len("bench_"):] for path in Path(__file__).parent.glob("bench_*.py"))
for name in names:
    print(f"\n== {name}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        measure.use_cache(Path(folder) / "cache")
        os.environ["XDG_DATA_HOME"] = str(Path(folder) / "data")
        importlib.import_module(f"bench_{name}").main(Path(folder))
