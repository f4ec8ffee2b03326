"""Runs in the browser, from app.zip. The app is a zip within that one, since small files deflate better together."""

import sys
from pathlib import Path
from zipimport import zipimporter

Path("/code.zip").write_bytes(zipimporter("/app.zip").get_data("code.zip"))
Path("/app.zip").unlink()
sys.path[0] = "/code.zip"
