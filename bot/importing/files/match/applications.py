"""Which loan came of which application, where no account number says so."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from bot.credit.loan_headings import parts_of_loan
from core.credit.borrowers import plain_name
from core.credit.loans import Part
from core.data import NAME, Table, Unit

# A lender may grant another amount or term than was asked for, and one other figure may be corrected.
_TERMS = (Part.AMOUNT, Part.TERM, Part.INSTALMENT, Part.DOWN_PAYMENT, Part.DERIVED)
_FEWEST_ALIKE, _MOSTLY_ALIKE = 2, 0.8
_MOST_NAMESAKES = 50


def paired(
    applications: Table, waiting: Sequence[int], loans: Table[Any], lent: dict[int, bool]
) -> dict[int, int]:
    """For the rows `waiting`, their loans among `lent`, which says of each whether its values may differ.

    The name must be the same, but for titles. The likest pairs go first, so namesakes find their own.
    """
    columns = loans.schema.typed
    parts = parts_of_loan(loans.schema)
    slots = [each.slot for each in columns]
    personal = np.array([parts.get(each) not in _TERMS for each in columns])
    # A birthday may fall between the two.
    slack = np.array([each.unit is Unit.AGE for each in columns]) * 1.0
    namesakes = defaultdict(list)
    for loan in lent if waiting else ():
        namesakes[plain_name(loans[NAME][loan])].append(loan)
    scored = []
    for row in waiting:
        name = plain_name(applications[NAME][row])
        for loan in namesakes[name][-_MOST_NAMESAKES:] if name else ():
            gaps = np.abs(applications.values[row, slots] - loans.values[loan, slots])
            alike, known = gaps <= slack, ~np.isnan(gaps)
            same_person = alike[personal].sum() >= max(_FEWEST_ALIKE, _MOSTLY_ALIKE * known[personal].sum())
            if (alike.sum() == known.sum() >= _FEWEST_ALIKE) or (lent[loan] and same_person):
                scored.append((-int(alike.sum()), -row, loan))
    found, taken = {}, set()
    for _, row, loan in sorted(scored):
        if -row not in found and loan not in taken:
            found[-row] = loan
            taken.add(loan)
    return found
