"""Puts the finished site in the wheel, so that an installed game needs neither Node nor a network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        # An editable install builds from the checkout each time it runs.
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from ui.cli.errors import BadInput
        from ui.cli.site.folder import RECEIPT, build

        try:
            build(Path(self._scratch.name), {})
        except BadInput as error:
            sys.exit(f"magical-athlete: {error}")
        Path(self._scratch.name, RECEIPT).unlink()
        build_data["force_include"][self._scratch.name] = "ui/built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
