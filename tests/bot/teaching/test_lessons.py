"""Both lesson plans, played as written by a lecturer and forty students."""

import re

import pytest

from bot.telegram import repeats
from tests.bot.teaching.working import WORKERS
from tests.support import ROOT, open_xlsx

STUDENTS = 40
FIGURE = re.compile(r"[0-9][0-9.]*,[0-9]{2,}")


def sections(name):
    _, *parts = re.split(r"(?m)^## (.*)$", text := (ROOT / "docs" / name).read_text(encoding="utf-8"))
    return re.findall(r"(?m)^\| [0-9–]+ \| (\w+) \| (.*) \|$", text), dict(
        zip(parts[::2], parts[1::2], strict=True)
    )


class Lesson:
    def __init__(self, bot):
        lecturer = bot.telegram.person("Dosen")
        self.people = [bot.telegram.person(f"Mahasiswa{at:02}") for at in range(STUDENTS)]
        self.bot, self.group = bot, bot.telegram.group([lecturer], self.people)
        self.in_group, self.in_private = bot.talk(lecturer, self.group), bot.talk(lecturer)
        self.seen, self.scores = [], None

    async def everyone(self, words, where=None):
        """All at once, as a class does it. Gives what each got in private."""
        before = [len(each.log) for each in self.people]
        for at, each in enumerate(self.people):
            each.write(words if isinstance(words, str) else words[at], where or each)
        await self.bot.settle()
        return [each.log[seen:] for each, seen in zip(self.people, before, strict=True)]

    async def lecturer_does(self, command, button):
        if command:
            reply = await self.in_group(command)
        elif "url" in self.in_group.last.with_button(button).button(button):
            reply = self.scores = await self.in_private(self.in_group.last.link(button))
        else:
            reply = await self.in_group.press(button)
        self.seen.append(reply.text)

    async def students_do(self, command, button, topic):
        if command:
            own = [
                command.replace("Rina", f"Rina {chr(65 + at % 26) * (1 + at // 26)}")
                for at in range(STUDENTS)
            ]
            # Each makes up their own values, and half take the other outcome.
            for at, each in enumerate(own):
                each = each.replace(" 35 ", f" {25 + at} ").replace(" 90 ", f" {60 + at} ")
                own[at] = each.replace("6,2 ditolak", "4,5 diterima") if at % 2 else each
            await self.everyone(own, self.group)
            return
        opened = await self.everyone(self.in_group.last.link(button))
        if button == "Baca sendiri":
            assert {each[0].text for each in opened} == {self.in_group.last[0].text}
            reader = self.bot.talk(self.people[0])
            await reader(self.in_group.last.link(button))
            while "▶" in reader.last.labels:
                self.seen.append((await reader.press("▶")).text)
            return
        opened = await self.everyone(
            [f"{each.user['first_name']} 2105{at:04}" for at, each in enumerate(self.people)]
        )
        workers = [WORKERS[topic](each[-1].text) for each in opened]
        assert len({each[-1].text for each in opened}) == STUDENTS
        while "Langkah" in opened[0][-1].text:
            opened = await self.everyone(
                [work.answer(got[-1].text) for work, got in zip(workers, opened, strict=True)]
            )


@pytest.mark.parametrize(("plan", "topic"), [("rpp-adaboost.md", "kredit"), ("rpp-mean-shift.md", "jurusan")])
@pytest.mark.slow
async def test_a_lesson_plan_plays_word_for_word(bot, monkeypatch, plan, topic):
    monkeypatch.setattr(repeats, "_SECONDS", 0)
    (steps, parts), lesson = sections(plan), Lesson(bot)
    assert len(steps) > 7
    for who, activity in steps:
        for command, button in re.findall(r"`(/[^`]+)`|\*\*(.+?)\*\*", activity):
            await (
                lesson.lecturer_does(command, button)
                if who == "Dosen"
                else lesson.students_do(command, button, topic)
            )
    assert not [each for each in lesson.seen if each.startswith("⚠️") or not each]
    assert (
        f"({STUDENTS + 10} baris)" in await lesson.in_group("/dataset")
        or f"({STUDENTS + 20} baris)" in lesson.in_group.last
    )
    assert [each for each in FIGURE.findall(parts["Kunci"]) if each not in "\n".join(lesson.seen)] == []
    marks = open_xlsx(lesson.scores.file.content).worksheets[0]
    assert [row[2] for row in marks.values if str(row[1]).startswith("Mahasiswa")] == [100] * STUDENTS

    homework = [await lesson.everyone(each) for each in re.findall(r"`(/[^`]+)`", parts["Tugas"])]
    for own in zip(*homework, strict=True):
        text = "\n".join(sent.text for replies in own for sent in replies)
        assert [each for each in FIGURE.findall(parts["Kunci tugas"]) if each not in text] == []
    for name, members in re.findall(r"(IPA|IPS|Bahasa|NOISE): ([A-T, ]+)\.", parts["Kunci tugas"]):
        assert re.search(
            rf"{name} \(.*\s{', '.join(f'Siswa {each}' for each in members.split(', '))}\n", text
        )
