"""Everyday words, pasted tables, and English throughout."""

import re

import pytest

from bot.features import COMMANDS
from bot.talking import glossary, likeness, understanding
from bot.talking.intents import INTENTS
from bot.talking.wording import plain_words

SHOWN = {
    "jurusan": "Jurusan 21 siswa",
    "liat daftar murid dong": "21 siswa · contoh",
    "knp ani lestari disaranin ke jurusan itu": "#21 Ani Lestari: IPA",
    "which major suits Siswa K best?": "#11 Siswa K: IPA",
    "downlod hasil penjurusn ke exel": "Hasil jurusan · contoh",
    "klo cewek umur 35 skor 6,5 kira2 di acc ga": "tidak disimpan): Ditolak",
    "pengajuan yg blm diproses mana aja": "Antrean: 2 menunggu",
    "Apa itu NOISE?": "Contoh: siswa bernilai",
    "/bantuan adaboost": "aturan sederhana",
    "tlg tentuin jurusan smua anak": "Jurusan 21 siswa",
    "cari data pelanggan C": "umur: 60",
    "siapa yg kemarin ngutak atik nilai siswa F": "Riwayat",
    "bagi siswa ke tiga rombel, paling banyak 30 orang": "Mungkin ini",
    "makasih byk ya": "Siap",
    "besok hujan ga": "belum paham",
    "/nilai kredit": "2 pemohon",
    "/menu": "/tambah_siswa",
    "/jurusan 60 90 70": "IPS",
    "/nasabah": "10 pelanggan",
}
CHANGES = {
    "tambahin siswa namanya Rina Marlina ipa 82 ips 75 bahasa 90": "Rina Marlina IPA=82 IPS=75 Bahasa=90",
    "add a student, Kevin Tan, science 91 social 68 language 77": "Kevin Tan IPA=91 IPS=68 Bahasa=77",
    "ada pemohon baru, Slamet Riyadi 41 thn laki2 skor 4,8 tlg dicatat": "Slamet Riyadi 41 jk=L skor=4,8",
    "Dodi 60 85 70": "/tambah_siswa Dodi 60 85 70",
    "umur Pelanggan D ganti jd 39": "/ubah pelanggan Pelanggan D umur=39",
    "hapus ani lestari, udh pindah sekolah": "/hapus siswa Ani Lestari",
    "apus siswa S sama siswa T": "/hapus siswa #19 #20\nSiswa S, Siswa T",
    "batas lolosnya naikin ke 75 persen": "/ambang 75",
}


@pytest.fixture
async def say(say):
    await say("/contoh")
    await say("/tambah_siswa Ani Lestari 80 70 65")
    return say


async def revisions(bot):
    return sorted(map(tuple, await bot.sql("SELECT id, revision FROM datasets")))


async def test_everyday_words_reach_their_command(say):
    assert [words for words, expected in SHOWN.items() if expected not in await say(words)] == []


async def test_a_change_is_shown_first_and_made_by_a_tap(bot, say):
    for words, command in CHANGES.items():
        before = await revisions(bot)
        assert command in await say(words)
        assert await revisions(bot) == before
        await say.press("Ya, jalankan")
        assert await revisions(bot) != before, words


async def test_a_typed_yes_or_no_answers_only_a_fresh_question(say, monkeypatch):
    async def first_mark(*answers):
        for words in ("nilai IPA siswa A harusnya 90", *answers):
            await say(words)
        return (await say.exported("siswa"))[0]["IPA"]

    assert await first_mark("jangan") == await first_mark("lihat siswa", "ya") == "50"
    with monkeypatch.context() as patch:
        patch.setattr(understanding, "_FRESH_SECONDS", -5)
        assert await first_mark("ya") == "50"
    assert await first_mark("iya") == "90"


@pytest.mark.parametrize(
    "text",
    [
        "Nama\tIPA\tIPS\tBahasa\nAni\t80\t70\t65\nBudi Santoso\t60\t\t75\nCita\t70\t70\t70",
        "*Nilai kelas X*\n1. Ani - IPA 80, IPS 70, Bahasa 65\n2. Budi Santoso - IPA 60, Bahasa 75\n3. "
        "Cita: IPA 70, IPS 70, Bahasa 70",
    ],
)
async def test_a_blank_in_a_paste_shifts_nothing(bot, text):
    say = bot.talk()
    assert "Budi Santoso 60 75" in await say("Nama IPA IPS Bahasa\nAni 1 2 3\nBudi Santoso 60 75\nCita 1 2 3")
    await say("Nama IPA IPS Bahasa\nAni 1 2 3\nBudi 3 2 1")
    await say(text)
    await say("iya simpan")
    assert [(await say.exported("siswa"))[1][name] for name in ("nama", "IPA", "IPS", "Bahasa")] == [
        "Budi Santoso",
        "60",
        "",
        "75",
    ]


