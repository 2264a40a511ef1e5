"""Applicants' verdicts with their reasons, by the scorecard or by the book."""

from abc import ABC, abstractmethod

import numpy as np

from bot.credit import credit_words as say
from bot.credit.evaluation_words import copies
from bot.credit.gates import gate_text
from bot.credit.predicting import predicting
from bot.credit.spans import by_name, in_a_sentence, span_text, verdict_word
from bot.reading.dates import today
from bot.ui import MISSING, amount, bold, fixed, lines, number, table, title
from core.credit import adaboost, judgement, learning
from core.credit.book import is_application
from core.credit.borrowers import BadBorrowers
from core.credit.evaluation import Worth
from core.credit.judgement import Judgement
from core.credit.learning import Learned, Running
from core.credit.points import chance_of
from core.credit.predicting import Cases, PredictingSchema
from core.credit.scorecard import UNSEEN
from core.data import Column, Exclusion, Floats, Ints


class Decisions(ABC):
    """`index` is always an applicant's place in `applicants`."""

    verdicts: Ints
    # The points or the vote, and the chance of the good outcome (NaN by the book).
    scores: Floats | Ints
    chances: Floats

    def __init__(self, applicants: Cases) -> None:
        self.applicants = applicants
        self.schema = applicants.schema
        self.columns = by_name(self.schema)
        self.wording = predicting(self.schema).wording

    @abstractmethod
    def score_text(self, index: int) -> str: ...

    @abstractmethod
    def reasons(self, index: int, most: int) -> list[str]: ...

    @abstractmethod
    def breakdown(self, index: int) -> str:
        """A table that adds up to the score."""

    @abstractmethod
    def footer(self) -> str: ...

    def cautions(self, index: int) -> list[str]:
        found = []
        for gate in self.schema.gates:
            column = self.schema.at(gate.slot)
            value = self.applicants.row(index).value(column)
            if np.isnan(value):
                found.append(say.gate_unchecked(gate_text(self.schema, gate)))
            elif gate.breaks(np.array(value)):
                found.append(say.gate_broken(gate_text(self.schema, gate), amount(column, value)))
            elif gate.unchecked(np.array(value)):
                found.append(say.gate_is_older(gate_text(self.schema, gate), amount(column, value)))
        return found

    def entry(self, index: int, reasons: int, *, as_advice: bool = False) -> str:
        verdict = int(self.verdicts[index])
        name = title(self.applicants.row(index)) or say.unstored()
        word = bold(verdict_word(self.schema, verdict))
        word = say.advised(word) if as_advice else word
        headline = f"{self.wording.signs[verdict]} {name}: {word} ({self.score_text(index)})"
        details = [*(f"⚠️ {caution}" for caution in self.cautions(index)), *self.reasons(index, reasons)]
        return lines(headline, *(f"   {detail}" for detail in details))

    def counts(self) -> str:
        counts = {verdict: int((self.verdicts == verdict).sum()) for verdict in self.wording.signs}
        named = {
            f"{sign} {verdict_word(self.schema, at)}": counts[at] for at, sign in self.wording.signs.items()
        }
        return lines(*(f"{name}: {number(count)}" for name, count in named.items() if count))


