"""Skill scores, such as R²: one minus the model's loss over that of a constant."""

from dataclasses import dataclass, field
from math import inf

import numpy as np

from .._base.data import Data
from .._base.partition import Partition
from .losses import NUMBERS, Pinball, log_probability, residual, squared_distance
from .metric import Evidence, evidence_of_each_class
from .predictions import Predictions
from .target import Target
from .totals import Arrays, FormulaOfTotals, RowTotals, Totals

_ROUNDING = 1e-12


@dataclass(frozen=True, kw_only=True)
class Skill(FormulaOfTotals):
    """Its totals are the model's loss and the constant's, unless a subclass says."""

    bounds: tuple[float, float] = (-inf, 1.0)
    reads: tuple[str, ...] = field(default=NUMBERS, compare=False)
    tail: float = 10  # a badly wrong row's loss, as a multiple of the mean loss

    def formula(self, totals: Arrays) -> np.ndarray:
        loss, baseline_loss = totals
        return _skill(loss, baseline_loss)

    @property
    def is_pooled(self) -> bool:
        return True

    @property
    def score_if_undefined(self) -> float:
        return 0.0

    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        return 1 - self.tail * (1 - estimate)

    @property
    def bad_row_multiple(self) -> float:
        return self.tail

    def fold_limit(self, data: Data, target: Target) -> tuple[int, str]:
        return len(data) // 2, "so few rows"

    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        y, splits = predictions.y, predictions.splits
        differs = y != splits.for_items(y[splits.starts])
        is_varied = splits.total(differs if y.ndim == 1 else differs.sum(axis=1)) > 0
        # Folds are pooled, so a flat one does no harm. A period stands alone.
        if not (is_varied.all() if in_time else is_varied.any()):
            raise ValueError(
                f"{self.name} compares errors with the spread of the test targets, "
                "but a test set has only one row, or one value. Use larger test sets, "
                "as in cv=5, or a metric such as 'neg_mean_squared_error'."
            )


def _skill(loss: np.ndarray, baseline_loss: np.ndarray) -> np.ndarray:
    return np.where(loss == 0, 1, 1 - loss / baseline_loss)


def _squares_about_mean(
    squares: np.ndarray, total: np.ndarray, n: np.ndarray
) -> np.ndarray:
    about_mean = squares - total**2 / n
    return about_mean * (about_mean > _ROUNDING * squares)


@dataclass(frozen=True, kw_only=True)
class RSquared(Skill):
    forgives_bias: bool = False  # which makes it the explained variance

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        errors = residual(predictions)
        y = predictions.y - predictions.y.mean(dtype=float)  # to keep the precision
        terms = [np.ones(len(y), dtype=bool), y, y**2, errors**2]
        if self.forgives_bias:
            terms.append(errors)
        return RowTotals(terms, predictions.weight, pools)

    def formula(self, totals: Arrays) -> np.ndarray:
        n, y, y_squared, loss = totals[:4]
        if self.forgives_bias:
            loss = _squares_about_mean(loss, totals[4], n)
        scores = _skill(loss, _squares_about_mean(y_squared, y, n))
        return np.where(n > 0, scores, np.nan)


# In the next two, the constant is not refitted without each block. It minimises the
# loss, so a small change in it hardly changes the loss.


@dataclass(frozen=True, kw_only=True)
class QuantileSkill(Skill):
    """D² for the pinball loss. At the median, that is D² for absolute error."""

    pinball: Pinball
    tail: float = 3

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        y, weight = predictions.y.astype(float, copy=False), predictions.weight
        best_constants = quantiles(y, weight, pools, [self.pinball.quantile])[0]
        loss = self.pinball.loss(residual(predictions))
        baseline_loss = self.pinball.loss(y - pools.for_items(best_constants))
        return RowTotals([loss, baseline_loss], weight, pools)


@dataclass(frozen=True, kw_only=True)
class ProbabilitySkill(Skill):
    """D² for the log loss or the Brier score. The constant is each class's share."""

    reads: tuple[str, ...] = field(default=("probability",), compare=False)
    uses_log_loss: bool

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        weight, n_classes = predictions.weight, len(predictions.target.classes)
        cells = Partition.by(pools.codes * n_classes + predictions.true_class)
        pool_of_cell = Partition(cells.for_sets(pools.codes), pools.n_sets)
        shares = cells.total(weight) / pool_of_cell.for_items(pools.total(weight))
        own_share = shares[cells.codes]
        if self.uses_log_loss:
            loss = -log_probability(predictions)
            baseline_loss = -np.log(np.maximum(own_share, _ROUNDING))
        else:
            loss = squared_distance(predictions)
            all_squares = pools.for_items(pool_of_cell.total(shares**2))
            baseline_loss = 1 - 2 * own_share + all_squares
        return RowTotals([loss, baseline_loss], weight, pools)

    def evidence(self, predictions: Predictions) -> Evidence:
        return evidence_of_each_class(predictions)


@dataclass(frozen=True, kw_only=True)
class LabelsBrierSkill(Skill):
    """D² for the Brier score of several labels. The constant is each one's share."""

    reads: tuple[str, ...] = field(default=("probability",), compare=False)

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        weight = predictions.weight
        baseline_loss = np.zeros(len(predictions))
        for label in predictions.y.T:
            baseline_loss += (label - pools.for_items(pools.mean(label, weight))) ** 2
        return RowTotals([squared_distance(predictions), baseline_loss], weight, pools)


@dataclass(frozen=True, kw_only=True)
class LabelsLogLossSkill(Skill):
    """D² for the log loss of several labels. The constant is each one's share.

    That constant does not minimise this loss, so it is refitted without each block.
    """

    reads: tuple[str, ...] = field(default=("probability",), compare=False)

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        loss, ones = -log_probability(predictions), np.ones(len(predictions), bool)
        return RowTotals([loss, ones, *predictions.y.T], predictions.weight, pools)

    def formula(self, totals: Arrays) -> np.ndarray:
        loss, n, *label_counts = totals
        baseline_loss = np.zeros_like(loss)
        for count in label_counts:
            baseline_loss -= count * np.log(np.maximum(count / n, _ROUNDING))
        return _skill(loss, baseline_loss)


def quantiles(
    values: np.ndarray, weight: np.ndarray | None, pools: Partition, levels: list[float]
) -> np.ndarray:
    """A row for each level, and a column for each pool."""
    found = np.full((len(levels), pools.n_sets), np.nan)
    for pool, members in enumerate(pools.members()):
        own_weight = None if weight is None else weight[members]
        if own_weight is None or own_weight.any():
            found[:, pool] = np.quantile(
                values[members], levels, weights=own_weight, method="inverted_cdf"
            )
    return found
