"""Installs the browsers that the tests drive, or fails saying how to. A missing browser is never a skip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

DRIVERS = Path(".venv/drivers").absolute()


def run(*command: str | Path) -> bool:
    try:
        return subprocess.run(command).returncode == 0
    except OSError:
        return False


def apt(*packages: str) -> bool:
    get = ("apt-get", "-qq") if os.geteuid() == 0 else ("sudo", "apt-get", "-qq")
    return bool(shutil.which("apt-get")) and run(*get, "update") and run(*get, "install", "--yes", *packages)


def chromium() -> bool:
    if os.environ.get("CHROMIUM") or shutil.which("chromium"):
        return True
    # Only Debian's package is a plain program; Ubuntu's is a snap, which Playwright cannot drive.
    release = Path("/etc/os-release")
    if release.exists() and "\nID=debian" in release.read_text() and os.geteuid() == 0 and apt("chromium"):
        return True
    return run(sys.executable, "-m", "playwright", "install", "chromium") or apt("chromium")


def others() -> bool:
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "Xvfb"))):
        apt("firefox-esr", "webkit2gtk-driver", "xvfb")
    if not shutil.which("geckodriver"):
        run("micromamba", "create", "-qy", "-p", DRIVERS, "--override-channels", "-c", "conda-forge", "geckodriver")
        if (DRIVERS / "bin/geckodriver").exists():
            Path(".venv/bin/geckodriver").symlink_to(DRIVERS / "bin/geckodriver")
    return all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "Xvfb", "geckodriver")))


if __name__ == "__main__":
    if "--others" in sys.argv:
        sys.exit(0 if others() else "Install firefox-esr, geckodriver, WebKitWebDriver and Xvfb, then try again.")
    sys.exit(0 if chromium() else "No browser could be installed. Install Chromium, or set CHROMIUM to its path.")
