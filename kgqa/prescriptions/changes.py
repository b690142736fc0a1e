"""上方去…加…: the whole prescription that a change to the one before it gives."""

from dataclasses import replace

from kgqa.prescriptions.doses import Dose
from kgqa.prescriptions.herbs import processed_form
from kgqa.prescriptions.model import Herb, Prescription


def apply_changes(previous: Prescription, change: Prescription) -> Prescription:
    """Both must point into one text. A change that does not fit the earlier list is unread."""
    herbs = list(previous.herbs)
    unread = list(change.unread)
    for herb in change.removed:
        if (listed := _same_herb(herbs, herb)) is None:
            unread.append((herb.start, herb.end))
        else:
            herbs.remove(listed)
    for first, second in change.swaps:
        leaving = [(old, new) for name, new in ((first, second), (second, first)) if (old := _same_herb(herbs, name))]
        if not leaving or (len(leaving) == 2 and leaving[0][0] is not leaving[1][0]):
            unread.append((first.start, second.end))
            continue
        old, new = next((pair for pair in leaving if _form(pair[0]) != _form(pair[1])), leaving[0])
        herbs[herbs.index(old)] = new if new.amount or new is second else replace(new, dose=second.dose)
    for herb in change.herbs:
        listed = _same_herb(herbs, herb)
        if listed is None or (herb in change.added and _form(listed) != _form(herb) and herb.notes):
            herbs.append(herb)
        elif herb in change.added and herb.amount:
            # 加黄芪10g, with 黄芪 in the list already, may mean 10 g more or 10 g in all.
            herbs[herbs.index(listed)] = replace(listed, dose=Dose())
            unread.append((herb.start, herb.end))
        elif herb.amount:
            herbs[herbs.index(listed)] = replace(herb, notes=herb.notes or listed.notes)
    return Prescription(herbs, formulas=change.formulas, unread=sorted(unread), partial=previous.partial)


def _form(herb: Herb) -> str:
    return processed_form(herb.name, herb.preparation)


def _same_herb(herbs: list[Herb], wanted: Herb) -> Herb | None:
    same = [herb for herb in herbs if herb.name == wanted.name]
    return next((herb for herb in same if _form(herb) == _form(wanted)), same[0] if same else None)
