"""The default rule for a difference between two results, paired or not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import hypot

from .._scoring.losses import GivenScores
from .bounds import HasBounds, Uncertainty
from .pairing import check_same_metric, paired
from .runs import Runs, with_seeds
from .scored import Scored, paired_variabilities


@dataclass(frozen=True, eq=False)
class Difference(HasBounds):
    """The first result's score minus the second's."""

    first: Runs
    second: Runs

    @property
    def estimate(self) -> float:
        return self.first.mean.estimate - self.second.mean.estimate

    @property
    def widest(self) -> tuple[float, float]:
        """What the metric's own bounds allow."""
        first_worst, first_best = self.first.metric.bounds
        second_worst, second_best = self.second.metric.bounds
        return first_worst - second_best, first_best - second_worst


class PairedDifference(Difference):
    """On the same rows, so the rule applies to each unit's difference."""

    @cached_property
    def uncertainty(self) -> Uncertainty:
        return self.first.minus(self.second)

    def bounds(self, confidence: float) -> tuple[float, float]:
        return self.uncertainty.bounds(confidence)


class UnpairedDifference(Difference):
    """On independent rows. Newcombe's method adds the squares of the two margins."""

    @cached_property
    def uncertainties(self) -> tuple[Uncertainty, Uncertainty]:
        first, second = (with_seeds(of_arm(r), [r]) for r in (self.first, self.second))
        return first, second

    def bounds(self, confidence: float) -> tuple[float, float]:
        return unpaired_bounds(*self.uncertainties, confidence)


def of_arm(runs: Runs) -> Uncertainty:
    """About one side of an unpaired difference, from drawing other rows.

    A score's own interval allows for the worst unit that the sample might have missed.
    Unless the design says that it serves, that is too much for two sides at once. The
    side then takes a missed unit of typical size, as a paired difference does.
    """
    alone = runs.design.uncertainty(runs.mean, runs.metric)
    if runs.design.serves_unpaired(runs.mean, runs.metric):
        return alone
    about_zero = runs.design.difference(replace(runs.mean, estimate=0.0), runs.metric)
    return replace(
        about_zero,
        estimate=alone.estimate,
        worst=alone.estimate + about_zero.worst,
        best=alone.estimate + about_zero.best,
        skew=0.0,
    )


def unpaired_bounds(
    first: Uncertainty, second: Uncertainty, confidence: float
) -> tuple[float, float]:
    first_low, first_high = first.bounds(confidence)
    second_low, second_high = second.bounds(confidence)
    below = hypot(first.estimate - first_low, second_high - second.estimate)
    above = hypot(first_high - first.estimate, second.estimate - second_low)
    difference = first.estimate - second.estimate
    return difference - below, difference + above


def paired_runs(results: Sequence[Sequence[Scored]]) -> tuple[list[Runs], list[Scored]]:
    """Each result's runs, ready to be subtracted, and all those runs side by side."""
    models = paired([run for runs in results for run in runs])
    metric, design = models[0].metric, models[0].design
    variabilities = iter(paired_variabilities(models))
    by_result = [[next(variabilities) for _ in runs] for runs in results]
    return [Runs(each, metric, design) for each in by_result], models


def unpaired_difference(
    first: Sequence[Scored], second: Sequence[Scored]
) -> Difference:
    both = [first[0], second[0]]
    if not all(isinstance(model.metric, GivenScores) for model in both):
        check_same_metric(both)
    return UnpairedDifference(Runs.of(first), Runs.of(second))
