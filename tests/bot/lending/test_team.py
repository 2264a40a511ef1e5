"""Officers send in applicants and see only their own; admins decide."""

import re

from bot.features import COMMANDS
from bot.reading.dates import today
from tests.bank import RISKY, SAFE, Bank
from tests.support import csv_bytes, readable

OTHERS = re.compile(r"Rahasia|Debitur \d|01\.\d{5}")


async def test_no_command_or_button_shows_an_officer_anothers_row(office):
    await office.cici(f"/tambah_pelanggan Rahasia Satu{SAFE}")
    number = re.search(r"#\d+", office.cici.last.text)[0]
    own = await office.dimas(f"/tambah_pelanggan Milik Sendiri{RISKY}")
    before = await office.manager.exported("pelanggan")
    pin = own.with_button("Nilai").button("Nilai")["callback_data"].partition("|")[0]
    for command in COMMANDS:
        for rest in (
            "",
            number,
            "#1",
            "Satu",
            "status=macet",
            "pelanggan",
            f"memo {number}",
            f"{number} Umur=30",
        ):
            if command.name not in ("bahasa", "tambah_pelanggan", "hapus_data"):
                await office.dimas.forge(own[0], f"{pin}|/{command.name} {rest}".strip())
    await office.dimas.upload("x.csv", csv_bytes([["nama", "Umur"], ["A", 30]]))
    assert not [sent.text for sent in office.dimas.chat.log if OTHERS.search(readable(sent))]
    assert await office.manager.exported("pelanggan") == before
    assert "Milik Sendiri" in await office.dimas("/pelanggan")
    assert "tertutup" in await office.in_group("/antrean")


async def test_an_officer_corrects_an_open_case_and_decides_nothing(office):
    dimas, manager = office.dimas, office.manager
    for line in (f"Ani{SAFE}; diterima", f"Ani{SAFE}; lancar", f"Ani{SAFE}; rekening=01.00001"):
        assert "tersimpan" not in await dimas(f"/tambah_pelanggan {line}")
    await dimas(f"/tambah_pelanggan Ani{SAFE}")
    assert not [label for label in (await dimas.press("Nilai Ani")).labels if "Catat" in label]
    for change in (
        "keputusan=diterima",
        "hasil=diterima",
        "hasil=lancar",
        "tanggal_pinjaman=1/1/2026",
        "pengaju=Cici",
    ):
        assert "tersimpan" not in await dimas(f"/ubah Ani {change}")
    assert "Umur: 54" in await dimas("/ubah Ani Umur=54")
    await manager("/ubah Ani keputusan=diterima")
    for command in ("/ubah Ani Plafon=90jt", "/hapus Ani"):
        assert "sudah diputuskan" in await dimas(command)
    await manager("/urungkan")
    assert "dibatalkan" in dimas.chat.log[-1].text
    assert "Ani" in await dimas("/hapus Ani")
    assert "Tidak ada pengajuan" in await manager("/antrean")


async def test_the_form_takes_an_officer_through_the_criteria(office):
    await office.dimas("/tambah_pelanggan")
    for answer in f"Ani{SAFE}".split("; "):
        await office.dimas(answer)
    assert "Ani" in await office.manager("/antrean")
    assert "petugas: Dimas" in office.manager.last


async def test_access_ends_with_the_link_or_the_membership(office):
    for officer in (office.dimas, office.cici):
        await officer(f"/tambah_pelanggan Ani{SAFE}")
    assert "Cici (1), Dimas (1)" in await office.manager("/tim status")
    office.group.members.remove(office.cici.person)
    assert "bukan anggota grup tim" in await office.cici("/pelanggan")
    await office.manager("/tim cabut")
    assert "sudah dicabut" in await office.dimas("/pelanggan")
    assert "tidak berlaku" in await office.dimas(office.link)
    await office.dimas((await office.in_group("/tim")).link())
    assert "Ani" in await office.dimas("/pelanggan")


async def test_a_manager_who_becomes_an_officer_loses_what_they_imported(office):
    office.group.admins = {office.cici.person}
    assert not OTHERS.search((await office.manager("/pelanggan")).text)


