"""Numbers and lists as each language writes them."""

from collections.abc import Sequence

from bot.ui.language import pick

_SWAP_MARKS = str.maketrans(",.", ".,")


def fixed(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """With exactly so many decimals: 1.234,50 or 1,234.50."""
    text = f"{value:{'+' if signed and value else ''}z,.{decimals}f}".replace("-", "−")
    return pick(text.translate(_SWAP_MARKS), text)


def number(value: float, decimals: int = 2, *, signed: bool = False) -> str:
    """With at most so many decimals: 3,5 and not 3,50."""
    text = fixed(value, decimals, signed=signed)
    return text.rstrip("0").rstrip(pick(",", ".")) if decimals else text


def plain(value: float) -> str:
    """For files: a decimal point, and never with three decimals, which could be read as thousands."""
    text = repr(value).removesuffix(".0")
    return text + "0" if text[-4:-3] == "." else text


def percent(share: float, decimals: int = 0) -> str:
    return f"{number(100 * share, decimals)}%"


def money(rupiah: float) -> str:
    """Short where that loses nothing (Rp 2,5 jt), else in full."""
    for size, word in ((1e9, pick(" M", "bn")), (1e6, pick(" jt", "mn")), (1e3, pick(" rb", "k"))):
        if size <= abs(rupiah) < 1000 * size and rupiah % (size / 100) == 0:
            return f"Rp {number(rupiah / size)}{word}"
    return f"Rp {number(rupiah)}"


def counted(count: int, indonesian: str, english: str, plural: str = "") -> str:
    """'3 baris', or '1 row' and '3 rows'."""
    return f"{number(count)} {pick(indonesian, english if count == 1 else plural or english + 's')}"


def listed(items: Sequence[str], most: int = 10, between: str = ", ") -> str:
    """'A, B, C', or the first few and how many more there are."""
    shown = between.join(items[:most])
    if len(items) <= most:
        return shown
    rest = number(len(items) - most)
    return pick(f"{shown}, dan {rest} lainnya", f"{shown} and {rest} more")
