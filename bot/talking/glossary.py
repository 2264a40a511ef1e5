"""Terms that replies use, each explained in a few lines with an example."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading import any_word
from bot.talking import talking_words as say
from bot.ui import Reply, Words, bold, lines, paragraphs, pick

_MOST_AT_ONCE = 2


@dataclass(frozen=True)
class _Term:
    # With a bar before the English, if that differs.
    name: str
    spellings: str
    meaning: Words
    # Where to see it at work.
    command: str

    @property
    def shown(self) -> str:
        return pick(self.name.split("|")[0], self.name.split("|")[-1])

    @property
    def spelt(self) -> str:
        return re.split("[|,(]", self.name)[0].strip()


TERMS = (
    _Term(
        "NOISE",
        "noise, outlier, pencilan",
        Words(
            "Baris yang tidak mirip kelompok mana pun, sehingga Mean Shift membiarkannya sendirian. Ini "
            "bukan berarti nilainya buruk.\nContoh: siswa bernilai 96, 40, 60 di kelas yang nilainya "
            "merata. Ia tetap diberi saran dari nilai terbaiknya.",
            "A row that is like no cluster, so Mean Shift leaves it on its own. It does not mean bad "
            "marks.\nExample: a pupil with 96, 40, 60 in a class of even marks. They are still advised by "
            "their best mark.",
        ),
        "/jurusan",
    ),
    _Term(
        "AdaBoost",
        "adaboost, ada boost, boosting, weak learner, pelajar lemah",
        Words(
            "Menggabungkan banyak aturan sederhana menjadi satu keputusan. Tiap putaran memilih aturan "
            "dengan galat terkecil, lalu memberatkan baris yang masih salah.\nContoh: “skor ≥6 → tolak” "
            "bersuara −6,9 dan “umur 40–50 → terima” +1,0. Jumlahnya −5,9, jadi ditolak.",
            "It combines many simple rules into one decision. Each round takes the rule with the least "
            "error, and gives more weight to rows that are still wrong.\nExample: “score ≥6 → refuse” "
            "votes −6.9 and “age 40–50 → accept” +1.0. The sum is −5.9, so it refuses.",
        ),
        "/latihan kredit",
    ),
    _Term(
        "Decision stump",
        "stump, tunggul",
        Words(
            "Aturan dengan satu pertanyaan saja. Sendirian ia lemah; AdaBoost menggabungkan "
            "banyak aturan seperti itu.\nContoh: “skor ≥6 → tolak, selain itu terima”.",
            "A rule with a single question. It is weak alone; AdaBoost combines many of "
            "them.\nExample: “score ≥6 → refuse, otherwise accept”.",
        ),
        "/langkah kredit",
    ),
    _Term(
        "Selisih tipis|A close call",
        "selisih tipis, close call",
        Words(
            "Dua jurusan hampir sama cocoknya, jadi sebaiknya minat siswa yang menentukan.\nContoh: IPA 81 "
            "dan IPS 80.",
            "Two majors suit almost equally, so the pupil's wish had better decide.\nExample: 81 in "
            "science and 80 in social studies.",
        ),
        "/jurusan",
    ),
    _Term(
        "Mean Shift",
        "mean ?shift?",
        Words(
            "Mencari kelompok tanpa diberi tahu jumlahnya. Dari satu titik, ia berulang kali pindah ke "
            "rata-rata tetangganya sampai berhenti; titik yang berhenti di tempat yang sama menjadi satu "
            "kelompok.\nContoh: dari nilai 70, dengan tetangga 70, 74, dan 78, ia pindah ke 74.",
            "It finds clusters without being told how many. From a point it keeps moving to its "
            "neighbours' average until it stops; points that stop in one place form a cluster.\nExample: "
            "from a mark of 70, with neighbours 70, 74 and 78, it moves to 74.",
        ),
        "/latihan jurusan",
    ),
    _Term(
        "Bandwidth",
        "bandwidth, bandwith",
        Words(
            "Jarak terjauh yang masih dianggap bertetangga oleh Mean Shift. Yang kecil memberi banyak "
            "kelompok, yang besar memberi sedikit.\nContoh menurut buku: nilai 40 sampai 96 dan 3 jurusan "
            "memberi (96 − 40) / 3 = 18,67.",
            "The farthest that Mean Shift still takes for a neighbour. A small one gives many clusters, a "
            "large one few.\nExample, by the book: marks from 40 to 96 and 3 majors "
            "give (96 − 40) / 3 = 18.67.",
        ),
        "/jurusan kurva",
    ),
    _Term(
        "Epsilon (ε)",
        "epsilon, ε, galat, error rate",
        Words(
            "Di AdaBoost: jumlah bobot baris yang salah ditebak sebuah aturan. Di Mean Shift: pergeseran "
            "yang dianggap sudah berhenti, yaitu bandwidth / 1000.\nContoh: 1 baris salah dari 8 baris "
            "yang sama berat memberi ε = 0,125.",
            "In AdaBoost: the weight of the rows that a rule gets wrong. In Mean Shift: a shift small "
            "enough to stop at, the bandwidth / 1000.\nExample: 1 wrong among 8 equal rows gives ε = 0.125.",
        ),
        "/latihan kredit",
    ),
    _Term(
        "Alpha (α)",
        "alpha, alfa, α",
        Words(
            "Kekuatan suara sebuah aturan AdaBoost: α = ½ ln((1 − ε)/ε). Makin kecil galatnya, makin besar "
            "suaranya.\nContoh: ε = 0,125 memberi α = 0,973.",
            "How loudly a rule of AdaBoost votes: α = ½ ln((1 − ε)/ε). The smaller its error, the "
            "louder.\nExample: ε = 0.125 gives α = 0.973.",
        ),
        "/latihan kredit",
    ),
    _Term(
        "Bobot|Weight",
        "bobot, weight",
        Words(
            "Di AdaBoost: seberapa penting sebuah baris; yang salah ditebak menjadi lebih berat. Di "
            "jurusan: berapa kali sebuah mapel dihitung.\nContoh: 8 baris mulai dengan bobot 1/8.",
            "In AdaBoost: how much a row matters; one that is guessed wrongly grows heavier. For majors: "
            "how many times a subject counts.\nExample: 8 rows start with a weight of 1/8.",
        ),
        "/kriteria",
    ),
    _Term(
        "Matriks konfusi|Confusion matrix",
        "confusion, konfusi",
        Words(
            "Tabel hitungan kelas asli (baris) terhadap kelas prediksi (kolom). Yang benar ada di "
            "diagonal.\nContoh: angka 3 di baris Macet, kolom Lancar, berarti 3 "
            "pinjaman macet ditebak lancar.",
            "A table that counts true classes (rows) against predicted ones (columns). The right ones lie "
            "on the diagonal.\nExample: a 3 in row Bad, column Good, means that 3 bad "
            "loans were predicted good.",
        ),
        "/evaluasi lipat=5",
    ),
    _Term(
        "Akurasi|Accuracy",
        "akurasi, accuracy",
        Words(
            "Bagian baris uji yang ditebak benar. Bandingkan dengan selalu menebak kelas "
            "terbanyak.\nContoh: 27 benar dari 30 adalah 90%.",
            "The share of test rows that are predicted rightly. Compare it with always guessing the "
            "commonest class.\nExample: 27 right of 30 is 90%.",
        ),
        "/evaluasi lipat=5",
    ),
    _Term(
        "Presisi, recall, F1|Precision, recall, F1",
        "presisi, precision, recall, f1, sensitivitas",
        Words(
            "Presisi: dari yang ditebak A, berapa yang memang A. Recall: dari yang memang A, "
            "berapa yang tertebak. F1 adalah rata-rata harmonik keduanya.\nContoh: 8 benar, 2 salah tebak, "
            "dan 8 terlewat memberi presisi 0,8, recall 0,5, dan F1 0,62.",
            "Precision: of those predicted A, how many are A. Recall: of those that are A, how many are "
            "found. F1 is their harmonic mean.\nExample: 8 right, 2 false and 8 missed give precision 0.8, "
            "recall 0.5 and F1 0.62.",
        ),
        "/evaluasi lipat=5",
    ),
    _Term(
        "ROC, AUC",
        "roc, auc",
        Words(
            "Kurva ROC menunjukkan tebakan benar terhadap tebakan palsu pada semua ambang. AUC adalah luas "
            "di bawahnya: 0,5 sama dengan menebak, 1 sempurna.\nContoh: AUC 0,8 berarti dalam 8 dari 10 "
            "pasangan, pelanggan yang lancar mendapat skor lebih tinggi daripada yang macet.",
            "A ROC curve shows true against false positives at every cut-off. AUC is the area under it: "
            "0.5 is guessing, 1 is perfect.\nExample: at an AUC of 0.8, a good customer outscores a bad "
            "one in 8 pairs of 10.",
        ),
        "/evaluasi lipat=5",
    ),
    _Term(
        "Validasi silang|Cross-validation",
        "cross validation, validasi silang, k ?fold, lipatan, lipat, folds?, data (uji|latih), overfitting",
        Words(
            "Data dibagi menjadi beberapa lipatan. Tiap lipatan bergiliran diuji oleh model yang belajar "
            "dari sisanya, sehingga hafalan tidak dihitung sebagai kepintaran.\nContoh: 150 baris dalam 5 "
            "lipatan berarti 5 kali belajar dari 120 dan menguji 30.",
            "The data is split into folds. Each in turn is tested by a model that learned from the rest, "
            "so that memorising earns nothing.\nExample: 150 rows in 5 folds is 5 times learning from 120 "
            "and testing 30.",
        ),
        "/evaluasi lipat=5",
    ),
    _Term(
        "Silhouette",
        "silhouette, siluet",
        Words(
            "Seberapa dekat tiap baris dengan klasternya sendiri dibanding klaster tetangga, dari −1 "
            "sampai 1. Makin tinggi makin tegas.\nContoh: jarak rata-rata 2 ke klasternya dan 5 ke "
            "tetangga memberi (5 − 2) / 5 = 0,6.",
            "How much nearer each row is to its own cluster than to the next, from −1 to 1. Higher is "
            "sharper.\nExample: a mean distance of 2 to its own and 5 to the next gives (5 − 2) / 5 = 0.6.",
        ),
        "/klaster",
    ),
    _Term(
        "Davies-Bouldin",
        "davies, bouldin, dbi",
        Words(
            "Lebar klaster dibanding jarak antarpusatnya. Makin kecil makin baik.\nContoh: dua klaster "
            "selebar 1 dan 2 yang berjarak 6 memberi (1 + 2) / 6 = 0,5.",
            "The clusters' widths against the distance between their centres. Lower is better.\nExample: "
            "two clusters of width 1 and 2 that are 6 apart give (1 + 2) / 6 = 0.5.",
        ),
        "/klaster",
    ),
    _Term(
        "Adjusted Rand index",
        "rand, ari",
        Words(
            "Kecocokan klaster dengan kelas yang diketahui: 1 berarti sama persis, sekitar 0 berarti "
            "kebetulan.\nContoh: tiga klaster yang masing-masing berisi tepat satu jenis bunga bernilai 1.",
            "How well clusters agree with known classes: 1 is exactly, about 0 is by chance.\nExample: "
            "three clusters that each hold just one kind of flower score 1.",
        ),
        "/klaster",
    ),
    _Term(
        "Klaster|Cluster",
        "klaster, cluster, clustering, centroid",
        Words(
            "Sekumpulan baris yang saling mirip, ditemukan tanpa melihat kelasnya. Pusatnya adalah "
            "rata-rata anggotanya.\nContoh: siswa yang kuat di IPA dan sedang di IPS membentuk satu klaster.",
            "Rows that are alike, found without looking at their class. Its centre is its members' "
            "average.\nExample: pupils who are strong in science and middling in social studies form one.",
        ),
        "/klaster",
    ),
    _Term(
        "Klasifikasi|Classifying",
        "klasifikasi, classification",
        Words(
            "Menebak kelas sebuah baris, setelah belajar dari baris yang kelasnya diketahui.\nContoh: "
            "menebak jenis bunga dari ukuran kelopaknya.",
            "Predicting a row's class, after learning from rows whose class is known.\nExample: telling a "
            "flower's kind from its petals.",
        ),
        "/klasifikasi",
    ),
    _Term(
        "Ambang|Cut-off",
        "ambang, cutoff, cut off, threshold",
        Words(
            "Peluang terendah yang masih diterima. Makin tinggi, makin ketat.\nContoh: jika satu pinjaman "
            "macet menghabiskan untung 4 pinjaman lancar, ambangnya 4 / 5 = 80%.",
            "The lowest chance that is still accepted. Higher is stricter.\nExample: if one bad loan eats "
            "the profit of 4 good ones, it is 4 / 5 = 80%.",
        ),
        "/ambang",
    ),
    _Term(
        "Kartu skor|Scorecard",
        "kartu skor, scorecard, poin, points, peluang, chance",
        Words(
            "Daftar poin untuk tiap rentang kriteria, yang bisa dijumlahkan dengan tangan. 500 poin "
            "berarti peluang 50%, dan tiap 20 poin menggandakan odds-nya.\nContoh: 540 poin berarti 4 "
            "banding 1, atau 80%.",
            "Points for each range of each criterion, which add up by hand. 500 points is a chance of 50%, "
            "and every 20 more doubles the odds.\nExample: 540 points is 4 to 1, or 80%.",
        ),
        "/aturan",
    ),
    _Term(
        "Kolektibilitas, DPK|Loan grades, DPK",
        "kolektibilitas, kol, dpk, npl",
        Words(
            "Tingkat kelancaran pinjaman, dari kol 1 (lancar) sampai 5 (macet). Timbang menghitung kol 3 "
            "ke atas sebagai buruk.\nContoh: kol 2, atau DPK, sudah terlambat tetapi "
            "masih dianggap berjalan.",
            "How a loan stands, from grade 1 (current) to 5 (loss). Timbang counts grade 3 or worse as "
            "bad.\nExample: grade 2, or DPK, is late but still running.",
        ),
        "",
    ),
    _Term(
        "PSI",
        "psi, drift",
        Words(
            "Seberapa jauh pemohon sekarang berbeda dari yang dipelajari kartu.\nContoh: 0,05 berarti "
            "stabil; 0,25 ke atas berarti kartunya perlu ditinjau.",
            "How far today's applicants differ from those that the card learned from.\nExample: 0.05 is "
            "stable; from 0.25 on the card needs a look.",
        ),
        "/pantau",
    ),
    _Term(
        "Nilai relatif|Relative marks",
        "relatif, relative, mentah, raw",
        Words(
            "Nilai dibandingkan dengan rata-rata kelasnya, karena cara guru menilai berbeda-beda. Nilai "
            "mentah dipakai apa adanya.\nContoh: Fisika 80 di kelas berata-rata 74 lebih kuat daripada "
            "Bahasa 84 di kelas berata-rata 85.",
            "A mark is compared with its class's average, because teachers mark differently. Raw marks are "
            "taken as they are.\nExample: 80 in physics where the class has 74 is stronger than 84 in "
            "language where it has 85.",
        ),
        "/jurusan",
    ),
    _Term(
        "Rombel|Class",
        "rombel",
        Words(
            "Rombongan belajar, yaitu satu kelas dengan satu jurusan atau satu paket mapel "
            "pilihan.\nContoh: 288 siswa menjadi 8 rombel berisi 36.",
            "One class of pupils, with one major or one package of electives.\nExample: "
            "288 pupils make 8 classes of 36.",
        ),
        "/bantuan rombel",
    ),
    _Term(
        "Cara buku|By the book",
        "buku, textbook",
        Words(
            "Metode persis seperti di buku teks, untuk belajar dan perhitungan manual. Tanpa kata itu, "
            "Timbang memakai cara yang lebih cocok untuk data nyata.\nContoh: bandingkan "
            "/jurusan buku dengan /jurusan.",
            "The method exactly as in the textbook, for learning and for working by hand. Without that "
            "word, Timbang uses one that suits real data better.\nExample: compare "
            "/majors book with /majors.",
        ),
        "/langkah",
    ),
    _Term(
        "Dataset",
        "dataset",
        Words(
            "Satu tabel data dengan namanya sendiri. Perintah berlaku untuk dataset yang sedang "
            "dipakai.\nContoh: satu dataset untuk tiap angkatan.",
            "One table of data with a name of its own. Commands go to the one in "
            "use.\nExample: one for each year group.",
        ),
        "/dataset",
    ),
)
KNOWN = frozenset(word for each in TERMS for word in re.findall("[a-z]{3,}", each.spellings))


def terms_in(words: str) -> list[_Term]:
    return [each for each in TERMS if any_word(each.spellings).search(words)][:_MOST_AT_ONCE]


def explained(terms: Sequence[_Term]) -> Reply:
    texts = [lines(bold(each.shown), each.meaning()) for each in terms]
    return Reply(paragraphs(*texts, say.see_it(terms[0].command) if terms[0].command else ""))
