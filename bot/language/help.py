"""The welcome, and each command's help. A test runs every example after `/contoh`."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.language import pick
from bot.language.markup import bold, code


class Section(Enum):
    START = auto()
    CREDIT = auto()
    MAJORS = auto()
    DATA = auto()
    TEACHING = auto()
    CLASS = auto()


@dataclass(frozen=True)
class Help:
    section: Section
    summary: str
    details: str = ""
    examples: tuple[str, ...] = ()


def section_name(section: Section) -> str:
    return {
        Section.START: pick("Mulai", "Getting started"),
        Section.CREDIT: pick("Kredit", "Credit"),
        Section.MAJORS: pick("Jurusan", "Majors"),
        Section.DATA: pick("Kelola data", "Your data"),
        Section.TEACHING: pick("Belajar dan data umum", "Teaching and general data"),
        Section.CLASS: pick("Kelas di grup", "A class in a group"),
    }[section]


def welcome() -> str:
    return pick(
        f"⚖️ {bold('Timbang')} membantu Anda menimbang dua keputusan:\n\n"
        f"💳 {bold('Kredit')}: pemohon mana yang layak diterima, berdasarkan riwayat pelanggan Anda.\n"
        f"🎓 {bold('Jurusan')}: jurusan yang cocok untuk tiap siswa, berdasarkan nilainya.\n\n"
        "Kirim berkas Excel yang sudah Anda punya, ketik datanya, atau coba contoh dulu. "
        "Data chat ini tidak terlihat dari chat lain.",
        f"⚖️ {bold('Timbang')} helps you weigh two decisions:\n\n"
        f"💳 {bold('Credit')}: which applicants to accept, from your own customers' history.\n"
        f"🎓 {bold('Majors')}: the major that suits each pupil, from their marks.\n\n"
        "Send the Excel file you already have, type the rows, or try the example first. "
        "No other chat can see this chat's data.",
    )


def upload_button() -> str:
    return pick("Kirim berkas", "Send a file")


def other_language_button() -> tuple[str, str]:
    return pick(("English", "/bahasa en"), ("Bahasa Indonesia", "/bahasa id"))


def more_help() -> str:
    return pick(f"Contoh pemakaian: {code('/bantuan jurusan')}", f"For examples: {code('/help majors')}")


def no_such_command(name: str) -> str:
    return pick(
        f"Tidak ada perintah “{name[:40]}”. Daftarnya ada di /bantuan.",
        f"There is no command “{name[:40]}”. See the list with /help.",
    )


def in_groups(bot_name: str) -> str:
    return pick(
        f"Jika saya tidak menjawab di grup, tambahkan nama saya: {code('/jurusan@' + bot_name)}",
        f"If I don't answer in a group, add my name: {code('/majors@' + bot_name)}",
    )


def which_language() -> str:
    return "Pilih bahasa · Choose a language"


def language_set() -> str:
    return pick(
        "Baik, mulai sekarang saya memakai bahasa Indonesia.", "I will answer in English from now on."
    )


def nothing_to_cancel() -> str:
    return pick(
        "Tidak ada yang sedang diisi. Untuk membatalkan perubahan terakhir, pakai /urungkan.",
        "Nothing is being filled in. To take back your last change, use /undo.",
    )


def start() -> Help:
    return Help(Section.START, pick("Perkenalan dan langkah pertama", "What the bot does, and first steps"))


def help_() -> Help:
    return Help(
        Section.START,
        pick("Daftar perintah dan contohnya", "Commands and examples"),
        "",
        ("/bantuan jurusan",),
    )


def example() -> Help:
    return Help(
        Section.START,
        pick("Muat data contoh", "Load the worked examples"),
        pick(
            "Memuat 10 pelanggan dan 20 siswa ke dataset “contoh”. Data Anda sendiri tidak tersentuh.",
            "Loads 10 customers and 20 pupils into datasets named “contoh”. Your own data is not touched.",
        ),
    )


def language() -> Help:
    return Help(
        Section.START, pick("Ganti bahasa (language)", "Change language (bahasa)"), "", ("/bahasa id",)
    )


def cancel() -> Help:
    return Help(Section.START, pick("Batalkan isian yang sedang berjalan", "Leave a form or a preview"))


def _typing_rows() -> str:
    return pick(
        "Boleh banyak sekaligus, satu per baris. Pisahkan isian dengan spasi, koma, atau titik koma, "
        "dan tulis - untuk yang tidak diketahui. Tanpa isian, saya tanyakan satu per satu.",
        "Send many at once, one a line. Separate values with spaces, commas or semicolons, "
        "and write - for one that is not known. Alone, it asks for them one by one.",
    )


def add_customer() -> Help:
    return Help(
        Section.CREDIT,
        pick("Tambah pelanggan atau pemohon", "Add a customer or an applicant"),
        pick("Yang belum punya hasil adalah pemohon. ", "One with no outcome is an applicant. ")
        + _typing_rows(),
        (
            "/tambah_pelanggan Budi Santoso 44 L 3,55 diterima",
            "/tambah_pelanggan Sari umur=47 jk=P skor=6,05",
        ),
    )


def add_pupil() -> Help:
    examples = ("/tambah_siswa Ani Lestari 80 70,5 65", "/tambah_siswa Dodi 75 82 70 kelas=X-1 minat=IPS")
    return Help(Section.MAJORS, pick("Tambah siswa", "Add a pupil"), _typing_rows(), examples)


def add_row() -> Help:
    return Help(Section.TEACHING, pick("Tambah baris data umum", "Add a row of general data"), _typing_rows())


def customers() -> Help:
    return Help(
        Section.CREDIT, pick("Daftar dan cari pelanggan", "List or find customers"), "", ("/pelanggan #9",)
    )


def pupils() -> Help:
    return Help(
        Section.MAJORS,
        pick("Daftar dan cari siswa", "List or find pupils"),
        pick("Cari menurut nama, kelas, atau NIS.", "Find by name, class or NIS."),
        ("/siswa Siswa A",),
    )


def general_rows() -> Help:
    return Help(Section.TEACHING, pick("Daftar data umum", "List general data"))


def credit() -> Help:
    return Help(
        Section.CREDIT,
        pick("Saran keputusan kredit", "Recommend credit decisions"),
        pick(
            "Menilai semua pemohon, satu pemohon, atau isian yang tidak disimpan. "
            "“buku” memakai AdaBoost persis seperti di buku teks.",
            "Decides every applicant, one of them, or values that are not stored. "
            "“buku” uses AdaBoost exactly as in the textbook.",
        ),
        ("/nilai_kredit", "/nilai_kredit #9", "/nilai_kredit 47 P 6,05", "/nilai_kredit buku"),
    )


def rules() -> Help:
    return Help(
        Section.CREDIT,
        pick("Kartu skor atau aturan", "The scorecard or the rules"),
        "",
        ("/aturan", "/aturan buku"),
    )


def evaluation() -> Help:
    return Help(
        Section.CREDIT,
        pick("Seberapa bisa dipercaya sarannya", "How far the advice can be trusted"),
        pick(
            "Diuji pada baris yang tidak dipakai untuk belajar.", "Tested on rows that it did not learn from."
        ),
        ("/evaluasi",),
    )


def cutoff() -> Help:
    return Help(
        Section.CREDIT,
        pick("Peluang terendah yang diterima", "The lowest chance to accept"),
        pick(
            "Dalam persen, atau lewat “rugi”: berapa pinjaman lancar yang menutup satu pinjaman macet.",
            "In percent, or as “rugi”: how many good loans it takes to pay for a bad one.",
        ),
        ("/ambang 80", "/ambang rugi=5"),
    )


def majors() -> Help:
    return Help(
        Section.MAJORS,
        pick("Saran jurusan tiap siswa", "Recommend a major for each pupil"),
        pick(
            "Dengan nomor atau nama: alasan untuk satu siswa. "
            "“relatif” menyetarakan mapel yang nilainya murah. "
            "“pilihan” memberi mapel pilihan terkuat (Kurikulum Merdeka). "
            "“buku” memakai Mean Shift persis seperti "
            "di buku teks; “acak”, “mulai”, “bandwidth”, dan “kurva” untuk bereksperimen.",
            "With a number or name: why that pupil is there. “relatif” evens out leniently marked subjects. "
            "“pilihan” gives each pupil's strongest electives (Kurikulum Merdeka). "
            "“buku” uses Mean Shift exactly "
            "as in the textbook; “acak”, “mulai”, “bandwidth” and “kurva” are for experiments.",
        ),
        (
            "/jurusan",
            "/jurusan #5",
            "/jurusan relatif",
            "/jurusan pilihan=2",
            "/jurusan buku acak=7 bandwidth=12",
            "/jurusan buku mulai=#17,#6",
            "/jurusan kurva",
        ),
    )


def quota() -> Help:
    return Help(
        Section.MAJORS,
        pick("Kursi dan nilai minimal per jurusan", "Seats and minimum marks per major"),
        pick(
            "Urutan pilihan siswa: minatnya, lalu saran /jurusan, lalu nilainya. "
            "Jurusan yang penuh mendahulukan "
            "nilai tertinggi; jika sama, rata-rata tertinggi, lalu nomor terkecil.",
            "A pupil's choices: their interest, then the advice of /majors, then their marks. "
            "A full major keeps "
            "the highest marks; on a tie, the higher average, then the lower number.",
        ),
        ("/kuota IPA=6 IPS=8 Bahasa=6", "/kuota minimal IPA=75", "/kuota hapus"),
    )


def edit() -> Help:
    return Help(
        Section.DATA,
        pick("Betulkan satu baris", "Correct a row"),
        pick(
            "“keputusan” mencatat keputusan petugas, “jurusan” penempatan oleh guru BK, "
            "dan “minat” pilihan siswa. "
            "Tulis - untuk mengosongkan.",
            "“keputusan” records an officer's decision, “jurusan” a counsellor's placement, and “minat” the "
            "pupil's interest. Write - to clear one.",
        ),
        (
            "/ubah pelanggan #3 umur=45 hasil=ditolak",
            "/ubah siswa #3 jurusan=IPS",
            "/ubah siswa #4 minat=IPA,IPS",
        ),
    )


def delete() -> Help:
    return Help(
        Section.DATA,
        pick("Hapus baris", "Delete rows"),
        pick("Masih bisa dibatalkan dengan /urungkan.", "It can be taken back with /undo."),
        ("/hapus siswa #3 #4",),
    )


def undo() -> Help:
    return Help(Section.DATA, pick("Batalkan perubahan terakhir Anda", "Take back your last change"))


def history() -> Help:
    return Help(
        Section.DATA,
        pick("Siapa mengubah apa, dan kapan", "Who changed what, and when"),
        "",
        ("/riwayat siswa",),
    )


def import_() -> Help:
    return Help(
        Section.DATA,
        pick("Baca leger atau buku pinjaman", "Read a ledger or a loan book"),
        pick(
            "Kirim berkas .xlsx, .xls, .ods, atau .csv apa adanya. Saya tunjukkan dulu cara membacanya; "
            "data baru tersimpan setelah Anda menekan Simpan.",
            "Send an .xlsx, .xls, .ods or .csv file as it is. I show how I read it first, "
            "and store it only when you press Save.",
        ),
    )


def export() -> Help:
    return Help(
        Section.DATA,
        pick("Unduh data atau hasil", "Download data or results"),
        pick(
            "Pilih pelanggan, siswa, umum, kredit, jurusan, klasifikasi, atau klaster. Tambahkan “csv”, "
            "“kelas=X-1”, atau “templat” untuk berkas kosong.",
            "Choose pelanggan, siswa, umum, kredit, jurusan, klasifikasi or klaster. Add “csv”, "
            "“kelas=X-1”, or “templat” for a blank file.",
        ),
        ("/ekspor jurusan", "/ekspor kredit csv buku", "/ekspor siswa templat"),
    )


def datasets() -> Help:
    return Help(
        Section.DATA,
        pick("Buat dan pilih dataset", "Create and switch datasets"),
        pick(
            "Di grup, “buka” dan “tutup” mengatur apakah anggota boleh melihat isinya, dan “salin” memberi "
            "tiap anggota salinan pribadi.",
            "In a group, “buka” and “tutup” set whether members may see it, and “salin” gives any member "
            "a private copy.",
        ),
        (
            "/dataset baru siswa X-2",
            "/dataset pakai siswa contoh",
            "/dataset nama siswa Latihan",
            "/dataset hapus siswa contoh",
        ),
    )


def criteria() -> Help:
    return Help(
        Section.DATA,
        pick("Atur kriteria, mapel, dan jurusan", "Set criteria, subjects and majors"),
        "",
        (
            "/kriteria umur 30 40 50",
            "/kriteria pelanggan tambah penghasilan",
            "/kriteria pelanggan tambah pekerjaan kategori",
            "/kriteria matikan umur",
            "/kriteria aktifkan jk",
            "/kriteria hapus skor",
            "/kriteria rasio beban = skor / umur",
            "/kriteria syarat umur >= 21",
            "/kriteria hapus syarat umur",
            "/kriteria mapel IPS = IPS, Bahasa",
            "/kriteria jurusan Teknik = IPA, Bahasa",
            "/kriteria bobot IPA=2",
        ),
    )


def erase() -> Help:
    return Help(
        Section.DATA,
        pick("Hapus data untuk selamanya", "Erase data for good"),
        pick(
            "Saya minta kepastian dulu. Tidak bisa diurungkan.",
            "I ask you to confirm first. It cannot be undone.",
        ),
    )


def steps() -> Help:
    return Help(
        Section.TEACHING,
        pick("Perhitungan langkah demi langkah", "The calculation step by step"),
        pick(
            "Tambahkan “excel” untuk lembar kerja dengan rumus hidup.",
            "Add “excel” for a workbook with live formulas.",
        ),
        ("/langkah kredit", "/langkah jurusan acak=7", "/langkah kredit excel"),
    )


def classify() -> Help:
    return Help(
        Section.TEACHING,
        pick("AdaBoost untuk data apa saja", "AdaBoost on any data"),
        pick(
            "Buat dataset dengan “/dataset baru umum NAMA”, lalu kirim berkasnya. "
            "Baris yang kelasnya kosong akan "
            "ditebak. “target=KOLOM positif=KELAS” memilih kolom kelas dan kelas +1.",
            "Make a dataset with “/dataset baru umum NAME”, then send its file. "
            "Rows with no class are predicted. "
            "“target=COLUMN positif=CLASS” chooses the class column and the class that is +1.",
        ),
    )


def cluster() -> Help:
    return Help(
        Section.TEACHING,
        pick("Mean Shift untuk data apa saja", "Mean Shift on any data"),
        pick(
            "Memakai semua kolom angka. “standar” menyamakan skalanya; “acak”, “mulai”, “bandwidth”, "
            "dan “kurva” "
            "sama seperti di /jurusan.",
            "Uses every numeric column. “standar” puts them on one scale; “acak”, “mulai”, "
            "“bandwidth” and “kurva” "
            "are as in /majors.",
        ),
    )


def classroom() -> Help:
    return Help(
        Section.CLASS,
        pick("Kumpulkan nilai lewat chat pribadi", "Collect marks in private"),
        pick(
            "Di grup, admin mendapat tautan untuk siswa. Di chat pribadi: pindah kelas, "
            "dan bagi admin “status”, "
            "“tutup”, “buka”, “kode”, “umumkan”, dan “cabut”.",
            "In a group, an admin gets a link for pupils. In private: switch class and, for admins, "
            "“status”, "
            "“tutup”, “buka”, “kode”, “umumkan” and “cabut”.",
        ),
    )


def my_marks() -> Help:
    return Help(
        Section.CLASS,
        pick("Kirim nilai atau minat Anda", "Send your marks or interest"),
        pick(
            "Di chat pribadi, setelah membuka tautan kelas: “/nilai_saya 80 70 65”, “/nilai_saya minat=IPA”, "
            "atau “/nilai_saya kode=KODE” dari guru.",
            "In private, after opening the class link: “/my_marks 80 70 65”, “/my_marks minat=IPA”, "
            "or “/my_marks kode=CODE” from your teacher.",
        ),
    )


def my_result() -> Help:
    return Help(Section.CLASS, pick("Lihat nilai dan jurusan Anda", "See your marks and your major"))