async def test_no_phrase_changes_data_and_every_button_fits(bot, say):
    before, firsts = await revisions(bot), dict(reversed(likeness.phrases()))
    assert set(firsts) == set(INTENTS)
    for words in firsts.values():
        assert await say(words)
    assert await revisions(bot) == before


@pytest.mark.parametrize(
    ("words", "option"),
    [
        ("uji 70:30 dong", "uji=30"),
        ("pakai k-fold 10", "lipat=10"),
        ("evaluasi dengan data latih 80% dan data uji 20%", "uji=20"),
    ],
)
async def test_a_split_that_is_asked_for_in_words_is_used(say, words, option):
    assert f"/evaluasi {option}" in await say(words)


def test_each_phrase_is_most_like_its_own_intent():
    phrases, known = likeness.phrases(), likeness.known_words()
    astray = [words for name, words in phrases if likeness.ranked(plain_words(words, known))[0][0] != name]
    assert len(astray) < len(phrases) / 100, astray


def test_every_term_is_found_by_its_name():
    for term in glossary.TERMS:
        assert term in glossary.terms_in(plain_words(term.spelt, likeness.known_words()))


async def test_a_form_says_what_it_wants_and_is_left_with_a_word(say):
    await say("/tambah siswa")
    assert "0–100" in await say("Budi")
    assert "0–100" in await say("eh, ini buat apa?")
    assert "Dibatalkan" in await say("gak jadi deh")


@pytest.mark.parametrize("between", [" ", "\t", ";", " | ", "   ", ","])
async def test_a_pasted_table_gets_a_files_preview(bot, between):
    rows = [
        ["Nama Siswa", "IPA", "IPS", "Bahasa"],
        ["Ani Lestari", "80", "70", "65"],
        ["Budi", "70.5", "80", "66"],
    ]
    say = bot.talk()
    assert "2 siswa akan disimpan" in await say("\n".join(between.join(row) for row in rows))
    await say.press("Simpan")
    assert [
        [row[name] for name in ("nama", "IPA", "IPS", "Bahasa")] for row in await say.exported("siswa")
    ] == rows[1:]


async def test_in_a_group_only_a_reply_to_the_bot_is_heard_and_rights_still_hold(bot):
    admin, member = bot.telegram.person("Guru"), bot.telegram.person("Murid")
    group = bot.telegram.group([admin], [member])
    loaded, talk = await bot.talk(admin, group)("/contoh"), bot.talk(member, group)
    assert not await talk("lihat siswa")
    assert "20 siswa" in await talk("lihat siswa", reply_to=loaded[0])
    await talk("hapus Siswa B", reply_to=loaded[0])
    await talk.press("Ya, jalankan")
    assert len(await talk.exported("siswa")) == 20


async def test_help_fits_one_screen_and_its_sections_explain_every_command(say):
    overview = await say("/bantuan")
    assert sum(len(line) // 40 + 1 for line in overview.text.splitlines()) < 32
    sections = "\n".join([(await say.press(label, overview)).text for label in overview.labels])
    assert [each.name for each in COMMANDS if f"/{each.name} – " not in sections] == []


async def test_english_help_names_only_english_commands_and_they_run(bot, say):
    await say("/bahasa en")
    indonesian = "|".join(each.name for each in COMMANDS if each.name != each.alias)
    examples = set()
    for command in COMMANDS:
        text = (await say(f"/help {command.alias}")).text
        assert not re.search(rf"/({indonesian})\b|“(buku|acak|tutup|salin|minat)", text)
        examples |= set(re.findall(r"(?m)^/\w+ [^·\n]+$", text))
    people = {each: bot.telegram.person() for each in examples}
    for example, person in people.items():
        for words in ("/bahasa en", "/contoh", example):
            person.write(words)
    await bot.settle()
    misread = "(?i)don't understand|do not understand|does not apply|did not get"
    assert len(people) > 40
    assert [each for each, person in people.items() if re.search(misread, person.log[-1].text)] == []
