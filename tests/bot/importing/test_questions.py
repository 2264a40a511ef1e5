"""What an import asks, the ways to answer it, and what it remembers."""

import random

import pytest

from tests.reader import NAMES, book, content_of, ledger, noise, with_columns
from tests.support import LEDGER, csv_bytes, xlsx_bytes

GRADED = csv_bytes(book({"grup": ["A+", "A-", "C"]}, outcome=None))
STRONG = {"indeks": lambda at: random.Random(at).gauss(1.9 * (at % 3 == 2), 1).__round__(2)}


def large(columns, **options):
    header, *rows = book(columns, rows=240, **options)
    return csv_bytes([header, *([f"{row[0]} {chr(65 + at // 60)}", *row[1:]] for at, row in enumerate(rows))])


async def outcomes(say):
    return [row["hasil"] for row in await say.exported("pelanggan")][:3]


async def test_an_unknown_outcome_is_chosen_sorted_in_one_step_and_remembered(say):
    assert (await say.upload("jan.csv", GRADED)).labels == ["grup", "Tidak ada: semuanya pemohon", "Batal"]
    await say.press("grup")
    for label in ("⏳ A+", "⏳ C", "✅ C"):
        await say.press(label)
    assert "A+ = Lancar; C = Macet; A- = belum ada hasil" in await say.press("Selesai")
    await say.press("Simpan")
    assert await outcomes(say) == ["Lancar", "", "Macet"]

    again = await say.upload("feb.csv", GRADED.replace(b"Ani Sawi", b"Ani Baru"))
    assert "jawaban Anda untuk berkas serupa" in again
    assert "Kolom mana" in await say.press("Tanya ulang")
    assert "“D” dihitung baik atau buruk" in await say.upload("mar.csv", GRADED.replace(b"A-", b"D"))


async def test_the_outcome_can_be_none_and_can_be_changed_from_the_preview(say):
    await say.upload("a.csv", GRADED)
    assert "semua baris menjadi pemohon" in await say.press("Tidak ada")
    for label in ("Ubah hasil", "grup"):
        await say.press(label)
    assert "16 Lancar, 8 Macet" in await say("baik=a+, A- buruk=C")
    for label in ("Ubah hasil", "Pilah ulang", "✅ A-", "Selesai", "Ubah hasil"):
        await say.press(label)
    assert "8 Diterima, 16 Ditolak" in await say.press("Ini keputusan")


async def test_a_likely_column_can_be_turned_down(say):
    await say.upload("a.csv", csv_bytes(book({"Risiko": [1, 2, 3], "x": ["a", "b"]}, outcome=None)))
    assert {"x", "Tidak ada: semuanya pemohon"} < set((await say.press("Bukan kolom ini")).labels)


@pytest.mark.parametrize(
    "caption", ["hasil=grup baik=A+ buruk=C", "outcome = GRUP\ngood=a+\nbad=c", "baik=A+ buruk=C"]
)
async def test_a_caption_answers_beforehand(say, caption):
    assert "diabaikan" not in await say.upload("a.csv", GRADED, caption=caption)
    await say.press("Simpan")
    assert await outcomes(say) == ["Lancar", "", "Macet"]


async def test_a_caption_takes_ranges_and_columns_and_says_what_it_cannot_use(say):
    file = csv_bytes(
        book({"hari": noise(0, 0, 400), "col": [1, 2], "Saldo": noise(1, 0, 99)}, rows=60, outcome=None)
    )
    caption = "ini datanya hasil=hari baik=0-90 buruk=91-999,Macet\n"
    caption += "abaikan=umur,tinggi pakai=Saldo sheet=X-1 semester=2"
    preview = await say.upload("a.csv", file, caption=caption)
    assert "diabaikan: “ini datanya”, “buruk=Macet”, “abaikan=tinggi”, “sheet=X-1”, “semester=2”." in preview
    assert "Kriteria angka: gaji, Saldo\n" in preview
    assert "(dimatikan): umur" in preview
    good = sum(noise(0, 0, 400)(at) <= 90 for at in range(60))
    assert f"{good} Lancar, {60 - good} Macet." in preview


async def test_a_caption_chooses_the_kind_and_any_sheet(say):
    file = xlsx_bytes(
        Leger=ledger(), Absen=with_columns(12, {"Nama": NAMES, "Sakit": [0, 1], "Izin": [2, 0]})
    )
    assert "Sheet yang tidak diimpor: Absen" in await say.upload("a.xlsx", file)
    assert "Kriteria angka: Sakit, Izin" in await say.upload("a.xlsx", file, caption="jenis=umum sheet=absen")


