"""Metrics that are the mean of a score, or negated loss, for each row."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from scipy.special import xlogy

from .._base.messages import plural
from .._base.partition import Partition, weighted
from .blocks import Blocks
from .metric import LOSS, SHARE, Metric
from .predictions import Predictions

NUMBERS = ("number", "label")  # a given probability, rather than its likelier class


@dataclass(frozen=True, kw_only=True)
class RowMean(Metric):
    score_rows: Callable[[Predictions], np.ndarray]
    is_two_valued: bool = False  # every row scores one of the two bounds

    @property
    def is_right_or_wrong(self) -> bool:
        return self.is_two_valued and self.bounds == SHARE

    def row_scores(self, predictions: Predictions) -> np.ndarray:
        scores = self.score_rows(predictions)
        if scores.ndim == 2:  # several labels or outputs count equally
            return scores.mean(axis=1)
        return scores.astype(float, copy=False)

    def of_mean(self, mean: np.ndarray | float) -> np.ndarray:
        """The score that goes with a mean of `row_scores`."""
        return np.asarray(mean)

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        rows = self.row_scores(predictions)
        return self.of_mean(pools.mean(rows, predictions.weight))

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray:
        return self._means_and_influence(predictions, pools, blocks)[1]

    def _means_and_influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> tuple[np.ndarray, np.ndarray]:
        rows, weight = self.row_scores(predictions), predictions.weight
        means = pools.mean(rows, weight)
        excess = blocks.total(weighted(rows - pools.for_items(means), weight))
        pools_of_blocks = blocks.within(pools)
        weight_left = pools_of_blocks.for_items(pools.total(weight))
        weight_left = weight_left - blocks.total(weight)
        return pools_of_blocks.for_items(means), excess / weight_left


@dataclass(frozen=True, kw_only=True)
class GivenScores(RowMean):
    """The mean of numbers that the reader worked out, one for each row."""

    name: str = field(default="mean score", compare=False)
    reads: tuple[str, ...] = field(default=("score",), compare=False)


def given_score(predictions: Predictions) -> np.ndarray:
    return predictions.outputs["score"]


# Labels


def is_correct(predictions: Predictions) -> np.ndarray:
    """With several labels, a row is correct only if all of them are."""
    agrees = label_agrees(predictions)
    return agrees.min(axis=1) if agrees.ndim == 2 else agrees


def label_agrees(predictions: Predictions) -> np.ndarray:
    return predictions.y == predictions.outputs["label"]


def zero_one(predictions: Predictions) -> np.ndarray:
    return is_correct(predictions) - 1.0


def hamming(predictions: Predictions) -> np.ndarray:
    return label_agrees(predictions) - 1.0


@dataclass(frozen=True)
class IsInTop:
    """Whether the true class is among the model's first `k` choices."""

    k: int
    reads: tuple[str, ...] = field(compare=False)

    def __call__(self, predictions: Predictions) -> np.ndarray:
        table = predictions.output(self.reads)
        if table.ndim == 1:
            table = np.column_stack([-table, table])
        own = predictions.of_true_class(table)[:, None]
        columns = np.arange(table.shape[1])
        # A tie goes as in scikit-learn: to the later column or, of two, to the first.
        wins_tie = np.less if len(columns) == 2 else np.greater
        tie_lost = (table == own) & wins_tie(columns, predictions.true_class[:, None])
        return np.count_nonzero((table > own) | tie_lost, axis=1) < self.k


# Probabilities


def brier(predictions: Predictions) -> np.ndarray:
    """As in scikit-learn, it is halved if there are two columns."""
    is_halved = len(predictions.target.classes) == 2
    return squared_distance(predictions) / (-2 if is_halved else -1)


def squared_distance(predictions: Predictions) -> np.ndarray:
    """From a row's probabilities to its truth, as 0 or 1 in each column."""
    table = predictions.outputs["probability"]
    if predictions.y.ndim == 2:
        return np.square(np.subtract(predictions.y, table, dtype=float)).sum(axis=1)
    of_true = predictions.of_true_class(table).astype(float)
    all_squares = np.einsum("ij,ij->i", table, table, dtype=float)
    return (1 - of_true) ** 2 + np.maximum(all_squares - of_true**2, 0)


def log_probability(predictions: Predictions) -> np.ndarray:
    """As in scikit-learn, of several labels only those that a row has are counted."""
    table = predictions.outputs["probability"]
    if predictions.y.ndim == 2:
        return (predictions.y * _safe_log(table)).sum(axis=1)
    return _safe_log(predictions.of_true_class(table))


