"""What the bot says when it could not do its work."""

from bot.ui import Words

apology = Words(
    "Maaf, pesan ini gagal saya proses, dan tidak ada data yang berubah. Coba kirim lagi; jika tetap gagal, "
    "beri tahu pengelola bot.",
    "Sorry, I could not process this message, and no data has changed. Try again; if it still fails, "
    "tell whoever runs the bot.",
)
not_saved = Words(
    "⚠️ Tidak tersimpan: disk server penuh atau tidak bisa ditulisi. Data lama aman. Beri tahu pengelola "
    "bot, lalu kirim ulang pesan ini.",
    "⚠️ Not saved: the server's disk is full or cannot be written. Earlier data is safe. Tell whoever runs "
    "the bot, then send this again.",
)
not_saved_yet = Words(
    "⚠️ Belum tersimpan: disk server penuh atau tidak bisa ditulisi. Pesan Anda menunggu dan akan saya "
    "proses begitu pulih, jadi jangan dikirim ulang. Beri tahu pengelola bot.",
    "⚠️ Not saved yet: the server's disk is full or cannot be written. Your message waits and I will process "
    "it once that is fixed, so don't send it again. Tell whoever runs the bot.",
)
still_erasing = Words(
    "⏳ Data sudah tidak bisa dibuka. Sisanya sedang saya bersihkan dari disk…",
    "⏳ The data can no longer be opened. I am clearing what is left from the disk…",
)
no_media = Words(
    "Grup ini melarang saya mengirim gambar atau berkas. Admin bisa mengizinkannya di pengaturan grup, "
    "atau mengambilnya di chat pribadi.",
    "This group does not let me send pictures or files. An admin can allow that in its "
    "settings, or get them in private.",
)
in_private_button = Words("Buka di chat pribadi", "Open in private")
withheld = Words(
    "🔒 Jawaban ini tidak jadi dikirim karena hak akses ke datanya sudah berubah.",
    "🔒 This answer was withheld, because access to its data has changed.",
)
undeliverable = Words(
    "Maaf, Telegram menolak jawaban saya. Perintah Anda sendiri sudah dijalankan.",
    "Sorry, Telegram refused my answer. Your command itself was carried out.",
)


def not_allowed(user_id: int) -> str:
    return (
        f"Bot ini hanya untuk pengguna tertentu. Minta pengelolanya menambahkan ID Anda: {user_id}\n"
        f"This bot is private. Ask whoever runs it to add your id: {user_id}"
    )


answered_above = Words("Jawabannya ada di atas ☝️", "The answer is just above ☝️")