@pytest.mark.parametrize(("label", "learned"), [("Ya", True), ("Tidak", False)])
async def test_a_strong_column_of_unknown_meaning_is_asked_about(say, label, learned):
    assert "sudah diketahui saat nasabah mengajukan" in await say.upload("a.csv", large(STRONG))
    await say.press(label)
    await say.press("Simpan")
    assert ("● indeks" in await say("/kriteria")) == learned


async def test_no_such_question_for_a_known_criterion_or_a_decision(say):
    assert "Simpan" in (await say.upload("a.csv", large({"lama usaha": STRONG["indeks"]}))).labels
    decided = large({"indeks": lambda at: at % 3 + at / 1000}, outcome=("Layak", "Layak", "Tidak Layak"))
    assert "Kriteria angka: umur, gaji, indeks" in await say.upload("a.csv", decided)


@pytest.mark.parametrize("column", [{"skor kelayakan": lambda at: at % 3 + at / 1000}, {"z": [0, 0, 1]}])
async def test_a_decision_under_another_name_is_left_out_until_the_user_says(say, column):
    assert "membocorkan hasilnya" in await say.upload(
        "a.csv", large(column, outcome=("Layak", "Layak", "Tidak Layak"))
    )
    assert "Tidak dipelajari" not in await say.press("Pelajari")


async def test_a_remembered_correction_does_not_undo_a_later_setting(say):
    await say.upload("a.csv", csv_bytes(book({"Saldo": noise(1, 0, 99)})), caption="pakai=Saldo")
    await say.press("Simpan")
    await say("/kriteria matikan Saldo")
    assert "(dimatikan): Saldo" in await say.upload(
        "b.csv", csv_bytes(book({"Saldo": noise(1, 0, 99)}, rows=30))
    )


async def test_unknown_columns_become_majors_only_if_the_user_says_so(say):
    file = csv_bytes(
        with_columns(
            6,
            {"NIS": noise(0, 100, 999), "Nama": NAMES}
            | {name: noise(name, 60, 99) for name in ("TKJ", "Boga", "Tes")},
        )
    )
    await say.upload("a.csv", file)
    assert "Belum ada kolom yang dihitung" in await say.press("Bukan")
    await say.upload("a.csv", file)
    for label in ("TKJ", "Boga", "Selesai", "Simpan"):
        await say.press(label)
    assert {row["jurusan"] for row in await say.exported("jurusan")} <= {"TKJ", "Boga"}


@pytest.mark.parametrize(
    ("kimia", "label", "first"),
    [([0, 80], "Tidak diambil", ""), ([0, 80], "memang 0", "0"), ([8.5, 7, 9], "Kalikan 10", "85")],
)
async def test_zeros_and_marks_out_of_ten_are_asked_about(say, kimia, label, first):
    await say.upload("a.csv", csv_bytes(ledger({"Kimia": kimia})))
    await say.press(label)
    await say.press("Simpan")
    assert (await say.exported("siswa"))[0]["Kimia"] == first


async def test_odd_cells_are_counted_and_neither_cost_a_row_nor_wipe_a_value(say):
    rows = book(
        {"anak": [0, 1, "3+"], "jk": ["L", "P", "P", "P", "P", "XNA"], "kerja": ["PNS", "Tani"]}, rows=6
    )
    await say.store("a.csv", csv_bytes(rows))
    rows[1][2], rows[2][2], rows[3][5], rows[4][1] = (
        "NaN",
        "#DIV/0!",
        "sedang sakit ginjal sejak tahun lalu di rumah",
        41,
    )
    preview = await say.upload("a.csv", csv_bytes(rows))
    for words in (
        "6 sel tidak lazim",
        "gaji, baris 2: “NaN” dikosongkan, dan 1 sel lain",
        "“3+” dibaca 3",
        "0 baru, 1 berubah",
    ):
        assert words in preview
    assert "ginjal" not in preview


async def test_the_preview_leads_with_doubts_and_shows_the_first_person(say):
    text = (await say.upload("a.csv", csv_bytes([*LEDGER, [104, "Dodi", 180, 70, 60]]))).text
    assert (
        text.index("Periksa dulu")
        < text.index("Baris 5")
        < text.index("Ani · 101\nMatematika: 80")
        < text.index("IPA: ")
    )


async def test_a_refusal_leaves_a_way_on(say):
    await say.upload("a.csv", content_of("NIS,Nama,Jumlah / 1,Ani,80 / 2,Budi,70"))
    for label in ("Ubah kolom", "Jumlah", "IPA", "Simpan"):
        await say.press(label)
    assert [row["IPA"] for row in await say.exported("siswa")] == ["80", "70"]


