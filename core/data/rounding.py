"""Numbers that people would choose."""

import math
import sys


def roundest(above: float, up_to: float) -> float:
    """The number with the fewest digits in (above, up_to]; of several, a five, or the most central."""
    if above < 0 <= up_to:
        return 0.0
    middle = above / 2 + up_to / 2
    widest = math.floor(math.log10(max(abs(above), abs(up_to))))
    for power in range(widest, max(widest - 16, sys.float_info.min_10_exp), -1):
        for step in (5 * 10.0**power, 10.0**power):
            nearest = round(middle / step)
            for multiple in (nearest, nearest + 1, nearest - 1):
                candidate = round(multiple * step, -power)
                if above < candidate <= up_to:
                    return candidate
    return up_to


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")
