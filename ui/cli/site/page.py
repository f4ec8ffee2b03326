"""What the build adds to the head of index.html: the security policy, the boot scripts and preload hints."""

import html
import json
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from ui.app.words.cards import Cards
from ui.cli.errors import BadInput
from ui.cli.site.cache import digest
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
MODULES = re.compile(r"pyodide/.*\.mjs")
CHARSET = re.compile(r"<meta charset=[^>]*>", re.IGNORECASE)
TO_MEET = ("banana", "huge-baby", "mouth", "centaur", "legs")  # while Python loads; 05-boot.css has a turn for each
DESCRIPTION = re.compile(r'<meta name="description" content="([^"]*)">')


def finish_page(source: str, files: Files) -> bytes:
    charset = CHARSET.search(source)
    if charset is None:
        raise BadInput("index.html needs a <meta charset> tag: the build puts the security policy after it")
    sizes = json.dumps({name: len(files[name]) for name in DOWNLOADS})
    pyscript = "".join(_preloads(name for name in files if name.startswith("pyscript/")))
    # A snapshot holds no language, so a corrected translation costs nobody theirs.
    build = digest(files[name] for name in sorted(files) if not name.startswith(("lang/", "static/watchdog.js")))
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f'<meta name="downloads" content="{html.escape(sizes)}">',
        f'<meta name="build" content="{build}">',
        '<script src="static/watchdog.js"></script>',
        '<script type="module" src="static/boot.js"></script>',
        '<meta property="og:type" content="website">',
        '<meta property="og:title" content="Magical Athlete">',
        *(f'<meta property="og:description" content="{words}">' for words in DESCRIPTION.findall(source)),
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="preload" href="static/fredoka.woff2" as="font" type="font/woff2" crossorigin>',
        *_preloads(filter(MODULES.fullmatch, files)),
        # For boot.js to use if there is no snapshot.
        f'<template id="pyscript">{pyscript}</template>',
    ]
    added = "".join(f"\n  {tag}" for tag in tags if tag not in source)
    page = source[: charset.end()] + added + source[charset.end() :]
    cards = (
        f'<p><img src="static/art/{racer}.svg" alt=""><span><b>{html.escape(Cards.printed()[racer].name)}</b>'
        f"{html.escape(Cards.printed()[racer].text)}</span></p>"
        for racer in TO_MEET
    )
    page = re.sub(r'<div id="meet"[^>]*>', lambda opening: opening[0] + "".join(cards), page)
    # The source page loads the watchdog from the checkout, so that opening it unbuilt explains itself.
    return re.sub(r'\s*<script src="ui/static/watchdog\.js"[^>]*></script>', "", page).encode()


def _preloads(names: Iterable[str]) -> list[str]:
    return [f'<link rel="modulepreload" href="{name}">' for name in names]


def add_preview(page: bytes, address: str) -> bytes:
    """Chat apps show a picture only by its full address. Given og:url, some would drop a link's fragment."""
    try:
        parts = urlsplit(address.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in address.strip()
    except ValueError:
        valid = False
    if not valid:
        raise BadInput(f"--url {address!r} is not the site's address, such as https://example.org/athlete/")
    site = html.escape(f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/")
    tags = f"""  <meta property="og:image" content="{site}static/preview.png">
  <meta name="twitter:card" content="summary_large_image">
</head>"""
    return page.replace(b"</head>", tags.encode(), 1)
