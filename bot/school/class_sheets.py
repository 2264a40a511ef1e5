"""/ekspor rombel: the counsellor's list, a summary, and a page for each class's door."""

import numpy as np

from bot.datasets import export_words
from bot.datasets.kinds import people
from bot.datasets.results import Build, Result
from bot.datasets.row_sheets import who_columns
from bot.datasets.targets import in_class
from bot.engine import Context
from bot.majors import major_words
from bot.majors.pupil_fields import move_text
from bot.reading import Option, Options, key
from bot.school import arranging, wishes
from bot.school import school_words as say
from bot.school.boards import place_key
from bot.ui import Words, clean
from bot.ui.sheets import MARK, TEXT, WHOLE, Sheet, SheetColumn
from core.data import CLASS, NAME, REFERENCE, SEXES, Bools, Kind
from core.majors.ledger import ELECTIVES, MOVES, SEX, Pupils, PupilSchema
from core.majors.marks import known_mean
from core.majors.rooms import Rooms, average_marks
from storage.datasets import Revealed


async def _sheets(context: Context, dataset: Revealed[PupilSchema], options: Options) -> Build:
    rooms = await arranging.standing(context, dataset)

    def build(whole: bool) -> list[Sheet]:
        everyone = _everyone(rooms)
        if options.kelas:
            return [
                everyone.only(
                    everyone.title, np.flatnonzero(chosen(rooms.pupils, rooms, options.kelas)).tolist()
                )
            ]
        return (
            [everyone, _summary(rooms), *(_notice(rooms, at) for at in range(len(rooms.rooms)))]
            if whole
            else [everyone]
        )

    return build


def chosen(pupils: Pupils, rooms: Rooms | None, name: str | None) -> Bools:
    """Those of a new class or, failing that, of a present one."""
    found = (
        [at for at, room in enumerate(rooms.rooms) if place_key(room.name) == place_key(name or "")]
        if rooms
        else []
    )
    return rooms.members(found[0]) if rooms and found else in_class(pupils, name)


def _everyone(rooms: Rooms) -> Sheet:
    pupils, (met, asked) = rooms.pupils, wishes.met_and_asked(rooms)
    places = list(map(rooms.room_of, range(len(pupils))))
    columns = [
        *who_columns(pupils),
        SheetColumn("rombel", [room.name if room else "" for room in places]),
        SheetColumn("mapel", ["; ".join(room.subjects) if room else "" for room in places]),
        SheetColumn("terpenuhi", met.tolist(), WHOLE),
        SheetColumn("diminta", asked.tolist(), WHOLE),
        SheetColumn("kelas", pupils[CLASS]),
        SheetColumn("jurusan", arranging.majors_of(rooms))
        if rooms.placed
        else SheetColumn(
            "tidak_didapat",
            [
                "; ".join(wishes.among(own, room)[1])
                for own, room in zip(pupils[ELECTIVES], places, strict=True)
            ],
        ),
    ]
    # This workbook is passed around, so the reasons for moves stay out of it.
    later = [
        SheetColumn("NIS", pupils[REFERENCE], TEXT),
        SheetColumn(
            "pindah", [move_text(each[-1], with_reason=False) if each else "" for each in pupils[MOVES]]
        ),
    ]
    return Sheet(export_words.everyone_sheet(), [*columns, *later], printed=len(columns) - 1)


def _summary(rooms: Rooms) -> Sheet:
    members = [rooms.pupils.take(rooms.members(at)) for at in range(len(rooms.rooms))]
    met, asked = wishes.met_and_asked(rooms)
    columns = [
        SheetColumn("rombel", [each.name for each in rooms.rooms]),
        SheetColumn(export_words.count(), rooms.sizes, WHOLE),
        *(
            SheetColumn(sex, [each[SEX].count(sex) for each in members], WHOLE)
            for sex in SEXES
            if any(rooms.pupils[SEX])
        ),
        SheetColumn(
            major_words.average_mark(),
            [float(known_mean(average_marks(each)[None])[0]) for each in members],
            MARK,
        ),
        SheetColumn(major_words.subjects(), [", ".join(each.subjects) for each in rooms.rooms]),
    ]
    notes = [
        say.wishes_met(int(met.sum()), int(asked.sum())) if asked.any() and not rooms.placed else "",
        say.relief(*rooms.relief) if rooms.relief else "",
        say.version_line(rooms.locked),
    ]
    return Sheet(export_words.summary_sheet(), columns, [clean(each) for each in notes if each])


def _notice(rooms: Rooms, at: int) -> Sheet:
    room = rooms.rooms[at]
    rows = sorted(rooms.pupils.take(rooms.members(at)).rows(), key=lambda row: key(row.name))
    labels = say.notice_headers()
    facts = [
        SheetColumn(label, [row[fact] for row in rows])
        for label, fact in zip(labels[1:], (REFERENCE, NAME, CLASS), strict=True)
        if any(rooms.pupils[fact])
    ]
    heading = [
        say.notice_title(room.name),
        say.major_line(room.major) if room.major else say.package_line(room.subjects),
        f"{people(Kind.PUPILS, len(rows))} · {say.version_line(rooms.locked)}",
    ]
    return Sheet(
        room.name,
        [SheetColumn(labels[0], range(1, len(rows) + 1), WHOLE), *facts],
        heading=heading,
        signature=say.signature_block(),
    )


CLASS_LISTS = Result(
    Kind.PUPILS,
    "rombel, classes",
    Words("Daftar rombel", "Class lists"),
    [Option.KELAS],
    _sheets,
    copies=2,
    taught=False,
)
