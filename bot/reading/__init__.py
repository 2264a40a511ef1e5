"""Typed text as words, numbers, options and commands."""

from bot.reading.call import Call, after_at, word
from bot.reading.headings import (
    ADDRESS,
    ADDRESS_PARTS,
    ASKS_A_MAJOR,
    ASKS_A_WISH,
    CONTACT,
    OF_ONE_LOAN,
    RELATIVES,
    REMARKS,
    RESERVE,
    SEX_WORDS,
    TIMESTAMP,
    Role,
    role_of,
    unit_of,
    without_unit,
)
from bot.reading.numbers import LARGEST, Number, read_number
from bot.reading.options import KINDS, NEW_SEED, Option, Options, View, first_word, read_options
from bot.reading.words import (
    AGREEING,
    MOST_WORDS,
    REMOVING,
    UNWRITTEN_GAP,
    any_word,
    fold,
    given_once,
    heading_key,
    in_quotes,
    is_blank,
    is_cross,
    is_error,
    is_no_number,
    key,
    shielded,
    stands_for_nothing,
    tidy,
    unquoted,
    unspaced,
    unused_name,
    verbs,
    vocabulary,
    yes_or_no,
)
