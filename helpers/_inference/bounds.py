"""From a variance to an interval's bounds. Chapter 10 builds this step by step."""

from dataclasses import dataclass, replace
from math import inf, isfinite, sqrt
from typing import Self

from scipy.optimize import brentq

from .._scoring.losses import GivenScores
from .._scoring.metric import Metric
from .intervals import t_quantile, z_quantile
from .variability import Variability

RULE = "jackknife_wilson"
_SMALLEST_P, _LARGEST_P = 1e-15, 1 - 1e-6
_ROUNDING = 1e-12


class HasBounds:
    """Anything with an interval at each confidence also has a p-value."""

    def bounds(self, confidence: float) -> tuple[float, float]:
        raise NotImplementedError

    def distance_from_zero(self, p: float) -> float:
        """Above 0 if the interval of confidence 1 − p leaves out 0."""
        low, high = self.bounds(1 - p)
        return max(low, -high)

    def pvalue(self) -> float:
        """For a truth of 0: one minus the confidence at which a bound reaches it."""
        if self.distance_from_zero(_LARGEST_P) <= 0:
            return 1.0
        if self.distance_from_zero(_SMALLEST_P) >= 0:
            return _SMALLEST_P
        root = brentq(
            self.distance_from_zero, _SMALLEST_P, _LARGEST_P, xtol=_SMALLEST_P
        )
        return float(root)


@dataclass(frozen=True)
class Uncertainty(HasBounds):
    """All that an interval follows from."""

    estimate: float
    variance: float
    degrees_of_freedom: float
    n_units: float
    worst: float  # what a unit that the sample missed might score
    best: float
    # If not None, the interval is at least Student's t with these degrees of freedom.
    student_floor: float | None = None
    pessimism: float = 0.0  # how far the estimate may be biased downwards
    skew: float = 0.0  # of a difference: its extreme gains this many times the estimate

    @property
    def is_informative(self) -> bool:
        has_room = self.best - self.worst > _ROUNDING * abs(self.estimate)
        return has_room and self.degrees_of_freedom > 1e-6 and isfinite(self.variance)

    def bounds(self, confidence: float) -> tuple[float, float]:
        if not self.is_informative:
            return -inf, inf
        z = z_quantile(confidence)
        t = t_quantile(confidence, self.degrees_of_freedom)
        variance = self.variance * min(t / z, 1e50) ** 2  # it is itself only a guess
        outwards = self.skew * self.estimate
        low = self._bound_towards(self.worst + min(outwards, 0), z, variance)
        high = self._bound_towards(self.best + max(outwards, 0), z, variance)
        high = min(high + self.pessimism, self.best)
        if self.student_floor is None:
            return low, high
        unbiased = self.variance * (1 + 1 / self.student_floor)
        margin = t_quantile(confidence, self.student_floor) * sqrt(unbiased)
        return min(low, self.estimate - margin), max(high, self.estimate + margin)

    def _bound_towards(self, extreme: float, z: float, variance: float) -> float:
        """Wilson's idea, for any score.

        Suppose that a share s of the population scores `extreme`, at a distance d, and
        that the sample missed it. The truth is then s·d from the estimate, and the
        variance is (1 − s)·variance + s·(1 − s)·d²/n. The bound is at the largest s
        that leaves the estimate within z standard errors. With a = z²·variance/d² and
        k = z²/n, that is the root of s² = (1 − s)·(a + k·s).
        """
        distance = extreme - self.estimate
        if distance == 0:
            return extreme
        a = z**2 * variance / distance**2
        k = z**2 / self.n_units
        if a > 1 / _ROUNDING:  # the root would be lost in rounding
            return extreme
        share = (k - a + sqrt((k - a) ** 2 + 4 * a * (1 + k))) / (2 * (1 + k))
        return extreme if share > 1 - _ROUNDING else self.estimate + share * distance

    def with_more_units(self, factor: float) -> Self:
        """What to expect of a sample that is `factor` times as large."""

        def grown(degrees_of_freedom: float) -> float:
            return (degrees_of_freedom + 1) * factor - 1

        floor = self.student_floor
        return replace(
            self,
            variance=self.variance / factor,
            degrees_of_freedom=grown(self.degrees_of_freedom),
            n_units=self.n_units * factor,
            pessimism=self.pessimism / sqrt(factor),
            student_floor=None if floor is None else max(grown(floor), 1e-6),
        )


def uncertainty_of_score(
    variability: Variability,
    metric: Metric,
    variance: float,
    degrees_of_freedom: float,
    n_units: float,
) -> Uncertainty:
    """A missed unit might score the metric's bound or, with none, as badly as any."""
    estimate = variability.estimate
    worst, best = metric.bounds
    if not isfinite(best - worst):
        lowest, highest = variability.extremes()
        two_deviations = 2 * _unit_deviation(variance, n_units)
        if worst == -inf:
            bad_row = metric.bad_row_score(variability.layout.predictions, estimate)
            worst = min(lowest, estimate - two_deviations, bad_row)
        if best == inf:
            best = max(highest, estimate + two_deviations)
    floor = _student_floor(variability, metric)
    return Uncertainty(
        estimate, variance, degrees_of_freedom, n_units, worst, best, floor
    )


def uncertainty_of_difference(
    difference: Variability, metric: Metric, variance: float, degrees_of_freedom: float
) -> Uncertainty:
    """A missed unit might favour either model, as strongly as those that were seen.

    If it multiplies both models' losses, it multiplies their difference too. That moves
    only the bound that is further from 0, and so costs a test no power.
    """
    worst, best = metric.bounds
    one_deviation = _unit_deviation(variance, difference.n_effective)
    size = max(difference.typical_size(), abs(difference.estimate) + one_deviation)
    extreme = min(size or inf, best - worst)  # with none seen, the whole range
    if extreme == inf:
        extreme = 0  # which leaves the interval unbounded
    return Uncertainty(
        difference.estimate,
        variance,
        degrees_of_freedom,
        # Such a unit is half as likely on each side, as in the exact sign test.
        n_units=2 * difference.n_effective,
        worst=-extreme,
        best=extreme,
        student_floor=_student_floor(difference, metric),
        skew=2 * metric.bad_row_multiple,  # to make up for the doubled units
    )


def _unit_deviation(variance: float, n_units: float) -> float:
    """The standard deviation of single units that would give this variance."""
    return sqrt(variance * n_units) if isfinite(variance) else 0.0


def _student_floor(variability: Variability, metric: Metric) -> float | None:
    """Given scores may be a handful of measurements, for which t is the standard."""
    if isinstance(metric, GivenScores) and not metric.is_two_valued:
        return max(variability.degrees_of_freedom, 1e-6)
    return None
