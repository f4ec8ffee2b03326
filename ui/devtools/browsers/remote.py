from ui.devtools.browsers.programs import BrowserFault, running, wait_for

__all__ = ["BrowserFault", "running", "wait_for"]
