"""Makes .venv on Python 3.14 if one can be had, because Pyodide takes bytecode from no other version."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

VERSION = "3.14"
HOME = Path(".python").absolute()


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=600).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def from_path() -> bool:
    return succeeds(f"python{VERSION}", "-m", "venv", ".venv")


def from_micromamba() -> bool:
    create = ("micromamba", "create", "--yes", "--prefix", HOME, "--override-channels", "--channel", "conda-forge")
    return succeeds(*create, f"python={VERSION}") and succeeds(HOME / "bin/python", "-m", "venv", ".venv")


def from_uv() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        uv = shutil.which("uv") or Path(folder, "bin/uv")
        if not Path(uv).exists():
            succeeds(sys.executable, "-m", "pip", "install", "--target", folder, "uv")
        return succeeds(uv, "venv", "--clear", "--seed", "--python", VERSION, ".venv")


if __name__ == "__main__":
    print(f"Looking for Python {VERSION}...")
    if not (from_path() or from_micromamba() or from_uv()):
        subprocess.run([sys.executable, "-m", "venv", "--clear", ".venv"], check=True)
