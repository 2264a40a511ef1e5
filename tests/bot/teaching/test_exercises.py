"""/latihan, and what keeps a group's lesson in order."""

import math
import re
from collections import Counter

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
        ("jawabannya 0,125 pak", Judged.RIGHT),
        ("entah", Judged.UNREAD),
        ("bentar pak, 5 menit lagi", Judged.UNREAD),
        ("baris 3 itu tercakup ga?", Judged.UNREAD),
        ("√69", Judged.UNREAD),
        ("(89-48)/3", Judged.UNREAD),
    ],
)
def test_an_answer_is_checked_to_a_sensible_rounding(text, judged):
    assert judge(Question("ε", "", (0.125,), 0.005, "", ""), text)[0] is judged


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *(
            (each, (54, 65, 72.67))
            for each in ("54,65,72.67", "(54; 65; 72,67)", "54, 65, 72,67", "IPA=54 IPS=65 Bahasa=72,7")
        ),
        *((each, (-0.273,)) for each in ("minus 0,273", "- 0,273", "−0.273 ditolak")),
    ],
)
def test_a_right_answer_is_right_however_it_is_written(text, key):
    assert judge(Question("", "", key, 0.1, "", ""), text)[0] is Judged.RIGHT


def test_a_class_gets_keys_that_cannot_be_copied():
    keys = Counter(
        tuple(each.key for each in registers.problem("kredit", seed).questions[:5]) for seed in range(40)
    )
    assert len(keys) > 18
    assert max(keys.values()) < 7
    assert all(each[0] != each[1] for each in keys)


@pytest.mark.parametrize("topic", registers.TOPICS)
def test_every_usual_mistake_is_told_from_the_key(topic):
    for question in (each for seed in range(40) for each in registers.problem(topic, seed).questions):
        assert judge(question, typed(*question.key))[0] is Judged.RIGHT
        for mistake in question.mistakes:
            judged, found = judge(question, typed(*mistake.figures))
            assert (judged, bool(found)) == (Judged.WRONG, True)


async def test_a_mistake_gets_its_hint_then_the_working_and_the_lecturer_sees_who_is_stuck(bot, lecture):
    link, student = (await lecture.in_group("/latihan kredit")).link(), lecture.students[0]
    await student(link)
    work = Booster((await student.press("Pakai nama")).text)
    for _ in range(2):
        await student(answer := work.answer(student.last.text))
    at_alpha = student.last.text
    assert "langkah sebelumnya" in await student(answer)
    assert "tersimpan" in await student("/batal")
    assert "Langkah 3" in await student.press("Lanjutkan")
    assert ["Alpha" in each.text for each in await student("apa itu alpha?")] == [True]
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
    assert "87,5 dari 100" in await student("/latihan nilai")


async def test_erasing_a_try_gives_new_numbers_and_the_lecturer_is_told(lecture):
    link, student = (await lecture.in_group("/latihan jurusan")).link(), lecture.students[0]
    await student(link)
    first = await student("Andi Pratama 21051234")
    assert "Andi Pratama 21051234" in await lecture.lecturer("/latihan nilai")
    await student("/hapus_data")
    await student.press("Ya")
    await student(link)
    assert (await student("Andi P")).text != first.text
    assert "1 percobaan telah dihapus" in await lecture.lecturer("/latihan nilai")
    assert "21051234" not in lecture.lecturer.last


async def test_a_closed_exercise_takes_no_answers_and_the_next_round_keeps_its_scores(lecture):
    assert "admin" in await lecture.aloud[0]("/latihan kredit")
    link, student = (await lecture.in_group("/latihan kredit")).link(), lecture.students[0]
    assert (await lecture.aloud[0]("/latihan kredit")).link() == link
    await student(link)
    assert "Kelas X" in await student("Andi")
    assert "admin" in await lecture.aloud[0]("/latihan tutup")
    await lecture.in_group("/latihan tutup")
    assert "sudah ditutup" in await student("0,9")
    await student((await lecture.in_group("/latihan kredit baru")).link())
    await student("Andi Lagi")
    rounds = await lecture.lecturer("/latihan nilai")
    assert [("Lagi" in await lecture.lecturer.press(each, rounds)) for each in rounds.labels] == [False, True]


async def test_scores_reach_only_the_groups_admins(bot, lecture):
    link = (await lecture.in_group("/latihan jurusan")).link()
    await lecture.students[0](link)
    await lecture.students[0].press("Pakai nama")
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
    assert "9 baris data latih" in await lecture.in_group("/langkah kredit")
    assert "data latih" not in await bot.talk()(opened.link())
    await lecture.in_group("/dataset tutup pelanggan")
    assert "data latih" not in await lecture.students[2](opened.link())


async def test_shuffling_again_always_gives_a_new_run(say):
    await say("/contoh")
    first = await say("/jurusan buku acak=1")
    seeds = {re.search("acak=([0-9]+)", (await say.press("Acak ulang", first)).text)[1] for _ in range(4)}
    assert len(seeds - {"1"}) == 4
