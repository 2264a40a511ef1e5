"""/kuota."""

import re
from dataclasses import replace
from functools import partial

from bot.datasets.kinds import about
from bot.engine import Context, Rank
from bot.majors import major_words as say
from bot.majors.calls import FindMajors, QuotaVerb, SetQuotas
from bot.majors.packages import subject_named
from bot.majors.pupil_fields import major_named, read_interest
from bot.reading import is_blank, key, tidy
from bot.reading.assignments import assignments
from bot.reading.values import read_setting, read_whole
from bot.ui import MISSING, Button, Refusal, Reply, common_words, lines, number, table
from core.data import Kind, Unit, limits
from core.majors.ledger import Major, PupilSchema
from core.majors.placing import has_limits
from storage.datasets import Revealed


async def set_quotas(context: Context, call: SetQuotas) -> Reply:
    dataset: Revealed[PupilSchema] = context.dataset(Kind.PUPILS)
    schema = dataset.schema
    sample = " ".join(f"{major.name}=36" for major in schema.majors)
    example = common_words.example(str(SetQuotas(text=sample)))
    if not context.arguments:
        if not has_limits(schema):
            context.require(Rank.ADMIN)
            return context.ask(say.ask_quota(sample))
        buttons = [about(schema).run_button(), Button(say.clear_quota_button(), SetQuotas(QuotaVerb.CLEAR))]
        heading = common_words.heading(say.quota_title(), dataset.name)
        return Reply(lines(heading, _table(schema), example), [buttons])
    verb, text = call.verb, call.text
    if verb is QuotaVerb.CLEAR:
        # Majors that are named lose their limits, and the others keep theirs.
        named = read_interest(schema, text) if key(text) not in ("semua", "all") else ()
        cleared = tuple(
            major
            if named and major.name not in named
            else replace(major, seats=None, minimum=None, floors=())
            for major in schema.majors
        )
        saved = await context.save_schema(dataset, replace(schema, majors=cleared))
        if has_limits(saved.schema):
            return Reply(lines(say.quota_saved(), _table(saved.schema)))
        return Reply(say.quota_cleared(), [[about(schema).run_button()]], brief=True)
    # "IPA 36 IPS 72" and "IPA: 36" mean the same as with equals signs.
    text = text.replace(":", "=") if "=" in text or ":" in text else re.sub(r" (?=[0-9])", "=", tidy(text))
    changed = _with_floors(schema, text) if verb is QuotaVerb.MINIMUM else None
    if changed is None:
        before, given = assignments(
            text, partial(major_named, schema), [major.name for major in schema.majors]
        )
        if before or not given:
            raise Refusal(lines(common_words.not_understood(before or context.arguments, call.name), example))
        changed = tuple(
            _changed(major, given[major], minimum=verb is QuotaVerb.MINIMUM) if major in given else major
            for major in schema.majors
        )
    saved = await context.save_schema(dataset, replace(schema, majors=changed))
    return Reply(
        lines(say.quota_saved(), _table(saved.schema)), then=[FindMajors()] if dataset.row_count else []
    )


def _with_floors(schema: PupilSchema, text: str) -> tuple[Major, ...] | None:
    """'IPA IQ=110 Matematika=75'; None for any other text. With no major named, they hold for all."""
    words = text.partition("=")[0].split()
    if "=" not in text or major_named(schema, " ".join(words)):
        return None
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words))]
    if not any(
        subject_named(schema, name) and (not first or major_named(schema, first)) for first, name in splits
    ):
        return None
    before, given = assignments(text, partial(subject_named, schema), [each.name for each in schema.columns])
    named = read_interest(schema, before)
    floors = {
        each.slot: None if is_blank(least) else read_setting(each.name, least, each.unit)
        for each, least in given.items()
    }

    def raised(major: Major) -> Major:
        merged = {**dict(major.floors), **floors}
        return replace(
            major, floors=tuple((slot, least) for slot, least in merged.items() if least is not None)
        )

    return tuple(raised(major) if major.name in named or not named else major for major in schema.majors)


def _changed(major: Major, text: str, *, minimum: bool) -> Major:
    if minimum:
        return replace(major, minimum=None if is_blank(text) else read_setting(major.name, text, Unit.MARK))
    return replace(major, seats=None if is_blank(text) else read_whole(major.name, text, 0, limits.ROWS))


def _table(schema: PupilSchema) -> str:
    rows = [
        [major.name, *(MISSING if each is None else number(each) for each in (major.seats, major.minimum))]
        for major in schema.majors
    ]
    floors = [
        say.floor(major.name, schema.at(slot).name, least)
        for major in schema.majors
        for slot, least in major.floors
    ]
    blended = [
        say.includes_test(major.name, schema.at(slot).name)
        for major in schema.majors
        for slot in major.subjects
        if major.minimum is not None and schema.at(slot).unit is not Unit.MARK
    ]
    return lines(table([say.quota_header(), *rows]), *floors, *blended)
