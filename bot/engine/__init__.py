"""What every command stands on: its context, the rights check, forms and dispatch."""

from bot.engine.access import Rank, may_see, of_a_team, rank_of
from bot.engine.context import ADMIN_LINK, CLASS_LINK, COPY_LINK, FIRST_NAME, Context
from bot.engine.steps import Confirming, Step, answering
