"""Tells a part when its size changes."""

from collections.abc import Callable

from js import ResizeObserver
from pyodide.ffi import create_proxy

from ui.app.shell.dom import Node


def watch_size(node: Node, changed: Callable[[int, int], None]) -> Callable[[], None]:
    """`changed` is given the width and the height. Returns the way to stop watching."""
    proxy = create_proxy(lambda *_: changed(node.clientWidth, node.clientHeight))
    observer = ResizeObserver.new(proxy)
    observer.observe(node)

    def stop() -> None:
        observer.disconnect()
        proxy.destroy()

    return stop
