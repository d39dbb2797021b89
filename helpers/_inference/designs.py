"""A class for each way of making predictions. It is chosen once, from the splits.

A design says which predictions are scored together, and how a `Variability` becomes a
variance. Two designs that are equal, names aside, give paired results.
"""

from dataclasses import dataclass, field, replace
from math import exp, inf, isfinite, sqrt
from typing import ClassVar

import numpy as np

from .._base.partition import Partition
from .._scoring.losses import RowMean
from .._scoring.metric import Metric
from .._scoring.predictions import Predictions
from .bounds import RULE, Uncertainty, uncertainty_of_difference, uncertainty_of_score
from .intervals import NoIntervalError, t_quantile
from .refits import Refits
from .unrepeated import Unrepeated
from .variability import FoldsOnly, Layout, Variability

_RUNS_IN_A_PERIOD = 8


@dataclass(frozen=True)
class Design:
    name: str = field(compare=False)
    n_fits: int = 0
    test_to_train: float = 0.0  # the size of a test set, over that of a training set
    checksum: int = 0  # of the training sets

    description: ClassVar[str]
    method: ClassVar[str] = RULE
    note: ClassVar[str] = ""  # what its interval is for, if not for the true score
    caution: ClassVar[str] = ""  # why a method that is made for others would mislead
    is_in_time: ClassVar[bool] = False

    def layout(self, predictions: Predictions) -> Layout:
        """Influence always pools a repeat, even where the estimate averages folds.

        For ROC AUC that ranks different models' outputs together, which adds noise and
        so tends to widen the interval.
        """
        return Layout(predictions, predictions.repeats, predictions.splits)

    def averaged_over(self, predictions: Predictions, metric: Metric) -> Partition:
        """The estimate is the mean of these sets' scores."""
        return predictions.splits

    def variance(self, variability: Variability, of_difference: bool) -> float:
        return variability.sampling_variance

    def uncertainty(self, variability: Variability, metric: Metric) -> Uncertainty:
        """About the true score."""
        degrees_of_freedom = variability.degrees_of_freedom
        if _suits_wilson(variability, metric) and degrees_of_freedom > 0:
            degrees_of_freedom = inf  # as in Wilson's interval, the bounds do t's work
        variance = self.variance(variability, of_difference=False)
        return uncertainty_of_score(
            variability, metric, variance, degrees_of_freedom, variability.n_effective
        )

    def difference(self, difference: Variability, metric: Metric) -> Uncertainty:
        """About the true difference between two models."""
        variance = self.variance(difference, of_difference=True)
        return uncertainty_of_difference(
            difference, metric, variance, difference.degrees_of_freedom
        )

    def target_of_interval(
        self, variability: Variability, metric: Metric
    ) -> Uncertainty:
        """About whatever `Evaluation.interval` is for: here, the true score."""
        return self.uncertainty(variability, metric)

    def bounds(
        self, uncertainty: Uncertainty, metric: Metric, confidence: float
    ) -> tuple[float, float]:
        return uncertainty.bounds(confidence)

    def serves_unpaired(self, variability: Variability, metric: Metric) -> bool:
        """Whether `uncertainty` serves, as it is, for a side of an unpaired difference.

        Wilson's interval does.
        """
        return _suits_wilson(variability, metric) and not self.is_in_time

    def for_subgroup(self, members: Predictions) -> tuple["Design", Predictions]:
        return self, members


class OneTestSet(Design):
    """A holdout, or a finished model's predictions. Only the test units vary."""

    description = "one test set"


class TrainingRows(Design):
    """Resubstitution."""

    description = "resubstitution"
    caution = "The model was tested on its own training rows."

    def variance(self, variability: Variability, of_difference: bool) -> float:
        raise NoIntervalError(
            "No sound interval. The model was tested on its own training rows, so the "
            "score is biased upwards by an unknown amount. Test on other rows, as in "
            "cv=10."
        )


@dataclass(frozen=True)
class RepeatedSplits(Design):
    """k-fold, leave-one-out or repeated holdout. The test units and the fits vary."""

    is_subgroup: bool = False

    description = "repeated splits"
    caution = "This ignores how the fitted model varies, so it may be too narrow."

    def averaged_over(self, predictions: Predictions, metric: Metric) -> Partition:
        # Folds of groups, of weights or of a subgroup's rows differ in size.
        are_uneven = (
            predictions.group is not None
            or predictions.weight is not None
            or self.is_subgroup
        )
        if metric.is_pooled or (are_uneven and isinstance(metric, RowMean)):
            return predictions.repeats
        return predictions.splits

    def variance(self, variability: Variability, of_difference: bool) -> float:
        if len(variability.fold_scores) == 1:
            return variability.sampling_variance
        if isinstance(variability, FoldsOnly):
            return self._corrected_t_variance(variability.fold_scores)
        refits = self._refits(variability)
        if of_difference:
            return refits.variance_of_difference
        return refits.variance_of_score

    def uncertainty(self, variability: Variability, metric: Metric) -> Uncertainty:
        uncertainty = super().uncertainty(variability, metric)
        if isinstance(variability, FoldsOnly):
            return uncertainty
        return replace(uncertainty, pessimism=self._refits(variability).pessimism)

    def serves_unpaired(self, variability: Variability, metric: Metric) -> bool:
        """Only `uncertainty` allows for the refits' bias."""
        return True

    def _refits(self, variability: Variability) -> Refits | Unrepeated:
        return variability.refits or Unrepeated(variability, self.test_to_train)

    def _corrected_t_variance(self, fold_scores: np.ndarray) -> float:
        scores = fold_scores[np.isfinite(fold_scores)]
        if len(scores) < 2:
            return inf
        return scores.var(ddof=1) * (1 / len(scores) + self._fold_correlation)

    @property
    def _fold_correlation(self) -> float:
        """Corrected t's guess at how alike two splits are."""
        return self.test_to_train

    def for_subgroup(self, members: Predictions) -> tuple[Design, Predictions]:
        return replace(self, is_subgroup=True), members


