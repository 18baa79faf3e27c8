"""Every benchmark in one run: ``python -m benchmarks``."""

import platform
import subprocess
import sys

NAMES = (
    "generating",
    "checking",
    "finishing",
    "tables",
    "measuring",
    "growth",
    "scoring",
    "packing",
    "server",
    "app",
    "input",
)

print(f"{platform.platform()}, Python {platform.python_version()}")
for name in NAMES:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
