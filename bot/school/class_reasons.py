"""Why one pupil is in their class, in words that a parent can follow."""

from bot.majors.reasons import Reasons
from bot.majors.subjects import elective_key
from bot.school import school_words as say
from bot.school import wishes
from core.data import Row
from core.majors.grouping import Status
from core.majors.ledger import ELECTIVES, MOVES, RESERVES
from core.majors.rooms import Rooms


class ClassReasons:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._of_majors = rooms, rooms.placed and Reasons(rooms.placed)
        self._taught = {elective_key(name) for room in rooms.rooms for name in room.subjects}

    def sentences(self, row: Row) -> list[str]:
        rooms, placed = self._rooms, self._rooms.placed
        room = rooms.room_of(rooms.pupils.index_of(row.number))
        if room is None:
            return [say.has_no_class()]
        moved = any(each.place == room.name for each in row[MOVES][-1:])
        if placed and self._of_majors:
            marked = row.number in placed.pupils.numbers
            found = (
                self._of_majors.sentences(placed.pupils.index_of(row.number), for_parents=True)
                if marked
                else []
            )
            by_hand = marked and placed.status[placed.pupils.index_of(row.number)] == Status.MANUAL
            return [*found, *([] if by_hand else [say.moved_by_school() if moved else say.balanced()])]
        got, missed = wishes.among(row[ELECTIVES], room)
        untaught = [each for each in missed if elective_key(each) not in self._taught]
        elsewhere, reserves = (
            [each for each in missed if each not in untaught],
            wishes.among(row[RESERVES], room)[0],
        )
        found = [
            say.got(got, len(row[ELECTIVES])) if row[ELECTIVES] else "" if moved else say.asked_nothing(),
            say.not_in_package(elsewhere, explained=not moved) if elsewhere else "",
            say.not_taught(untaught) if untaught else "",
            say.got_reserve(reserves) if reserves and missed else "",
            say.moved_by_school() if moved else "",
        ]
        return list(filter(None, found))