def _safe_log(probability: np.ndarray) -> np.ndarray:
    """As in scikit-learn, 0 stands for the least that its precision can tell from 0."""
    least = float(np.finfo(probability.dtype).eps)
    return np.log(probability.astype(float).clip(least, 1 - least))


@dataclass(frozen=True, kw_only=True)
class LogLoss(RowMean):
    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        """What the rows would score, had the model's second choice been true."""
        table = predictions.outputs["probability"]
        if table.shape[1] == 2:
            second_choice = np.minimum(table[:, 0], table[:, 1])
        else:
            second_choice = np.partition(table, -2, axis=1)[:, -2]
        scores = _safe_log(second_choice)
        # The surest rows would do the most harm, so each counts by its loss.
        return float(np.average(scores, weights=weighted(scores, predictions.weight)))


@dataclass(frozen=True, kw_only=True)
class LabelsLogLoss(RowMean):
    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        """What a row would score with one more label, which the model doubted."""
        scores = _safe_log(predictions.outputs["probability"])
        # Each label counts by its loss, as each row does for one class a row.
        harm = weighted(scores.T, predictions.weight)
        return estimate + float(np.average(scores.T, weights=harm))


# Numbers


@dataclass(frozen=True, kw_only=True)
class Error(RowMean):
    """A mean error in predicting numbers."""

    bounds: tuple[float, float] = LOSS
    reads: tuple[str, ...] = field(default=NUMBERS, compare=False)
    tail: float  # a badly wrong row's loss, as a multiple of the mean loss

    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        return self.tail * estimate

    @property
    def bad_row_multiple(self) -> float:
        return self.tail


@dataclass(frozen=True, kw_only=True)
class RootError(Error):
    """The square root of a mean error, such as RMSE."""

    @property
    def is_pooled(self) -> bool:
        return True

    def of_mean(self, mean: np.ndarray | float) -> np.ndarray:
        return -np.sqrt(np.maximum(-mean, 0))

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray:
        means, on_mean = self._means_and_influence(predictions, pools, blocks)
        return self.of_mean(means) - self.of_mean(means - on_mean)


@dataclass(frozen=True, kw_only=True)
class PercentageError(Error):
    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        is_zero = (predictions.y == 0).reshape(len(predictions), -1).any(axis=1)
        if is_zero.any():
            rows = np.unique(predictions.row[is_zero])
            raise ValueError(
                f"{self.name} divides by y, but y is 0 in {plural(len(rows), 'row')} "
                f"(the first is at position {rows[0]}). Use another metric, such as "
                "'neg_mean_absolute_error'."
            )


def residual(predictions: Predictions) -> np.ndarray:
    return np.subtract(predictions.y, predictions.output(NUMBERS), dtype=float)


def squared_error(predictions: Predictions) -> np.ndarray:
    return -np.square(residual(predictions))


def absolute_error(predictions: Predictions) -> np.ndarray:
    return -np.abs(residual(predictions))


def percentage_error(predictions: Predictions) -> np.ndarray:
    return -np.abs(residual(predictions) / predictions.y)


@dataclass(frozen=True)
class Pinball:
    quantile: float

    def __call__(self, predictions: Predictions) -> np.ndarray:
        return -self.loss(residual(predictions))

    def loss(self, residuals: np.ndarray) -> np.ndarray:
        return np.maximum(self.quantile * residuals, (self.quantile - 1) * residuals)


def squared_log_error(predictions: Predictions) -> np.ndarray:
    y, predicted = _as_floats(predictions)
    _require(min(y.min(), predicted.min()) > -1, "y and predictions above −1")
    return -np.square(np.log1p(y) - np.log1p(predicted))


def poisson_deviance(predictions: Predictions) -> np.ndarray:
    y, predicted = _as_floats(predictions)
    is_valid = y.min() >= 0 and predicted.min() > 0
    _require(is_valid, "y of 0 or more, and predictions above 0")
    return -2 * (xlogy(y, y / predicted) - y + predicted)


def gamma_deviance(predictions: Predictions) -> np.ndarray:
    y, predicted = _as_floats(predictions)
    _require(min(y.min(), predicted.min()) > 0, "y and predictions above 0")
    ratio = y / predicted
    return -2 * (ratio - np.log(ratio) - 1)


def _as_floats(predictions: Predictions) -> tuple[np.ndarray, np.ndarray]:
    y, predicted = predictions.y, predictions.output(NUMBERS)
    return y.astype(float, copy=False), predicted.astype(float, copy=False)


def _require(holds: bool, domain: str) -> None:
    if not holds:
        raise ValueError(
            f"This metric takes logarithms, so it needs {domain}. Clip the "
            "predictions, or use a metric such as 'neg_mean_absolute_error'."
        )
