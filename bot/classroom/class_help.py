"""The help of a class's commands."""

from bot.ui import Help, Words

_SECTION = Words("Kelas di grup", "A class in a group")
classroom = Help(
    _SECTION,
    Words("Kumpulkan nilai lewat chat pribadi", "Collect marks in private"),
    Words(
        "Di grup, admin mendapat tautan untuk siswa. Di chat pribadi: pindah kelas, dan bagi admin “status”, "
        "“tutup”, “buka”, “kode”, “umumkan”, dan “cabut”.",
        "In a group, an admin gets a link for pupils. In private: switch class and, for admins, “status”, "
        "“close”, “open”, “codes”, “publish” and “revoke”.",
    ),
)
my_marks = Help(
    _SECTION,
    Words("Kirim nilai atau minat Anda", "Send your marks or interest"),
    Words(
        "Di chat pribadi, setelah membuka tautan kelas: “/nilai_saya 80 70 65”, “/nilai_saya minat=IPA”, "
        "atau “/nilai_saya kode=KODE” dari guru.",
        "In private, after opening the class link: “/my_marks 80 70 65”, “/my_marks minat=IPA”, "
        "or “/my_marks kode=CODE” from your teacher.",
    ),
)
my_result = Help(_SECTION, Words("Lihat nilai dan jurusan Anda", "See your marks and your major"))
