"""The one way to tell a user that something cannot be done."""


class Refusal(Exception):
    """Its text names the cause and the fix. Nothing that the command did so far is stored."""

    def __init__(self, text: str, *offers: tuple[str, str]) -> None:
        super().__init__(text)
        self.text = text
        # Buttons, each a label and the command it sends.
        self.offers = offers
