"""What the build adds to the head of index.html: the security policy, the boot scripts and preload hints."""

import html
import json
import re

from ui.cli.errors import BadInput
from ui.cli.site.paths import Files

# Any WebSocket address is allowed because a host may name relays in config.json after the build.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self' blob:; connect-src 'self' ws: wss:; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
DOWNLOADS = (
    "pyscript.toml",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "app.zip",
)
MODULES = re.compile(r"pyodide/.*\.mjs|pyscript/.*\.js")
CHARSET = re.compile(r"<meta charset=[^>]*>", re.IGNORECASE)


def finish_page(source: str, files: Files) -> bytes:
    charset = CHARSET.search(source)
    if charset is None:
        raise BadInput("index.html needs a <meta charset> tag: the build puts the security policy after it")
    sizes = json.dumps({name: len(files[name]) for name in DOWNLOADS})
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="downloads" content="{html.escape(sizes)}">',
        '<script src="static/watchdog.js"></script>',
        '<script type="module" src="static/boot.js"></script>',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="preload" href="static/fredoka.woff2" as="font" type="font/woff2" crossorigin>',
        *(f'<link rel="modulepreload" href="{name}">' for name in files if MODULES.fullmatch(name)),
    ]
    added = "".join(f"\n  {tag}" for tag in tags if tag not in source)
    page = source[: charset.end()] + added + source[charset.end() :]
    # The source page loads the watchdog from the checkout, so that opening it unbuilt explains itself.
    return re.sub(r'\s*<script src="ui/static/watchdog\.js"[^>]*></script>', "", page).encode()
