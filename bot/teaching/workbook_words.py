"""The workbooks of formulas."""

from bot.ui import pick


def cell(name: str) -> str:
    """A heading inside a workbook of formulas."""
    return pick(
        *{
            "name": ("nama", "name"),
            "criterion": ("kriteria", "criterion"),
            "group": ("kelompok", "group"),
            "from": ("dari", "from"),
            "below": ("kurang dari", "below"),
            "raw": ("galat mentah", "raw error"),
            "weight": ("bobot awal", "starting weight"),
            "rules": ("Aturan", "Rules"),
            "rule": ("aturan", "rule"),
            "cover": ("Cakupan", "Cover"),
            "errors": ("Galat", "Errors"),
            "rounds": ("Putaran", "Rounds"),
            "round": ("putaran", "round"),
            "weights": ("Bobot", "Weights"),
            "votes": ("Suara", "Votes"),
            "vote": ("suara", "vote"),
            "verdict": ("keputusan", "verdict"),
            "order": ("urutan mulai", "start order"),
            "steps": ("Langkah", "Steps"),
            "step": ("langkah", "step"),
            "walks": ("Perjalanan", "Walks"),
            "walk": ("perjalanan", "walk"),
            "start": ("baris awal", "starting row"),
            "running": ("berjalan", "running"),
            "members": ("anggota", "members"),
            "new": ("baru", "new"),
            "moved": ("pergeseran", "shift"),
            "distance": ("jarak", "distance"),
            "end": ("akhir", "end"),
            "centre": ("pusat", "centre"),
            "near": ("dekat", "near"),
            "waiting": ("belum dikunjungi", "not visited"),
            "clusters": ("Kelompok", "Clusters"),
            "cluster": ("kelompok", "cluster"),
            "sum": ("jumlah", "sum"),
            "result": ("Hasil", "Result"),
            "major": ("jurusan", "major"),
            "square": ("kuadrat jarak", "squared distance"),
            "squares": ("jumlah kuadrat", "sum of squares"),
            "reach": ("batas anggota", "members lie within"),
            "check": ("pemeriksaan", "check"),
            "complete": ("lengkap", "complete"),
            "incomplete": (
                "Perubahan ini perlu lebih banyak langkah: ubah datanya di chat, lalu unduh lagi",
                "This change needs more steps: change the data in the chat, and download again",
            ),
        }[name]
    )


def of_boosting(sheet: str) -> tuple[str, list[str]]:
    """A sheet's title, and what is said under its table."""
    title, *notes = pick(
        *{
            "data": (
                [
                    "AdaBoost 1: data",
                    "Sel kuning boleh diubah, dan semua lembar lain ikut dihitung ulang. y adalah +1 atau "
                    "−1; baris tanpa y hanya diberi suara.",
                    "Mengubah nilai yang sama di chat memberi jawaban yang sama, dengan tiga pengecualian. "
                    "Bobot awal hanya ada di sini. Kategori baru tidak mendapat aturan di sini. "
                    "Batas kelompok di lembar Aturan tetap, sedangkan chat menghitung ulang kuartilnya "
                    "jika batasnya belum diatur lewat /kriteria.",
                ],
                [
                    "AdaBoost 1: data",
                    "Yellow cells may be changed, and every other sheet follows. y is +1 or −1; a row with "
                    "no y only gets a vote.",
                    "The same change in the chat gives the same answer, with three exceptions. Starting "
                    "weights exist only here. A new category gets no rule here. "
                    "The bounds in Rules stay, while the chat works out new quartiles unless they were set "
                    "with /criteria.",
                ],
            ),
            "rules": (
                [
                    "AdaBoost 2: aturan",
                    "Tiap kelompok menjadi satu aturan, dan h adalah mayoritasnya. Kelompok yang seri atau "
                    "kosong mendapat h = 0 dan tidak dipakai. Batas yang kuning boleh diubah; ubah juga "
                    "batas kelompok di sebelahnya.",
                ],
                [
                    "AdaBoost 2: rules",
                    "Each group makes one rule, and h is its majority. A tied or empty group has h = 0 and "
                    "is not used. Yellow bounds may be changed; change the next group's too.",
                ],
            ),
            "cover": (
                [
                    "AdaBoost 3: cakupan",
                    "Isinya h jika aturan itu mencakup barisnya, dan 0 jika tidak. Sel bertanda adalah "
                    "tebakan yang salah. Baris terbawah memuat α tiap aturan.",
                ],
                [
                    "AdaBoost 3: cover",
                    "A cell is h if the rule covers the row, and else 0. Marked cells are wrong guesses. "
                    "The last line holds each rule's α.",
                ],
            ),
            "errors": (
                [
                    "AdaBoost 4: galat",
                    "ε = jumlah bobot baris yang tercakup dan salah ditebak. Yang terkecil diberi tanda; "
                    "jika seri, dipilih yang teratas. Aturan yang sudah terpakai dikosongkan.",
                ],
                [
                    "AdaBoost 4: errors",
                    "ε = the weight of the rows that a rule covers and gets wrong. The lowest is marked; "
                    "on a tie the first is taken. A used rule is left blank.",
                ],
            ),
            "rounds": (
                [
                    "AdaBoost 5: putaran",
                    "α = ½ ln((1 − ε)/ε), dengan ε paling kecil 0,000001. Z adalah jumlah bobot sebelum "
                    "dibagi. Putaran berhenti jika aturannya habis atau ε = 0,5.",
                ],
                [
                    "AdaBoost 5: rounds",
                    "α = ½ ln((1 − ε)/ε), with ε at least 0.000001. Z is the weights' sum before they are "
                    "divided. The rounds end when no rule is left, or ε = 0.5.",
                ],
            ),
            "weights": (
                [
                    "AdaBoost 6: bobot",
                    "Bobot baru = bobot lama × exp(−α·y·h) / Z. Baris yang salah ditebak "
                    "menjadi lebih berat.",
                ],
                [
                    "AdaBoost 6: weights",
                    "New weight = old weight × exp(−α·y·h) / Z. A row that was guessed "
                    "wrongly grows heavier.",
                ],
            ),
            "votes": (
                [
                    "AdaBoost 7: suara",
                    "Suara = Σ α·h dari aturan yang mencakup baris itu. Di atas 0 berarti +1, "
                    "dan di bawah 0 berarti −1.",
                ],
                [
                    "AdaBoost 7: votes",
                    "Vote = Σ α·h over the rules that cover the row. Above 0 is +1, and below 0 is −1.",
                ],
            ),
        }[sheet]
    )
    return title, notes


