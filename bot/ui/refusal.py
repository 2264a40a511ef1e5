"""The one way to tell a user that something cannot be done."""

from bot.ui.reply import Button


class Refusal(Exception):
    """Its text names the cause and the fix. Nothing that the command did so far is stored."""

    def __init__(self, text: str, *offers: Button, opens: str = "") -> None:
        super().__init__(text)
        self.text = text
        self.offers = offers
        # For a button in a group: a link to the private chat, which the press then opens.
        self.opens = opens
