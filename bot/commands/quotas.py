"""/kuota."""

import re
from dataclasses import replace
from functools import partial

from bot.engine.access import Rank
from bot.engine.command import Command
from bot.engine.context import Context
from bot.language import common, help
from bot.language import majors as say
from bot.language.numbers import number
from bot.language.refusal import Refusal
from bot.reading.fields import assignments
from bot.reading.options import first_word
from bot.reading.values import major_named, read_interest, read_setting, read_whole
from bot.reading.words import is_blank, key, tidy, vocabulary
from bot.views.reply import Button, Reply
from bot.views.text import MISSING, lines, table
from core import limits
from core.placing import has_limits
from core.schema import Kind, Major, Schema, Unit

_VERBS = vocabulary({"minimal": "minimal, minimum, min", "hapus": "hapus, clear, off"})


async def set_quotas(context: Context) -> Reply:
    dataset = context.dataset(Kind.PUPILS)
    schema = dataset.schema
    sample = " ".join(f"{major.name}=36" for major in schema.majors)
    if not context.arguments:
        if not has_limits(schema):
            context.require(Rank.ADMIN)
            return context.ask(say.ask_quota(sample))
        buttons = [
            Button(common.run_button(Kind.PUPILS), "/jurusan"),
            Button(say.clear_quota_button(), "/kuota hapus"),
        ]
        return Reply(
            lines(
                common.heading(say.quota_title(), dataset.name),
                _table(schema),
                common.example(f"/kuota {sample}"),
            ),
            [buttons],
        )
    verb, text = first_word(context.arguments, _VERBS)
    if verb == "hapus":
        # Majors that are named lose their limits, and the others keep theirs.
        named = read_interest(schema, text) if key(text) not in ("semua", "all") else ()
        cleared = tuple(
            major if named and major.name not in named else replace(major, seats=None, minimum=None)
            for major in schema.majors
        )
        saved = await context.save_schema(dataset, replace(schema, majors=cleared))
        if has_limits(saved.schema):
            return Reply(lines(say.quota_saved(), _table(saved.schema)))
        return Reply(say.quota_cleared(), [[Button(common.run_button(Kind.PUPILS), "/jurusan")]], brief=True)
    # "IPA 36 IPS 72" and "IPA: 36" mean the same as with equals signs.
    text = text.replace(":", "=") if "=" in text or ":" in text else re.sub(r" (?=[0-9])", "=", tidy(text))
    before, given = assignments(text, partial(major_named, schema), [major.name for major in schema.majors])
    if before or not given:
        raise Refusal(
            lines(
                common.not_understood(before or context.arguments, "kuota"),
                common.example(f"/kuota {sample}"),
            )
        )
    changed = tuple(
        _changed(major, given[major], minimum=verb == "minimal") if major in given else major
        for major in schema.majors
    )
    saved = await context.save_schema(dataset, replace(schema, majors=changed))
    return Reply(
        lines(say.quota_saved(), _table(saved.schema)), then=(["/jurusan"] if dataset.row_count else [])
    )


def _changed(major: Major, text: str, *, minimum: bool) -> Major:
    if minimum:
        return replace(major, minimum=None if is_blank(text) else read_setting(major.name, text, Unit.MARK))
    return replace(major, seats=None if is_blank(text) else read_whole(major.name, text, 0, limits.ROWS))


def _table(schema: Schema) -> str:
    rows = [
        [major.name, *(MISSING if each is None else number(each) for each in (major.seats, major.minimum))]
        for major in schema.majors
    ]
    return table([say.quota_header(), *rows])


COMMANDS = [Command("kuota", "quota", help.quota, set_quotas, who_sets=Rank.ADMIN)]
