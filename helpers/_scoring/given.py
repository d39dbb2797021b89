"""Read predictions that were made elsewhere, in one way or else with a question."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from .._base.columns import (
    column_names,
    count_columns,
    is_numeric,
    is_whole,
    is_zero_or_one,
    numbers,
    table_of_numbers,
    values,
)
from .._base.data import Data
from .choosing import check_target, positive_class
from .scorers import Scorer
from .spelling import are_only_numbered, check_same_spelling, classes_of_columns
from .target import Target, categorical_target, distinct_classes, plain_target

Outputs = dict[str, np.ndarray]
_SURELY_CLASSES = 20  # more whole numbers than this may as well be counts
_MOST_ROUNDING = 0.1  # in the sum of a row's probabilities


class GivenPredictions:
    """The metrics that are asked for declare what these values are."""

    def __init__(self, data: Data, given: Any) -> None:
        self.data = data
        self.names = column_names(given)
        if count_columns(given) > 1:
            self.values = table_of_numbers("predictions", given, len(data))
        else:
            self.values = values("predictions", given, len(data))

    def usual_metric(self) -> str:
        y, given = self.data.y, self.values
        if y.ndim == 2:
            if not is_zero_or_one(y):
                return "r2"
            return "accuracy" if is_zero_or_one(given) else "roc_auc"
        if given.ndim == 2:
            return "roc_auc" if given.shape[1] == 2 else "accuracy"
        if not is_numeric(given):
            return "accuracy"
        if not is_whole(y):
            return "r2"
        labels = pd.unique(y)
        if not is_numeric(y):
            return "roc_auc" if len(labels) <= 2 else "accuracy"
        if not is_whole(given):
            return "roc_auc" if len(labels) <= 2 else "r2"
        return _metric_for_whole_numbers(labels, given)

    def read(self, scorers: Sequence[Scorer], pos_label: Any) -> tuple[Target, Outputs]:
        for scorer in scorers:
            check_target(scorer, self.data.y)
        of_classes = pos_label is not None or any(
            scorer.scores_classes or scorer.pos_label is not None for scorer in scorers
        )
        if self.data.y.ndim == 2:
            table = self._in_the_order_of_y()
            if of_classes:
                return self._read_several_labels(table)
            return plain_target(self.data), {"label": table}
        if self.values.ndim == 2:
            return self._read_probability_table()
        if of_classes:
            return self._read_class_column(scorers, pos_label)
        given = self.values
        if any(s.scores_numbers for s in scorers) and not is_numeric(given):
            given = numbers(
                "predictions", given, len(given)
            )  # which says what is wrong
        return plain_target(self.data), {"label": given}

    def _read_class_column(
        self, scorers: Sequence[Scorer], pos_label: Any
    ) -> tuple[Target, Outputs]:
        y, given = self.data.y, self.values
        own_labels = {scorer.pos_label for scorer in scorers} - {None}
        classes = _with_the_other_class(distinct_classes(y), own_labels | {pos_label})
        target = categorical_target(self.data, classes)
        if _are_labels(given, classes, scorers):
            check_same_spelling(y, given, classes)
            return target, {"label": given}
        if len(classes) != 2:
            raise ValueError(
                "One column of numbers can rank two classes, but y has "
                f"{len(classes)}, such as {classes[:5].tolist()}. Write each class in "
                "one way. For more classes, pass labels, or a table of probabilities "
                "with a column for each class."
            )
        # Of 0 and 1, a probability is that of 1. Of 1 and 2, it might be either's.
        candidates = own_labels | ({1} if classes[0] in (0, -1) else set())
        usual = candidates.pop() if len(candidates) == 1 else None
        positive = positive_class(
            "A probability", y, classes.tolist(), pos_label, usual
        )
        return target, _outputs_of_scores(given, classes, positive)

    def _read_probability_table(self) -> tuple[Target, Outputs]:
        table = _as_floats(self.values)
        in_y = distinct_classes(self.data.y)
        classes = classes_of_columns(self.names, in_y)
        if table.min() < 0 or not _rows_sum_to_one(table):
            raise ValueError(
                "The rows of predictions must be probabilities that sum to 1. Divide "
                "per cents by 100. For logits, apply "
                "scipy.special.softmax(predictions, axis=1) first."
            )
        labels = classes[table.argmax(axis=1)]  # a tie goes to the earlier column
        if len(classes) == 2 and classes[0] > classes[1]:
            classes, table = classes[::-1], table[:, ::-1]
        target = categorical_target(self.data, classes)
        outputs = {"probability": table, "label": labels}
        return target, outputs | _expected_value(table, classes)

    def _read_several_labels(self, table: np.ndarray) -> tuple[Target, Outputs]:
        target = categorical_target(self.data)
        if is_zero_or_one(table):
            return target, {"label": table}
        if (self.data.y.sum(axis=1) == 1).all() and _rows_sum_to_one(table):
            raise ValueError(
                "Each row of y has one 1, so it may be one class in one-hot form, or "
                "several labels. For classes, pass y.argmax(axis=1), or "
                "y.idxmax(axis=1) for a frame. For labels, pass predictions > 0.5."
            )
        if table.min() < 0 or table.max() > 1:
            return target, {"decision": table}
        return target, {"probability": table, "label": table > 0.5}

    def _in_the_order_of_y(self) -> np.ndarray:
        """Columns are matched by name if both have names, or else by position."""
        of_y = self.data.y_columns or []
        if self.values.shape != self.data.y.shape:
            raise ValueError(
                f"y has {len(of_y)} columns but predictions has {len(self.names)}. "
                "Pass one for each label or output or, for classes, y as one column."
            )
        same_names = set(map(str, of_y)) == set(map(str, self.names))
        if are_only_numbered(of_y) and not same_names:
            return self.values
        names = np.array(list(map(str, of_y)), dtype=object)
        named = classes_of_columns(self.names, names)
        return self.values[:, pd.Index(named).get_indexer(names)]


def _metric_for_whole_numbers(labels: np.ndarray, given: np.ndarray) -> str:
    if len(labels) > _SURELY_CLASSES:
        raise ValueError(
            f"y and predictions are whole numbers, with {len(labels)} values in y. "
            "They may be classes or counts. Say which, with scoring='accuracy' or "
            "scoring='r2'."
        )
    is_class = np.isin(given, labels)
    if len(labels) != 2 or is_class.all():
        return "accuracy"
    if is_class.any():
        raise ValueError(
            f"predictions has values such as {given[~is_class].min()}, which are no "
            "class of y. They may be labels with stray answers, or points that rank "
            "the rows. Say which, with scoring='accuracy' or scoring='roc_auc'."
        )
    return "roc_auc"


def _with_the_other_class(classes: np.ndarray, named: set[Any]) -> np.ndarray:
    """A test set may hold only one of two classes."""
    if len(classes) != 1:
        return classes
    if classes[0] in (0, 1):
        return np.array([0, 1]).astype(classes.dtype)
    same_type = [label for label in named if isinstance(label, type(classes.item()))]
    return np.array(sorted({classes.item(), *same_type}))


def _are_labels(
    given: np.ndarray, classes: np.ndarray, scorers: Sequence[Scorer]
) -> bool:
    if not is_numeric(given):
        return True
    if not is_whole(given):
        return False
    if not any("decision" in scorer.reads for scorer in scorers):
        return True
    return is_numeric(classes) and bool(np.isin(given, classes).all())


def _outputs_of_scores(
    given: np.ndarray, classes: np.ndarray, positive: Any
) -> Outputs:
    """From one column that ranks the positive class, and may be its probability."""
    given = _as_floats(given)
    is_second = classes[1] == positive
    outputs = {"number": given, "decision": given if is_second else -given}
    if given.min() >= 0 and given.max() <= 1:
        columns = [1 - given, given] if is_second else [given, 1 - given]
        outputs["probability"] = np.array(columns).T
        says_second = (given > 0.5) == is_second
        outputs["label"] = classes[says_second.astype(np.intp)]
        outputs |= _expected_value(outputs["probability"], classes)
    return outputs


def _expected_value(table: np.ndarray, classes: np.ndarray) -> Outputs:
    """What a metric of numbers scores. Of 0 and 1, it is the probability of 1."""
    if len(classes) != 2 or not is_numeric(classes):
        return {}
    first, second = classes.astype(float)
    return {"number": first + (second - first) * table[:, 1]}


def _as_floats(array: np.ndarray) -> np.ndarray:
    """Floats keep their precision, on which the log loss of an exact 0 depends."""
    return array if array.dtype.kind == "f" else array.astype(float)


def _rows_sum_to_one(table: np.ndarray) -> bool:
    """Each value may have been rounded to two decimals."""
    tolerance = min(0.001 + 0.005 * table.shape[1], _MOST_ROUNDING)
    return bool(np.abs(np.einsum("ij->i", table, dtype=float) - 1).max() <= tolerance)