class ScorecardDecisions(Decisions):
    def __init__(self, learned: Learned, applicants: Cases, earlier: BadBorrowers | None = None) -> None:
        super().__init__(applicants)
        self.learned, self._earlier = learned, earlier
        self.judgement = Judgement(learned.card, applicants)
        self.verdicts, self.scores = self.judgement.verdicts, self.judgement.points
        self.chances = chance_of(self.scores)
        self._values = [applicants.column(self.columns[each.name]) for each in learned.card.criteria]
        self._evidence: dict[tuple[int, int], str] = {}

    def score_text(self, index: int) -> str:
        of_what = in_a_sentence(self.schema)[0] if self.schema.lends else ""
        if not self.verdicts[index] and self.schema.lends:
            return say.chance(of_what, *chance_of([end[index] for end in self.judgement.reach]))
        turned = self.wording.names_outcomes and self.verdicts[index] < 0
        return say.chance(of_what, 1 - self.chances[index] if turned else self.chances[index])

    def fact(self, index: int, place: int) -> str:
        """'skor 6,05', for the criterion at `place` on the card."""
        column = self.columns[self.learned.card.criteria[place].name]
        value = amount(column, self._values[place][index])
        return f"{column.name} {say.missing() if value == MISSING else value}"

    def reasons(self, index: int, most: int) -> list[str]:
        parts = self.judgement.parts[index].tolist()
        # What is not known is no reason in anyone's favour.
        doubted = [place for place in self._unknown(index) if parts[place] > 0]
        places = [at for at in self.judgement.reasons[index].tolist() if parts[at] and at not in doubted]
        # With room for several, the strongest one on the other side is among them.
        if len(places) > most > 3 and parts[places[-1]] * parts[places[0]] < 0:
            places[most - 1] = places[-1]
        return [
            f"{'+' if parts[place] > 0 else '−'} "
            f"{self.fact(index, place)}{self._behind(place, int(self.judgement.lines[index, place]))}"
            for place in places[:most]
        ]

    def to_fill_in(self, index: int) -> list[str]:
        """The blank columns that the verdict hangs on. For a ratio, those that it is made of."""
        blank = [
            self.columns[self.learned.card.criteria[place].name]
            for place in self._unknown(index)
            if np.isnan(self._values[place][index])
        ]
        values, names = self.applicants.values[index], []
        for column in blank:
            parts = column.ratio or (column.slot,)
            # With both its parts given, a ratio is blank because it divides by 0.
            names += [
                self.schema.at(at).name for at in [at for at in parts if np.isnan(values[at])] or parts[1:]
            ]
        return list(dict.fromkeys(names))

    def cautions(self, index: int) -> list[str]:
        found, judgement = super().cautions(index), self.judgement
        if self._earlier and is_application(row := self.applicants.row(index)):
            like = self._earlier.like(self.schema, row, today())
            found += (
                [say.like_bad_borrower([f"#{each.number}" for each in like], in_a_sentence(self.schema)[1])]
                if like
                else []
            )
        if unknown := self._unknown(index):
            strange = [self.fact(index, at) for at in unknown if not np.isnan(self._values[at][index])]
            found.append(say.hangs_on(self.to_fill_in(index), strange))
        facts = {wording: list[str]() for wording in (say.blank, say.unseen, say.rare, say.unusual)}
        for place in judgement.unusual[index].nonzero()[0].tolist():
            lineless = judgement.lines[index, place] == UNSEEN
            wording = say.rare if judgement.rare[index, place] else say.unseen if lineless else say.unusual
            if not np.isnan(self._values[place][index]):
                facts[wording].append(self.fact(index, place))
            elif place not in unknown:
                facts[say.blank].append(self.learned.card.criteria[place].name)
        causes = [say.close_case()] if judgement.close[index] else []
        causes += [wording(each) for wording, each in facts.items() if each]
        return found + ([say.review(causes)] if causes else [])

    def counts(self) -> str:
        flagged = int((self.judgement.close | self.judgement.unusual.any(axis=1)).sum())
        held = int((self.judgement.hangs_on_unknowns & (self.verdicts == 0)).sum())
        return lines(
            super().counts(),
            f"⚠️ {say.to_fill_in(held)}" if held else "",
            f"⚠️ {say.to_review(flagged)}" if flagged else "",
        )

    def _unknown(self, index: int) -> list[int]:
        """The places on the card of the unknown values, if the verdict hangs on them."""
        hangs = self.judgement.hangs_on_unknowns[index]
        return np.flatnonzero(self.judgement.unknown[index]).tolist() if hangs else []

    def breakdown(self, index: int) -> str:
        parts, passing = self.judgement.parts[index], self.judgement.passing
        return table(
            [
                [say.base_points(), str(self.learned.card.base)],
                *(
                    [self.fact(index, place), number(parts[place], signed=True)]
                    for place in self.judgement.reasons[index]
                    if parts[place]
                ),
                [say.total_points(), str(self.scores[index])],
                *([[say.passing_points(), str(passing)]] if passing is not None else []),
            ]
        )

    def footer(self) -> str:
        card = self.learned.card
        return lines(
            basis_text(self.schema, self.learned),
            copies(self.learned.copied),
            say.nothing_separates() if not card.criteria else "",
            warning(self.learned),
        )

    def _behind(self, place: int, line_at: int) -> str:
        """The range and its counts, worded once for all the applicants in it."""
        if (place, line_at) not in self._evidence:
            criterion = self.learned.card.criteria[place]
            line = criterion.lines[line_at]
            good = in_a_sentence(self.schema)[0]
            having, rates = self.wording.having(good), (line.share_good, self.learned.card.share_good)
            # Where loans count in part, the counts are nobody's.
            counts = (
                say.expected_rate(good, *rates)
                if self.learned.running and self.learned.running.young
                else say.alike(self.schema.kind, line.good, line.good + line.bad, good, having)
                + say.beside_average(*rates)
            )
            plain = line.span.missing or len(line.span.levels) == 1
            within = (
                "" if plain else f" ({span_text(self.columns[criterion.name], line.span, in_words=True)})"
            )
            self._evidence[place, line_at] = f"{within}: {counts}"
        return self._evidence[place, line_at]