class Bootstrap(RepeatedSplits):
    """Out-of-bag testing."""

    description = "bootstrap splits"
    caution = "Out-of-bag scores are pessimistic. Use 'auto'."

    @property
    def _fold_correlation(self) -> float:
        """The estimate is also pessimistic, so it gets the whole spread of draws."""
        return 1.0


class Forward(Design):
    """Test periods in time. The interval is a range for the next period's score."""

    description = "forward splits"
    method = "next_period"
    note = "A range for the next period's score, if it is like the tested ones."
    caution = "Rows in time are not independent. Use 'auto'."
    is_in_time = True

    def layout(self, predictions: Predictions) -> Layout:
        return Layout(predictions, predictions.periods, predictions.periods)

    def averaged_over(self, predictions: Predictions, metric: Metric) -> Partition:
        """All the rows together would give R² or AUC credit for a trend."""
        if isinstance(metric, RowMean) and predictions.n_splits == 1:
            return predictions.splits
        return predictions.periods

    def uncertainty(self, variability: Variability, metric: Metric) -> Uncertainty:
        """About the mean over periods."""
        n_periods, variance = _among_periods(variability)
        mean_variance = variance / n_periods
        return uncertainty_of_score(
            variability, metric, mean_variance, n_periods - 1, variability.n_effective
        )

    def difference(self, difference: Variability, metric: Metric) -> Uncertainty:
        n_periods, variance = _among_periods(difference)
        mean_variance = variance / n_periods
        return uncertainty_of_difference(
            difference, metric, mean_variance, n_periods - 1
        )

    def target_of_interval(
        self, variability: Variability, metric: Metric
    ) -> Uncertainty:
        n_periods, variance = _among_periods(variability)
        # The next period strays from the true mean, and so does our estimate of it.
        variance *= 1 + 1 / n_periods
        units_in_a_period = variability.n_effective / n_periods
        return uncertainty_of_score(
            variability, metric, variance, n_periods - 1, units_in_a_period
        )

    def bounds(
        self, uncertainty: Uncertainty, metric: Metric, confidence: float
    ) -> tuple[float, float]:
        if not uncertainty.is_informative:
            return -inf, inf
        estimate = uncertainty.estimate
        t = t_quantile(confidence, uncertainty.degrees_of_freedom)
        margin = t * sqrt(uncertainty.variance)
        worst, best = metric.bounds
        if worst == -inf and best < inf:  # a loss is as likely to double as to halve
            loss = best - estimate
            factor = exp(min(margin / loss, 500))
            return best - loss * factor, best - loss / factor
        # Unlike a true score, one period's may be perfect, which Wilson's bounds
        # forbid.
        low, high = uncertainty.bounds(confidence)
        return min(low, estimate - margin), max(high, estimate + margin)

    def for_subgroup(self, members: Predictions) -> tuple[Design, Predictions]:
        """A subgroup, such as a month, gets an interval for its own score."""
        members = replace(members, split=np.zeros_like(members.split))
        if members.group is not None:
            return OneTestSet(self.name, self.n_fits), members
        runs = members.runs_of_time(_RUNS_IN_A_PERIOD)
        return RunsOfTime(self.name, self.n_fits), replace(members, group=runs.codes)


class RunsOfTime(OneTestSet):
    """One test set in time. Neighbouring rows are alike, so runs serve as groups."""

    def uncertainty(self, variability: Variability, metric: Metric) -> Uncertainty:
        """The variance comes from the runs. A missed unit is one time, not a run."""
        layout = variability.layout
        times_in_a_run = Partition.by(layout.predictions.time).n_sets / layout.n_units
        uncertainty = super().uncertainty(variability, metric)
        return replace(uncertainty, n_units=uncertainty.n_units * times_in_a_run)


def _suits_wilson(variability: Variability, metric: Metric) -> bool:
    """Whether the score has a finite range, on rows with no groups or weights."""
    predictions = variability.layout.predictions
    are_alike = predictions.group is None and predictions.weight is None
    worst, best = metric.bounds
    return are_alike and isfinite(best - worst)


def _among_periods(variability: Variability) -> tuple[int, float]:
    """How many periods have a score, and the variance of those scores.

    That is at least what the few units in a period would explain by themselves.
    """
    scores = variability.fold_scores[np.isfinite(variability.fold_scores)]
    if len(scores) < 2:
        return 1, inf
    influence = variability.influence[np.isfinite(variability.influence)]
    layout = variability.layout
    of_mean = (
        float(influence @ influence) * layout.tests_per_unit / layout.pools.n_sets**2
    )
    return len(scores), max(float(scores.var(ddof=1)), of_mean * len(scores))
