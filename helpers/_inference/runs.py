"""`Runs`: one model's scores or, for a training recipe, those of several seeds.

With several, the truth is the mean over all seeds and all rows. Both are sampled, and
every run is scored on every row, so this is a crossed design of two random effects.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, isfinite, sqrt

import numpy as np

from .._scoring.metric import Metric
from .bounds import Uncertainty
from .designs import Design
from .intervals import Interval
from .scored import Scored, paired_variabilities
from .variability import Variability


@dataclass(frozen=True, eq=False)
class Runs:
    """The variabilities of runs that were tested alike. Usually there is only one."""

    each: Sequence[Variability]
    metric: Metric
    design: Design

    @classmethod
    def of(cls, runs: Sequence[Scored]) -> "Runs":
        return cls(paired_variabilities(runs), runs[0].metric, runs[0].design)

    @cached_property
    def mean(self) -> Variability:
        n_runs = len(self.each)
        if n_runs == 1:
            return self.each[0]
        return self.each[0].combine(self.each, [1 / n_runs] * n_runs)

    def interval(self, confidence: float, n_fits: int) -> Interval:
        design, metric = self.design, self.metric
        of_rows = design.target_of_interval(self.mean, metric)
        uncertainty = with_seeds(of_rows, [self], is_compared=False)
        low, high = design.bounds(uncertainty, metric, confidence)
        worst, best = metric.bounds
        low, high = float(max(low, worst)), float(min(high, best))
        estimate = uncertainty.estimate
        return Interval(
            estimate, low, high, design.method, confidence, n_fits, design.note
        )

    def minus(self, other: "Runs") -> Uncertainty:
        """About the difference, for runs whose variabilities are paired."""
        of_rows = self.design.difference(self.mean - other.mean, self.metric)
        return with_seeds(of_rows, [self, other])

    @cached_property
    def variance_among_runs(self) -> float:
        """That of the mean of the runs' estimates, on these rows."""
        estimates = np.array([run.estimate for run in self.each])
        # Measured from the first, so that equal runs give exactly 0.
        return float(np.var(estimates - estimates[0], ddof=1)) / len(estimates)

    @cached_property
    def interaction(self) -> float:
        """The part of that which the rows' variance has too.

        Equally good runs still err on different rows, and so differ on a test set.
        """
        n_runs = len(self.each)
        variances = [(run - self.mean).sampling_variance for run in self.each]
        interaction = sum(variances) / (n_runs - 1) / n_runs
        return interaction if isfinite(interaction) else 0.0

    @property
    def seed_variance(self) -> float:
        """What drawing other seeds adds. More test rows do not shrink it."""
        if len(self.each) == 1:
            return 0.0
        return max(self.variance_among_runs - self.interaction, 0.0)

    def variance_among_runs_with(self, growth: float) -> float:
        """What to expect of `variance_among_runs` with `growth` times the rows."""
        from_rows = self.variance_among_runs - self.seed_variance
        return self.seed_variance + from_rows / growth


def with_seeds(
    of_rows: Uncertainty,
    recipes: Sequence[Runs],
    *,
    growth: float = 1.0,
    is_compared: bool = True,
) -> Uncertainty:
    """The whole allowance for seeds: their variance, and room for it in the bounds.

    `of_rows` is for a test set with `growth` times the rows that the recipes had.

    Wilson's bounds close in as they near an extreme. That is right for units, but a
    seed moves all the units at once. So in a comparison the extremes move out. A recipe
    on its own gets at least Student's t, since a few runs' scores may be skewed. In a
    comparison that floor would only cost power.
    """
    recipes = [recipe for recipe in recipes if len(recipe.each) > 1]
    of_seeds = sum(recipe.seed_variance for recipe in recipes)
    variance = of_rows.variance + of_seeds
    if not recipes or not of_rows.is_informative or variance == 0:
        return of_rows
    degrees_of_freedom = _degrees_of_freedom(of_rows, recipes, variance, growth)
    total = replace(of_rows, variance=variance, degrees_of_freedom=degrees_of_freedom)
    if of_seeds == 0:
        return total
    if is_compared:
        return _with_wider_extremes(total, recipes[0].metric)
    return replace(total, student_floor=max(degrees_of_freedom, 1.0))


def _degrees_of_freedom(
    of_rows: Uncertainty, recipes: Sequence[Runs], variance: float, growth: float
) -> float:
    """Two recipes get Satterthwaite's formula.

    For one, that covers too seldom when three runs happen to agree, so each source
    counts by its share of the variance, and not by the square of that share. This is
    close to Cochran's weighted t.
    """
    sources = [(of_rows.variance, of_rows.degrees_of_freedom)]
    if len(recipes) == 1:
        sources.append((recipes[0].seed_variance, len(recipes[0].each) - 1))
        reciprocal = sum(part / variance / df for part, df in sources)
    else:
        sources += [
            (recipe.variance_among_runs_with(growth), len(recipe.each) - 1)
            for recipe in recipes
        ]
        reciprocal = sum((part / variance) ** 2 / df for part, df in sources)
    return 1 / reciprocal if reciprocal else inf


def _with_wider_extremes(total: Uncertainty, metric: Metric) -> Uncertainty:
    """At least one unit's standard deviation from the estimate, as for a difference."""
    centre = (total.worst + total.best) / 2
    one_deviation = sqrt(total.variance * total.n_units / 2)  # half are on each side
    worst, best = metric.bounds
    reach = min(abs(total.estimate - centre) + one_deviation, best - worst)
    return replace(
        total,
        worst=min(total.worst, centre - reach),
        best=max(total.best, centre + reach),
    )