async def test_in_a_group_a_question_says_to_reply_and_takes_a_reply(bot, telegram):
    teacher = telegram.person()
    say = bot.talk(teacher, telegram.group([teacher]))
    question = await say.upload("a.csv", GRADED, reply_to=(await say("/impor"))[-1])
    assert "balas (reply) pesan ini" in question
    question = await say("entahlah", reply_to=question[-1])
    assert "belum saya pahami" in question
    question = await say("grup", reply_to=question[-1])
    preview = await say("baik=A+ buruk=C", reply_to=question[-1])
    assert "Simpan" in preview.labels
    assert "Ani" not in preview


async def test_switching_language_midway_changes_nothing(say):
    await say.upload(
        "a.csv", content_of("Versi 1 / Nama,IPA,IPS / Ani,10,20 / Versi 2 / Nama,IPA,IPS / Ani,30,40")
    )
    preview = await say.press("Baris 6")
    await say("/bahasa en")
    await say.press("Simpan", preview)
    assert [row["IPA"] for row in await say.exported("siswa")] == ["30"]


async def test_a_band_of_nothing_but_bad_loans_is_asked_about(say):
    assert "“x” sangat tepat" in await say.upload("a.csv", large({"x": lambda at: at * (at % 12 == 2)}))


async def test_days_late_are_sorted_by_a_limit_and_a_tick_against_a_blank(say):
    await say.upload("a.csv", csv_bytes(book({"Hari Tunggakan": lambda at: 5 * at * (at > 2)}, outcome=None)))
    await say.press("Hari Tunggakan")
    assert "19 Lancar, 5 Macet" in await say.press("sampai 90")
    await say.upload("b.csv", csv_bytes(book({"Macet": ["", "", "v"]}, outcome=None)))
    assert "16 Lancar, 8 Macet" in await say.press("( ) = baik")


async def test_a_preview_takes_typed_corrections(say):
    await say.upload("a.csv", csv_bytes(book()))
    assert "(dimatikan): umur" in await say("abaikan=umur")
    assert "24 pelanggan" in await say("simpan")


async def test_an_earlier_files_lack_of_an_outcome_hides_no_later_one(say):
    await say.upload("a.csv", csv_bytes(book({"x": ["a", "b"]}, outcome=None)), caption="hasil=-")
    await say.press("Simpan")
    assert "12 Lancar, 12 Macet" in await say.upload(
        "b.csv", csv_bytes(book({"x": ["Lancar", "Macet"]}, outcome=None))
    )


async def test_two_tables_numbered_from_one_are_not_the_same_people(say):
    def numbered(seed, rows):
        return csv_bytes(
            with_columns(
                rows,
                {
                    "ID": lambda at: at + 1,
                    "umur": noise(seed, 20, 60),
                    "gaji": noise(seed, 1000, 9999),
                    "hasil": ["Lancar", "Macet"],
                },
            )
        )

    await say.store("latih.csv", numbered(1, 20))
    assert "8 baru, 0 berubah" in await say.upload("uji.csv", numbered(2, 8))


async def test_one_tap_names_the_column_and_its_good_word(say):
    await say.upload("a.csv", csv_bytes(book({"x": ["a", "a", "b"]}, outcome=None)))
    assert "8 Lancar, 16 Macet" in await say.press("x, dengan b = baik")


async def test_rows_below_the_signatures_are_pointed_out(say):
    rows = [
        *LEDGER,
        ["", "Jumlah", 1, 2, 3],
        [],
        ["", "Mengetahui"],
        [],
        [],
        ["", "Kepala Sekolah"],
        [109, "Zaki", 70, 70, 70],
    ]
    assert "selesai di baris 4, tetapi 1 baris" in await say.upload("a.xlsx", xlsx_bytes(Leger=rows))


async def test_what_was_said_of_one_columns_words_does_not_hold_for_anothers(say):
    file = csv_bytes(book({"x": [3, 2, 1, 1], "Risiko": [1, 2, 3]}, outcome=None))
    await say.upload("a.csv", file)
    for label in ("⏳ 1", "⏳ 3", "✅ 3", "Selesai", "Ubah hasil"):
        await say.press(label)
    assert "di kolom “x”" in await say.press("x")
    await say.upload("a.csv", file, caption="baik=1 buruk=2,3")
    await say.press("Simpan")
    assert "di kolom “x”" in await say.upload("b.csv", file, caption="hasil=x")
