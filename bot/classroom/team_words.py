"""A lender's team: officers who send applicants in private, and admins who decide."""

from collections.abc import Sequence

from bot.ui import Words, bold, code, listed, naming, number, pick

only_in_a_group = Words(
    "Tim dibentuk di grup kantor: tambahkan saya ke grup itu, lalu admin mengirim /tim di sana.",
    "A team is made in the office's group: add me to it, and have an admin send /team there.",
)
no_link_yet = Words(
    "Belum ada tautan tim. Minta admin mengirim /tim.",
    "There is no team link yet. Ask an admin to send /team.",
)
revoked = Words(
    "Tautan dicabut: petugas tidak bisa lagi mengajukan atau melihat apa pun. Kirim "
    "/tim di grup untuk tautan baru.",
    "The link is revoked: officers can no longer send in or see anything. Send "
    "/team in the group for a new one.",
)
no_officers = Words("Belum ada petugas yang membuka tautannya.", "No officer has opened the link yet.")
officers_title = Words("Petugas (jumlah pengajuan)", "Officers (applications)")
your_teams = Words("Tim Anda (▶ sedang dipakai):", "Your teams (▶ in use):")
left = Words(
    "Sekarang Anda memakai data Anda sendiri. Kembali ke tim lewat /tim.",
    "You are now on your own data. Go back to a team with /team.",
)
team_button = Words("Petugas", "Officers")
what_is_erased = Words(
    "Yang dihapus: tautan Anda ke tim ini, dan nama Anda pada pengajuan, keputusan, dan riwayat.",
    "That is your link to this team, and your name on applications, decisions and the history.",
)
lender_keeps = Words(
    "Data pemohon dan keputusannya milik kantor, dan tetap tersimpan.",
    "The applicants and their decisions are the lender's, and stay.",
)
welcome = naming(
    code,
    "Anda masuk sebagai petugas. Ajukan pemohon di sini, misalnya:\n{}\nAdmin yang "
    "memutuskan, dan Anda dikabari. "
    "Anda hanya melihat pengajuan Anda sendiri.",
    "You are here as an officer. Send in applicants like this:\n{}\nAn admin decides, and you are told. "
    "You see only your own applications.",
)


def invitation(dataset: str, link: str) -> str:
    return pick(
        f"🏦 {bold(dataset)}\nBuka tautan ini di chat pribadi. Petugas mengajukan pemohon "
        f"dan hanya melihat pengajuannya "
        f"sendiri; admin grup mengirim daftar pinjaman dan memutuskan lewat /antrean. Isi dataset tidak "
        f"tampil di grup.\n{link}",
        f"🏦 {bold(dataset)}\nOpen this link in private. Officers send in applicants "
        f"and see only their own; the "
        f"group's admins send the loan lists and decide with /queue. The dataset is "
        f"not shown in the group.\n{link}",
    )


def officers(counts: Sequence[tuple[str, int]]) -> str:
    return listed([f"{name} ({number(count)})" for name, count in counts], 100)