async def test_only_admins_are_warned_of_an_earlier_bad_loan(office):
    bad = next(row for row in await office.manager.exported("pelanggan") if row["hasil"] == "Macet")
    await office.manager(f"/ubah #{bad['no']} nama=Joko Lama tanggal_pinjaman=-")
    for age in (int(bad["Umur"]) + 2, int(bad["Umur"]) + 20):
        await office.dimas(f"/tambah_pelanggan Joko Lama{SAFE.replace('55', str(age))}")
        assert "Mungkin" not in await office.dimas.press("Nilai")
    assert (await office.manager("/antrean")).text.count(f"Mungkin orang yang sama dengan #{bad['no']}") == 1
    number = office.manager.last.labels[0].split()[1]
    await office.manager(f"/ubah {number} keputusan=ditolak alasan=-")
    assert "Mungkin" in await office.manager(f"/nilai_kredit {number}")
    assert "Mungkin" not in await office.dimas(f"/nilai_kredit {number}")


async def test_erasure_takes_a_name_off_every_version_and_then_everything(office, bot):
    await office.dimas(f"/tambah_pelanggan Ani{RISKY}")
    office.group.admins.add(office.dimas.person)
    await office.dimas("/ubah Ani keputusan=diterima alasan=Kenalan lama")
    await office.dimas("/kunci kredit")
    await office.dimas("/ubah Ani Umur=23")
    office.group.admins.remove(office.dimas.person)
    await office.dimas("/hapus_data")
    await office.dimas.press("Ya")
    stored = [await bot.sql(f"SELECT * FROM {table}") for table in ("changes", "members", "results")]
    assert "Dimas" not in str(
        [*stored[:2], await bot.sql("SELECT notes FROM rows"), await bot.sql("SELECT user_name FROM results")]
    )
    assert "Kenalan lama" in await office.manager("/nilai_kredit Ani")
    await office.manager("/hapus_data")
    await office.manager.press("Ya")
    assert not [
        row for table in ("rows", "results", "changes") for row in await bot.sql(f"SELECT * FROM {table}")
    ]


async def test_in_an_open_group_a_member_no_longer_approves_their_own_case(bot):
    manager, member = bot.telegram.person(), bot.telegram.person()
    group = bot.telegram.group([manager], [member])
    admin, officer = bot.talk(manager, group), bot.talk(member, group)
    await admin.upload(*Bank(0, a_month=10).list_at(0), reply_to=(await admin("/impor"))[-1])
    await admin.press("Simpan")
    await admin("/dataset buka")
    await admin.press("Ya, buka")
    await officer(f"/tambah_pelanggan Ani{SAFE}")
    for change in ("keputusan=diterima", "hasil=diterima"):
        assert "Hanya admin" in await officer(f"/ubah Ani {change}")


async def test_a_button_does_not_decide_on_values_that_have_changed(office):
    await office.dimas(f"/tambah_pelanggan Ani{SAFE.replace('14jt', '50jt')}")
    shown = [await office.manager(command) for command in ("/nilai_kredit Ani", "/pelanggan Ani")]
    await office.dimas("/ubah Ani plafon=80jt")
    for old in shown:
        assert "belum dicatat" in await office.manager.press("Catat: diterima", old)
    await office.manager("/pelanggan Ani")
    assert "diterima oleh Ratna" in await office.manager.press("Catat: diterima")


async def test_an_admin_on_another_dataset_is_shown_the_way_to_the_queue(office):
    await office.dimas(f"/tambah_pelanggan Ani{SAFE}")
    await office.manager("/dataset baru pelanggan lain")
    assert "masuk ke dataset utama" in await office.manager("/antrean")
    assert "Ani" in await office.manager.press("utama")


async def test_an_officers_first_row_does_not_set_the_unit_of_a_full_column(office):
    assert "tersimpan di" not in await office.dimas(f"/tambah_pelanggan Ani{SAFE.replace('24', '2 tahun')}")
    assert "tahun" not in await office.manager("/kriteria")


async def test_a_typed_birth_date_is_stored_as_an_age(office, bot):
    born = f"01/01/{today().year - 40}"
    assert "Umur 40" in await office.dimas(f"/tambah_pelanggan Ani{SAFE.replace('55', born)}")
    assert "Umur: 39" in await office.dimas(f"/ubah Ani umur=1 Januari {today().year - 39}")
