"""Typed text as words, numbers, options and commands."""

from bot.reading.call import Call, after_at, word
from bot.reading.headings import CONTACT, OF_ONE_LOAN, SEX_WORDS, Role, role_of, unit_of, without_unit
from bot.reading.numbers import LARGEST, Number, read_number
from bot.reading.options import KINDS, Option, Options, View, first_word, read_options
from bot.reading.words import (
    MOST_WORDS,
    any_word,
    fold,
    given_once,
    in_quotes,
    is_blank,
    is_cross,
    is_no_number,
    key,
    tidy,
    unquoted,
    unused_name,
    verbs,
    vocabulary,
)
