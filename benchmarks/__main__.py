import argparse
import asyncio
import importlib
import inspect
import sys
from pathlib import Path

from benchmarks import report

PARTS = (
    "accuracy",
    "lending",
    "classes",
    "study",
    "algorithms",
    "chat",
    "importing",
    "commands",
    "long_input",
    "load",
    "room",
    "crashes",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if none")
parser.add_argument("--data", type=Path, help="the folder of public data sets; made-up ones only without it")
arguments = parser.parse_args()
for part in arguments.parts or PARTS:
    result = importlib.import_module(f"benchmarks.{part}").run(arguments.data)
    if inspect.iscoroutine(result):
        asyncio.run(result)
print(f"\n{len(report.missed)} targets missed", *report.missed, sep="\n- ")
sys.exit(bool(report.missed))