class TextbookDecisions(Decisions):
    def __init__(self, model: adaboost.Model, applicants: Cases) -> None:
        super().__init__(applicants)
        self.model = model
        self.scores = learning.textbook_votes(model, applicants)
        self.chances = np.full(len(applicants), np.nan)
        self.verdicts = judgement.with_policy(np.sign(self.scores).astype(np.int64), applicants)
        features = learning.features(applicants, textbook=True)
        covers = [step.rule.group.covers(features[step.rule.criterion]) for step in model.rounds]
        self._covers = np.array(covers, dtype=bool).reshape(len(covers), len(applicants)).T
        self._terms = [
            (rule_text(self.columns, step.rule), step.alpha * step.rule.says) for step in model.rounds
        ]

    def score_text(self, index: int) -> str:
        return say.vote(fixed(self.scores[index], 6, signed=True))

    def terms(self, index: int) -> list[tuple[str, float]]:
        """Each rule that covers the applicant, with its α·h."""
        return [self._terms[place] for place in self._covers[index].nonzero()[0].tolist()]

    def reasons(self, index: int, most: int) -> list[str]:
        terms = sorted(self.terms(index), key=lambda term: -abs(term[1]))
        undecided = [] if self.scores[index] else [say.votes_cancel() if terms else say.no_rule_covers()]
        # What is shown always adds up to the vote.
        if len(terms) > most + 1:
            terms[most:] = [(say.other_rules(len(terms) - most), sum(vote for _, vote in terms[most:]))]
        return undecided + [f"{rule}: {fixed(vote, 6, signed=True)}" for rule, vote in terms]

    def breakdown(self, index: int) -> str:
        terms = [*self.terms(index), (say.total_points(), self.scores[index])]
        return table([[rule, fixed(vote, 6, signed=True)] for rule, vote in terms]) if len(terms) > 3 else ""

    def footer(self) -> str:
        used = {step.rule.criterion for step in self.model.rounds}
        protected = [
            name
            for name in self.columns
            if name in used and self.columns[name].left_out is Exclusion.PROTECTED
        ]
        basis = say.textbook_basis(self.schema.kind, self.model.rows, len(self.model.rounds))
        return lines(basis, say.textbook_uses_protected(protected) if protected else "")


def rule_text(columns: dict[str, Column], rule: adaboost.Rule) -> str:
    return f"{rule.criterion} {span_text(columns[rule.criterion], rule.group)}"


def warning(learned: Learned) -> str:
    if learned.worth is Worth.USEFUL:
        return say.thin() if learned.thin else ""
    return say.guessing() if learned.worth is Worth.GUESSING else say.too_little()


def basis_text(schema: PredictingSchema, learned: Learned) -> str:
    version = (
        say.locked_card(learned.version, learned.locked_on) if learned.version and learned.locked_on else ""
    )
    basis = say.basis(schema.kind, learned.rows, schema.cutoff_in_force)
    return lines(f"{version} {basis}".strip(), running_text(schema, learned.running))


def running_text(schema: PredictingSchema, running: Running | None) -> str:
    if running is None:
        return ""
    return say.running_loans(running, *in_a_sentence(schema)) if running.curve else say.ages_unknown()
