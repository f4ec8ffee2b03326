"""The menu: settings, and ways out of a game."""

from ui.app.html import Child, aria, button, h
from ui.app.page.page import Page
from ui.app.parts.cards.standing import StandingAnswers
from ui.app.parts.widgets import segments, switch
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_as


class Menu:
    def __init__(self, page: Page, cards: Cards) -> None:
        self.page, self.standing = page, StandingAnswers(page, cards)
        self.parts = (self.standing,)

    def on_setting(self, key: str, value: object) -> None:
        self.page.change_settings(**{key: value})

    async def on_language(self, code: str) -> None:
        self.page.close_dialog()
        if await self.page.browser.language.switch_to(code):
            self.page.change_settings(language=code)
        else:
            self.page.notify(tr("That language has to be downloaded once. Try again when you are online."))

    def view(self) -> list[Child]:
        settings, table, language = self.page.store.settings, self.page.screen.table, self.page.browser.language
        barred, answers = table is not None and not table.note.kind.assists, self.standing.all_set()
        languages = (
            button("", "language", name, value=code, lang=code, aria_pressed=aria(code == language.code))
            for code, name in language.offered().items()
        )
        themes = {"auto": tr("Auto"), "light": tr("Light"), "dark": tr("Dark")}
        sizes = {"normal": tr_as("text size", "Normal"), "large": tr("Large")}
        return [
            bool(tools := self.page.screen.menu()) and h(".row", *tools, key="tools"),
            h(
                ".row",
                table is not None and button("", "download", tr("Download game")),
                button("", "go", tr("Set up a game"), value="setup"),
                button("", "go", tr("My games"), value="games"),
                button("", "go", tr("Workshop"), value="workshop"),
                button("", "go", tr("Guided race"), value="guided"),
                button("", "go", tr("Home"), value=""),
            ),
            h(
                "fieldset.languages",
                h("legend", tr("Language")),
                h("div", *languages, translate="no"),
                h("p.small", tr("The translations are model-made, and no native speaker has reviewed them.")),
            ),
            segments("setting", tr("Speed"), names.SPEEDS, settings.speed, "speed"),
            switch("setting", tr("Music"), settings.music, which="music"),
            segments("setting", tr("Theme"), themes, settings.theme, "theme"),
            segments("setting", tr("Text size"), sizes, settings.text_size, "text_size"),
            h(
                "fieldset",
                h("legend", tr("Help from the bots")),
                switch("setting", tr("Show each racer’s odds"), settings.odds, barred, "odds"),
                switch("setting", tr("Show a hint on every choice"), settings.hints, barred, "hints"),
                barred and h("p.small", tr("These are switched off at this table.")),
                switch("setting", tr("Show first-game tips"), settings.tips, which="tips"),
            ),
            bool(answers) and h("section", h("h3", tr("Standing answers")), *answers),
        ]
