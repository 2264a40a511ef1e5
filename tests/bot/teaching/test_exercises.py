"""/latihan, and what keeps a group's lesson in order."""

import math
import re

import pytest

from bot.exercises import registers
from bot.exercises.problems import Judged, Question, judge
from tests.bot.teaching.working import Booster, typed
from tests.support import open_xlsx


@pytest.fixture
def lecture(bot):
    lecturer, students = (
        bot.telegram.person("Dosen"),
        [bot.telegram.person(f"Rahasia{at}") for at in range(20)],
    )
    group = bot.telegram.group([lecturer], students)
    group.in_group, group.lecturer = bot.talk(lecturer, group), bot.talk(lecturer)
    group.students, group.aloud = list(map(bot.talk, students)), [bot.talk(each, group) for each in students]
    return group


@pytest.mark.parametrize(
    ("text", "judged"),
    [
        ("0,125", Judged.RIGHT),
        ("0.13", Judged.RIGHT),
        ("1/8", Judged.RIGHT),
        ("12,5%", Judged.RIGHT),
        ("ε = 1 × 0,125 = 0,125", Judged.RIGHT),
        ("0,1", Judged.TOO_ROUND),
        ("0,14", Judged.WRONG),
        ("0", Judged.WRONG),
        ("0,1 atau 0,125", Judged.UNREAD),
        ("entah", Judged.UNREAD),
    ],
)
def test_an_answer_is_checked_to_a_sensible_rounding(text, judged):
    assert judge(Question("ε", "", (0.125,), 0.005, "", ""), text)[0] is judged


@pytest.mark.parametrize("topic", registers.TOPICS)
def test_every_usual_mistake_is_told_from_the_key(topic):
    for question in (each for seed in range(40) for each in registers.problem(topic, seed).questions):
        assert judge(question, typed(*question.key))[0] is Judged.RIGHT
        for mistake in question.mistakes:
            judged, found = judge(question, typed(*mistake.figures))
            assert (judged, bool(found)) == (Judged.WRONG, True)


async def test_a_mistake_gets_its_hint_then_the_working_and_the_lecturer_sees_who_is_stuck(bot, lecture):
    link, student = (await lecture.in_group("/latihan kredit")).link(), lecture.students[0]
    work = Booster((await student(link)).text)
    for _ in range(2):
        await student(work.answer(student.last.text))
    at_alpha = student.last.text
    assert "Alpha" in await student("apa itu alpha?")
    work.answer(at_alpha)
    assert re.search("(?s)Belum tepat.*ln", (await student(typed(work.alpha / math.log(10)))).text)
    await lecture.students[1](link)
    await bot.restart()
    scores = await lecture.lecturer("/latihan nilai")
    assert re.search(
        r"(?s)langkah 3, α1 \(1\): Rahasia0.*α1: .*10.*belum menjawab \(1\): Rahasia1", scores.text
    )
    assert "α = ½ ln(" in await student("9")
    while "Langkah" in student.last:
        await student(work.answer(student.last.text))
    marks, keys = open_xlsx((await lecture.lecturer("/latihan nilai")).file.content).worksheets
    assert next(row[1:7] for row in marks.values if row[0] == 1) == ("Rahasia0", 87.5, 8, 1, 1, 0)
    assert next(row[2] for row in keys.values if row[0] == 1).startswith(typed(1 / len(work.rows))[:3])
    assert "Langkah" not in await student(link)


async def test_scores_reach_only_the_groups_admins(bot, lecture):
    link = (await lecture.in_group("/latihan jurusan")).link()
    await lecture.students[0](link)
    await lecture.students[0]("1")
    admins_link = (await lecture.in_group("/latihan nilai")).link()
    for words in ("/latihan nilai", admins_link, "/data", "/ekspor umum"):
        assert "Rahasia0" not in await lecture.students[1](words)
        assert not any(each.file_name for each in lecture.students[1].last)
    for words in ("/dataset pakai umum latihan jurusan", "/dataset buka umum", "/data", "/riwayat umum"):
        await lecture.in_group(words)
    assert not any("Rahasia0" in each.text or each.file_name for each in lecture.log)
    assert "Langkah" not in await bot.talk()(link)


async def test_twenty_equal_requests_get_one_answer(bot, lecture):
    await lecture.in_group("/contoh")
    seen = len(lecture.log)
    for student in lecture.students:
        student.person.write("/jurusan", lecture)
    await lecture.in_group("/siswa")
    sent = [each for each in lecture.log[seen:] if not each.text.startswith("⏳")]
    assert [each.file_name or each.text.split()[-1][0].isdigit() for each in sent] == [
        False,
        "jurusan.png",
        True,
    ]
    await lecture.in_group("/ubah siswa #1 IPA=99")
    assert "Jurusan 20 siswa" in await lecture.aloud[3]("/jurusan")


async def test_a_locked_dataset_is_read_only_for_members(lecture):
    await lecture.in_group("/contoh")
    await lecture.aloud[0]("/tambah_siswa Ani 80 70 65")
    assert "admin" in await lecture.aloud[0]("/dataset kunci")
    await lecture.in_group("/dataset kunci")
    for words in ("/tambah_siswa Budi 1 2 3", "/ubah siswa #21 IPA=1", "/hapus siswa #21", "/urungkan"):
        assert "dikunci" in await lecture.aloud[0](words)
    assert [row["IPA"] for row in (await lecture.aloud[0].exported("siswa"))[20:]] == ["80"]
    await lecture.in_group("/dataset buka")
    assert "Tersimpan" in await lecture.aloud[0]("/tambah_siswa Budi 1 2 3")


async def test_open_steps_keep_their_data_and_each_reader_has_their_own_page(bot, lecture):
    await lecture.in_group("/contoh")
    opened = await lecture.in_group("/langkah kredit")
    await lecture.aloud[0]("/tambah_pelanggan Rina 35 P 6,2 diterima")
    assert not await lecture.aloud[1].press("▶", opened)
    own = await lecture.students[1]("/start " + lecture.students[1].person.opened.partition("start=")[2])
    assert "(2/9)" in own
    assert "1/8 = 0,125" in own
    assert "(3/9)" in await lecture.students[1].press("▶")
    assert "1/8 = 0,125" in await lecture.in_group.press("▶", opened)
    assert "9 baris riwayat" in await lecture.in_group("/langkah kredit")
    assert "riwayat" not in await bot.talk()(opened.link())
    await lecture.in_group("/dataset tutup pelanggan")
    assert "riwayat" not in await lecture.students[2](opened.link())


async def test_shuffling_again_always_gives_a_new_run(say):
    await say("/contoh")
    first = await say("/jurusan buku acak=1")
    seeds = {re.search("acak=([0-9]+)", (await say.press("Acak ulang", first)).text)[1] for _ in range(4)}
    assert len(seeds - {"1"}) == 4
