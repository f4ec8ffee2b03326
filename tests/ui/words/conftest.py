import gettext
import io

import pytest

from ui.app.words import catalogue
from ui.cli.site.languages import languages


@pytest.fixture(scope="package")
def compiled():
    return languages()[0]


@pytest.fixture
def speak(compiled):
    def use(code):
        file = compiled.get(f"lang/{code}.mo")
        catalogue.use(gettext.GNUTranslations(io.BytesIO(file)) if code != "en" else gettext.NullTranslations())

    yield use
    use("en")
