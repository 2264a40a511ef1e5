"""A table with several classes, from its file to its chapter."""

import io
import re
from collections import Counter

import docx
import numpy as np
import pytest
from sklearn import datasets, metrics

from core.teaching.testing import Predictions
from tests.support import csv_bytes

IRIS, WINE = datasets.load_iris(), datasets.load_wine()


def as_file(table, names=None, heading="Kelas"):
    names = table.target_names if names is None else names
    rows = ([*row, names[label]] for row, label in zip(table.data.tolist(), table.target, strict=True))
    return csv_bytes([[*table.feature_names, heading], *rows])


async def store(say, content):
    await say.upload("tabel.csv", content)
    await say.press("Umum")
    return await say.press("Simpan")


def written(figure, digits=3):
    return f"{figure:.{digits}f}".replace(".", ",").replace("-", "−")


async def test_a_class_column_called_kelas_is_the_class_and_every_class_is_predicted(say):
    saved = await store(say, as_file(IRIS))
    assert not re.search("siswa|pelanggan|kredit|jurusan", saved.text + " ".join(saved.labels), re.IGNORECASE)
    await say("/tambah 5 3,4 1,5 0,2 -\n5,9 2,8 4,3 1,3 -\n6,8 3 5,8 2,2 -")
    for method in ("", " buku"):
        assert [row["keputusan"] for row in await say.exported(f"klasifikasi{method}")] == list(
            IRIS.target_names
        )
    assert "Batas lulus" not in await say("/aturan")


async def test_the_class_column_can_be_chosen_in_the_preview(say):
    rows = [[("a", "b", "c")[at % 3], at % 3 + at / 100, ("x", "y")[at % 2]] for at in range(30)]
    await say.upload("u.csv", csv_bytes([["varietas", "tinggi", "petak"], *rows]))
    await say.press("Umum")
    await say.press("Kolom kelas")
    await say.press("varietas")
    await say.press("Simpan")
    assert "a (10), b (10), c (10)" in await say("/klasifikasi")


@pytest.mark.parametrize("options", ["", "buku", "uji=30", "buku lipat=10 putaran=3"])
async def test_the_figures_are_scikit_learns_on_the_exported_predictions(say, options):
    await store(say, as_file(WINE, ["A", "B", "C"]))
    reply = await say(f"/evaluasi {options}")
    assert reply.file.file_name.endswith(".png")
    rows = [row for row in await say.exported(f"evaluasi {options}") if row["prediksi"]]
    truth, predicted = ([row[name] for row in rows] for name in ("asli", "prediksi"))
    assert len(rows) == (54 if "uji" in options else 178)
    assert len({row["lipatan"] for row in rows}) == (
        1 if "uji" in options else 10 if "lipat" in options else 5
    )
    assert f"{written(100 * metrics.accuracy_score(truth, predicted), 2)}%" in reply
    measures = np.transpose(metrics.precision_recall_fscore_support(truth, predicted, zero_division=0)[:3])
    for name, counts, own in zip("ABC", metrics.confusion_matrix(truth, predicted), measures, strict=True):
        assert re.search(rf"(?m){name} +{' +'.join(map(str, counts))}$", reply.text)
        assert re.search(rf"{name} +{' +'.join(map(written, own))}", reply.text)


@pytest.mark.parametrize("seed", range(5))
def test_curves_and_means_are_scikit_learns(seed):
    random = np.random.default_rng(seed)
    truth, scores = np.arange(60) % 4, random.random((60, 4)).round(1)
    found = Predictions(truth, scores[:, :3].argmax(axis=1), scores)
    macro = metrics.precision_recall_fscore_support(truth, found.predicted, average="macro", zero_division=0)
    assert found.macro == pytest.approx(macro[:3])
    for label in range(4):
        assert found.aucs[label] == pytest.approx(metrics.roc_auc_score(truth == label, scores[:, label]))
        curve = metrics.roc_curve(truth == label, scores[:, label], drop_intermediate=False)[:2]
        assert np.array(found.roc(label)) == pytest.approx(np.array(curve))


async def test_clusters_suit_the_data_and_their_figures_are_scikit_learns(say):
    await store(say, as_file(WINE, [1, 2, 3]))
    reply = await say("/klaster")
    labels, points = (
        [row["kelompok"] for row in await say.exported("klaster")],
        WINE.data / WINE.data.std(axis=0),
    )
    assert metrics.adjusted_rand_score(WINE.target, labels) > 0.6
    assert written(metrics.adjusted_rand_score(WINE.target, labels)) in reply
    assert written(metrics.silhouette_score(points, labels)) in reply
    assert written(metrics.davies_bouldin_score(points, labels)) in reply


