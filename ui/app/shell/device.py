"""What there is one of in a page."""

from js import location

from ui.app.saves.library import Library
from ui.app.saves.settings import Presets, Settings
from ui.app.shell.database import BrowserDatabase
from ui.app.shell.storage import BrowserStorage
from ui.app.shell.thinker import Thinker

storage = BrowserStorage()
library = Library(storage, BrowserDatabase())
settings = Settings(storage)
presets, preset_faults = Presets.read(location.search)
settings.speed = presets.speed or settings.speed
thinker = Thinker()
