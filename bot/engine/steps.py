"""What an open form remembers, as a type that knows how to take the answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform

from bot.engine import access_words
from bot.engine.access import Rank
from bot.ui import Button, Refusal, Reply, Sendable, common_words
from storage.encoding import adapter
from storage.forms import Form

if TYPE_CHECKING:
    from bot.engine.context import Context

# A form's button sends this, its token and its answer.
ANSWER = ">"
_TAGGED: dict[str, type["Step"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Step:
    """It is stored as JSON under its tag, so renaming the tag or a field needs a migration."""

    tag: ClassVar[str]

    def __init_subclass__(cls, tag: str = "") -> None:
        cls.tag, _TAGGED[tag] = tag, dataclass(frozen=True)(cls)

    @staticmethod
    def of(form: Form) -> "Step":
        step: Step = adapter(_TAGGED[form.state["step"]]).validate_python(form.state)
        return step

    def state(self) -> dict[str, Any]:
        return {"step": self.tag, **adapter(type(self)).dump_python(self, mode="json")}

    async def answered(self, context: "Context", form: Form, answer: str) -> Reply:
        raise Refusal(access_words.stale_button())

    def left(self, form: Form) -> Reply | None:
        """What /batal says, if more than that nothing has changed."""
        return None


class LongButton(Step, tag="long_button"):
    """Holds the data of a button that is too long for Telegram."""

    data: str


class Completing(Step, tag="completing"):
    """The answer is the rest of the command that asked."""

    arguments: str

    async def answered(self, context: "Context", form: Form, answer: str) -> Reply:
        context.close_form(form)
        return await context.run(f"{self.arguments} {answer}".strip())


class Confirming(Step, ABC):
    who: ClassVar[Rank] = Rank.ADMIN

    def ask(self, context: "Context", question: str, yes: str, *, listening: bool = False) -> Reply:
        form = context.open_form(self, listening=listening)
        return Reply(
            question, [[answering(form, yes, "ya"), answering(form, common_words.cancel_button(), "")]]
        )

    async def answered(self, context: "Context", form: Form, answer: str) -> Reply:
        context.require(self.who)
        context.close_form(form)
        return await self.confirmed(context) if answer else Reply(common_words.cancelled(), replaces=True)

    @abstractmethod
    async def confirmed(self, context: "Context") -> Reply: ...


@dataclass(frozen=True)
class FormAnswer(Sendable):
    token: str
    answer: str = ""

    def __str__(self) -> str:
        return f"{ANSWER}{self.token} {self.answer}"


def answering(form: Form, label: str, answer: str) -> Button:
    return Button(label, FormAnswer(form.token, answer))