@pytest.mark.parametrize("options", ["", "buku standar"])
async def test_clusters_never_use_the_class_column(bot, options):
    found = []
    for names in ([1, 2, 3], [300, 1, 90]):
        say = bot.talk()
        await store(say, as_file(IRIS, names))
        found.append([row["kelompok"] for row in await say.exported(f"klaster {options}")])
    assert found[0] == found[1]


async def test_an_option_changes_only_itself_and_the_steps_reach_the_result(say):
    await store(say, as_file(WINE, [1, 2, 3]))
    reply, found = await say("/klaster"), await say.exported("klaster")
    bandwidth = re.search("bandwidth ([0-9,]+)\\.", reply.text)[1]
    assert await say.exported(f"klaster bandwidth={bandwidth}") == found
    assert f"bandwidth {bandwidth}." in await say.press("Acak ulang", reply)
    assert f"b = {bandwidth} " in await say.press("Langkah", reply)
    sizes = Counter(row["kelompok"] for row in found)
    assert f"anggota {', '.join(str(sizes[each]) for each in sorted(sizes))}." in await say.press("⏭")
    scattered = await say("/klaster buku bandwidth=0,01")
    assert "kemurnian 0%" in scattered
    assert "hampir tidak ada pengelompokan" in scattered


async def test_a_class_of_one_row_is_learned_and_blocks_nothing(say):
    await store(say, as_file(IRIS) + b"9,9,9,9,raksasa\n")
    assert re.search("(?s)dari 150 benar.*baris uji untuk kelas raksasa", (await say("/evaluasi")).text)
    assert (await say("/ekspor laporan")).file.file_name == "laporan_tabel.docx"


async def test_no_class_column_is_guessed_once_the_user_has_said_none(say):
    await say.upload("tabel.csv", as_file(WINE, [1, 2, 3]))
    for label in ("Umum", "Kolom kelas", "Tidak ada", "Simpan"):
        await say.press(label)
    assert "Kolom kelas" not in await say("/klaster")
    await say("/klasifikasi target=Kelas")
    assert "Kolom kelas" in await say("/klaster")
    await say("/klasifikasi target=-")
    assert "Kolom kelas" not in await say("/klaster")


@pytest.mark.parametrize("headings", [["so2", "no2", "o3"], ["2021", "2022", "2023"]])
async def test_headings_that_look_like_something_else_are_columns(say, headings):
    await store(
        say,
        csv_bytes(
            [
                ["Kecamatan", *headings],
                *([f"Desa {'ABC'[at % 3]}{at}x", 10 + at, 50 - at, at * at] for at in range(12)),
            ]
        ),
    )
    assert [row[headings[1]] for row in await say.exported("umum")] == [str(50 - at) for at in range(12)]


async def test_two_coded_classes_go_by_their_codes_and_the_sample_is_a_real_row(say):
    await store(say, as_file(IRIS, [0, 1, 1], "survived"))
    assert re.search(r"A survived 1 .*\nB survived 0 ", (await say("/evaluasi uji=80:20")).text)
    assert "/klasifikasi 5,1; 3,5; 1,4; 0,2" in await say("/klasifikasi")


def sums_in(text):
    """Each formula that has only numbers on one side, worked out, with what it is said to give."""
    for left, right in re.findall(r"= ([-−+×/()\d,. ]+?) = ([+−]?[\d.]*\d(?:,\d+)?)", text):
        left, right = (each.translate(str.maketrans(",−×", ".-*", ".")) for each in (left, right))
        yield eval(left), float(right)


@pytest.mark.parametrize("method", ["", "buku", "buku putaran=2 acak=4"])
async def test_the_chapter_has_the_chats_figures_and_its_sums_add_up(say, method):
    await store(say, as_file(IRIS))
    accuracy = np.mean([row["asli"] == row["prediksi"] for row in await say.exported(f"evaluasi {method}")])
    chapter = docx.Document(io.BytesIO((await say(f"/ekspor laporan {method}")).file.content))
    text = "\n".join(each.text for each in chapter.paragraphs)
    assert f"/ 150 = {written(accuracy, 4)}" in text
    assert len(chapter.inline_shapes) == len(re.findall(r"\nGambar \d+\.", text)) == 2
    assert len(chapter.tables) == len(re.findall(r"\nTabel \d+\.", text)) > 7
    sums = list(sums_in(text))
    assert len(sums) > 6
    assert [worked for worked, _ in sums] == pytest.approx([said for _, said in sums], abs=2e-3)


@pytest.mark.parametrize("kind", ["siswa", "siswa buku"])
async def test_the_worked_example_has_a_chapter(say, kind):
    await say("/contoh")
    chapter = docx.Document(io.BytesIO((await say(f"/ekspor laporan {kind}")).file.content))
    assert "(96 − 40) / 3 = 18,6667" in "\n".join(each.text for each in chapter.paragraphs)
