"""`Metric`: what every kind of metric can be asked."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from math import inf, nan
from typing import Any, NamedTuple

import numpy as np

from .._base.data import Data
from .._base.partition import Partition
from .blocks import Blocks
from .predictions import Predictions
from .target import Kind, Target

# Higher is always better, as in scikit-learn, so a loss is negated.
SHARE, LOSS, UNBOUNDED = (0.0, 1.0), (-inf, 0.0), (-inf, inf)


class Evidence(NamedTuple):
    """The predictions in a score's denominator, such as the positives for recall."""

    index: Any
    strata: Partition  # of those predictions: one for each class that has an equal say


@dataclass(frozen=True, kw_only=True)
class Metric(ABC):
    """Two metrics are equal if they measure the same thing, under any name."""

    name: str = field(default="", compare=False)
    bounds: tuple[float, float] = SHARE  # the worst and the best possible score
    reads: tuple[Any, ...] = field(default=("label",), compare=False)  # any one output
    positive: Any = None  # the class that it is about

    @abstractmethod
    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        """Each pool's score. It is not finite where the metric is undefined."""

    @abstractmethod
    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray | None:
        """For each block, its pool's score minus the score without it.

        None if no formula gives it.
        """

    @property
    def is_pooled(self) -> bool:
        """Whether a mean of small folds' scores is biased, so folds must be pooled."""
        return False

    @property
    def higher_is_better(self) -> bool:
        """False means that we cannot tell."""
        return True

    @property
    def score_if_undefined(self) -> float:
        """What scikit-learn reports, as 0 for precision when nothing is flagged."""
        return nan

    def split_scores(self, predictions: Predictions) -> np.ndarray:
        """The scores that `cross_val_score` would give."""
        with np.errstate(all="ignore"):
            scores = self.scores(predictions, predictions.splits)
        return np.where(np.isfinite(scores), scores, self.score_if_undefined)

    # What the interval needs to know

    def evidence(self, predictions: Predictions) -> Evidence:
        return Evidence(slice(None), Partition.whole(len(predictions)))

    def leverage(self, predictions: Predictions) -> float:
        """How much further one row of the evidence can move it than it moves a mean."""
        return 1.0

    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        """With no lower bound, what a badly wrong row would score."""
        return estimate

    @property
    def bad_row_multiple(self) -> float:
        """Such a row's loss over the mean loss. 0 if the two are not in proportion."""
        return 0.0

    # What it needs of the data

    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        """Raise if y cannot be scored in these splits. No outputs are needed yet."""
        return

    def check_has_evidence(self, predictions: Predictions) -> None:
        """Raise if all the splits together lack the rows that it is about."""
        return

    def fold_limit(self, data: Data, target: Target) -> tuple[int, str] | None:
        """The most folds that it can score, and the reason."""
        return None


def evidence_where(is_counted: np.ndarray) -> Evidence:
    index = np.flatnonzero(is_counted)
    return Evidence(index, Partition.whole(len(index)))


def evidence_of_each_class(predictions: Predictions) -> Evidence:
    """For a metric that gives each class, or each label, an equal say."""
    target = predictions.target
    index: Any = slice(None)
    if target.kind is Kind.MULTILABEL:
        index, code = np.nonzero(predictions.y)
    else:
        code = predictions.true_class
    if not target.is_observed.all():
        code = (target.is_observed.cumsum() - 1)[code]
    return Evidence(index, Partition(code, int(target.is_observed.sum())))