def of_mean_shift(sheet: str) -> tuple[str, list[str]]:
    title, *notes = pick(
        *{
            "data": (
                [
                    "Mean Shift 1: data",
                    "Sel kuning boleh diubah, dan semua lembar lain ikut dihitung ulang. Tiap perjalanan "
                    "mulai dari baris dengan urutan terkecil yang belum dikunjungi.",
                    "Di sini urutan mulainya tetap, sedangkan chat mencoba banyak urutan lalu mengambil "
                    "yang terpadat. Karena itu, setelah nilai diubah, hasil keduanya bisa berbeda. "
                    "Agar sama, ubah nilainya di chat juga, lalu kirim perintah di lembar Hasil.",
                ],
                [
                    "Mean Shift 1: data",
                    "Yellow cells may be changed, and every other sheet follows. Each walk starts at the "
                    "row with the lowest order that has not been visited.",
                    "Here the start order stays, while the chat tries many and keeps the tightest. So "
                    "after a change the two may differ. "
                    "To get the same, make the change in the chat too, and send the command in Result.",
                ],
            ),
            "settings": (
                [
                    "Mean Shift 2: bandwidth",
                    "Menurut buku, b = (tertinggi − terendah) / banyak kolom, dan epsilon = b / 1000. "
                    "Anggota adalah baris yang jaraknya kurang dari b.",
                ],
                [
                    "Mean Shift 2: bandwidth",
                    "By the book, b = (highest − lowest) / number of columns, and epsilon = b / 1000. "
                    "Members are the rows closer than b.",
                ],
            ),
            "steps": (
                [
                    "Mean Shift 3: langkah",
                    "Satu baris adalah satu langkah. Kolom # berisi jarak tiap baris data ke mean; yang "
                    "bertanda adalah anggota. Mean baru adalah rata-rata para anggota. "
                    "Perjalanan berakhir jika pergeserannya kurang dari epsilon. Baris kosong adalah "
                    "cadangan untuk perubahan data.",
                ],
                [
                    "Mean Shift 3: steps",
                    "A line is a step. The # columns hold each row's distance to the mean; marked ones are "
                    "members. The new mean is the members' average. "
                    "A walk ends when it shifts less than epsilon. Blank lines are spare, "
                    "for changes to the data.",
                ],
            ),
            "walks": (
                [
                    "Mean Shift 4: perjalanan",
                    "Jika akhir perjalanan berjarak kurang dari b/2 dari pusat yang sudah ada, keduanya "
                    "digabung di titik tengahnya. Jika tidak, terbentuk kelompok baru.",
                ],
                [
                    "Mean Shift 4: walks",
                    "A walk that ends closer than b/2 to an earlier centre merges with it, at their "
                    "midpoint. Otherwise it forms a new cluster.",
                ],
            ),
            "clusters": (
                [
                    "Mean Shift 5: suara dan kelompok",
                    "Kolom # berisi suara: berapa kali baris itu menjadi anggota. Ia masuk ke kelompok "
                    "dengan suara terbanyak, yang diberi tanda. Kelompok berisi satu baris adalah NOISE. "
                    "Untuk siswa, tiap kelompok lain mengambil jurusan dengan jumlah "
                    "tertinggi yang belum diambil.",
                ],
                [
                    "Mean Shift 5: votes and clusters",
                    "The # columns hold votes: how often that row was a member. It joins the cluster with "
                    "most, which is marked. A cluster of one is NOISE. "
                    "For pupils, each other cluster takes the major with its highest sum that is still free.",
                ],
            ),
            "result": (
                [
                    "Mean Shift 6: hasil",
                    "Kuadrat jarak diukur ke rata-rata kelompoknya. Perintah yang memberi hasil ini di chat:",
                ],
                [
                    "Mean Shift 6: result",
                    "The squared distance is to the cluster's average. The command that gives "
                    "this result in the chat:",
                ],
            ),
        }[sheet]
    )
    return title, notes
