"""What the bot has: its kinds of data, and the command table that the menu, the help and the rights read."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.classroom import class_help, desk, joining, leaving, my_row, team
from bot.classroom.my_row import MyMarks, MyResult
from bot.credit import credit_help, cutoff, deciding
from bot.credit.calls import DecideCredit, Evaluate, Monitor, SetCutoff, ShowQueue, ShowRules
from bot.credit.customers import Customers
from bot.datasets import (
    calls,
    criteria,
    dataset_words,
    editing,
    examples,
    exporting,
    history_view,
    listing,
    managing,
    undoing,
    welcome,
)
from bot.datasets import dataset_help as data_help
from bot.datasets.calls import Lock
from bot.datasets.kinds import DESCRIBED, DataKind, register
from bot.datasets.targets import likely_kinds
from bot.datasets.typed import adding
from bot.datasets.welcome import SetLanguage, Start
from bot.engine import Context, Rank, welcome_words
from bot.engine.calls import Cancel, Erase, Import, ManageClass, ManageTeam, ShowHelp, Understand
from bot.engine.command import Command
from bot.exercises import exercise_words, practising
from bot.exercises.calls import Practise
from bot.importing import import_words, uploading
from bot.lending import locking as card_locking
from bot.lending import queue, watching
from bot.majors import finding, major_help, quotas
from bot.majors.calls import FindMajors, FormClasses, MovePupil, SetElectives, SetQuotas
from bot.school import aftermath, forming, moving, offering
from bot.school import locking as school_locking
from bot.school.pupils import PupilsKind
from bot.talking import talking_words, understanding
from bot.teaching import class_column, clusters, evaluating, rule_pages, steps, teaching_help
from bot.teaching.calls import Classify, FindClusters
from bot.teaching.general import General
from bot.ui import Button, Help, Refusal, Reply, common_words
from core.data import Kind

_CUSTOMERS, _PUPILS, _GENERAL = Customers(), PupilsKind(), General()
for _described in (_CUSTOMERS, _PUPILS, _GENERAL):
    register(_described, exporting.data_export(_described))


def _adding(described: DataKind, told: Help) -> Command[Any]:
    return Command(described.add, told, partial(adding.add, described.kind), takes_parts=True)


def _listing(described: DataKind, told: Help) -> Command[Any]:
    return Command(described.listing, told, partial(listing.list_rows, described))


async def _start(context: Context, call: Start) -> Reply:
    return await steps.read_along(context, call.text) or await joining.start(context, call)


async def _lock(context: Context, call: Lock) -> Reply:
    handlers = {Kind.CUSTOMERS: card_locking.lock, Kind.PUPILS: school_locking.lock}
    kinds = [call.result.kind] if call.result else likely_kinds(context, list(handlers))
    if len(kinds) > 1:
        results = [each for kind in kinds for each in DESCRIBED[kind].results]
        raise Refusal(
            dataset_words.which_data(),
            *(Button(each.title(), replace(call, result=each)) for each in results),
        )
    if kinds[0] not in handlers:
        raise Refusal(common_words.not_for_this(str(call.result), call.name))
    return await handlers[kinds[0]](context, call)


# In the order of `/bantuan`.
COMMANDS: list[Command[Any]] = [
    Command(Start, welcome_words.start, _start, Rank.OUTSIDER),
    Command(calls.LoadExamples, data_help.example, examples.load_examples),
    Command(ShowHelp, welcome_words.help_, understanding.show_help, Rank.OUTSIDER),
    Command(Understand, talking_words.help_, understanding.understand, Rank.OUTSIDER),
    Command(SetLanguage, welcome_words.language, welcome.choose_language, Rank.OUTSIDER),
    Command(Cancel, welcome_words.cancel, welcome.cancel, Rank.OUTSIDER),
    replace(_adding(_CUSTOMERS, credit_help.add_customer), for_officers=True),
    Command(DecideCredit, credit_help.credit, deciding.decide_credit, for_officers=True),
    Command(ShowQueue, credit_help.queue, queue.show_queue, for_officers=True),
    Command(SetCutoff, credit_help.cutoff, cutoff.set_cutoff, who_sets=Rank.ADMIN),
    replace(_listing(_CUSTOMERS, credit_help.customers), for_officers=True),
    Command(ShowRules, credit_help.rules, rule_pages.show_rules),
    Command(Evaluate, credit_help.evaluation, evaluating.evaluate),
    Command(Monitor, credit_help.monitor, watching.monitor),
    Command(ManageTeam, credit_help.team, team.manage_team, Rank.OUTSIDER),
    _adding(_PUPILS, major_help.add_pupil),
    _listing(_PUPILS, major_help.pupils),
    Command(FindMajors, major_help.majors, finding.find_majors),
    Command(SetQuotas, major_help.quota, quotas.set_quotas, who_sets=Rank.ADMIN),
    Command(SetElectives, major_help.electives, offering.set_electives, who_sets=Rank.ADMIN),
    Command(FormClasses, major_help.classes, forming.form_classes),
    Command(MovePupil, major_help.move, moving.move, Rank.ADMIN, follows=aftermath.follows),
    Command(Lock, data_help.lock, _lock, Rank.ADMIN),
    Command(calls.SetCriteria, data_help.criteria, criteria.set_criteria),
    Command(calls.ManageDatasets, data_help.datasets, managing.manage),
    Command(calls.EditRow, data_help.edit, editing.edit, for_officers=True),
    Command(calls.DeleteRows, data_help.delete, editing.delete, for_officers=True),
    Command(Erase, data_help.erase, leaving.erase, Rank.OUTSIDER),
    Command(calls.Export, data_help.export, exporting.export),
    Command(calls.Undo, data_help.undo, undoing.undo),
    Command(calls.ShowHistory, data_help.history, history_view.show_history),
    Command(Import, import_words.import_, uploading.receive, Rank.ADMIN),
    _adding(_GENERAL, teaching_help.add_row),
    Command(Classify, teaching_help.classify, class_column.classify),
    _listing(_GENERAL, teaching_help.general_rows),
    Command(FindClusters, teaching_help.cluster, clusters.find_clusters),
    Command(calls.ShowSteps, teaching_help.steps, steps.show_steps),
    Command(Practise, exercise_words.help_, practising.practise, Rank.OUTSIDER),
    Command(ManageClass, class_help.classroom, desk.manage_class, Rank.OUTSIDER),
    Command(MyMarks, class_help.my_marks, my_row.my_marks, Rank.PUPIL, private=True),
    Command(MyResult, class_help.my_result, my_row.my_result, Rank.PUPIL, private=True),
]
