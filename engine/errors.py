"""Why input was refused."""


class Invalid(ValueError):
    """Input that can't be used.

    Its `code` is an English sentence whose named `fields` are still to fill, and so the key to its translations.
    `place` is a path within a file. `str` gives the clause that a command prints after a file's name.
    """

    def __init__(self, code: str = "", /, *, place: str = "", **fields: object) -> None:
        super().__init__(code)
        self.code, self.place, self.fields = code, place, fields

    def __str__(self) -> str:
        clause = self.code[0].lower() + self.code[1:] if self.code.endswith((".", "?")) else self.code
        clause = clause.removesuffix(".").format_map(self.fields) if self.fields else clause.removesuffix(".")
        return f"{self.place}: {clause}" if self.place else clause


class Unknown(Invalid):
    """A key, racer or other name that this version does not have.

    `what` is that word in English. Only `str` uses it, so that no translated sentence has to quote it.
    """

    def __init__(self, code: str = "", /, *, place: str = "", what: str = "name", **fields: object) -> None:
        super().__init__(code, place=place, **fields)
        self.what = what

    def __str__(self) -> str:
        return super().__str__().replace("unknown name", f"unknown {self.what}", 1)


class TooNew(Invalid):
    """Made by a later version. It is not damaged, so it must be kept."""


class Refused(Invalid):
    """An illegal or out-of-turn entry. It changed nothing."""
