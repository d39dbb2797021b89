"""`Refits`: what repeated splits show of how the fitted models vary.

A unit is tested once in each repeat, each time by another model. An analysis of
variance of its pseudo-values separates what is due to the units from what is due to
the models. docs/coverage.md states the rule, and chapter 10 builds it.
"""

from dataclasses import dataclass
from math import isfinite, sqrt
from typing import Self

import numpy as np

from .._base.partition import Partition
from .crowding import added_variance

# B, W, F and C are derived. The rest is empirical, and was chosen on the study's tuning
# cases: these constants, and the squares beside them.
_PESSIMISM = 15
_VERDICT_FOR_ROWS, _VERDICT_FOR_GROUPS = (0.3, 0.45), (3.0, 0.9)  # a slope, and a cap


@dataclass(frozen=True)
class Refits:
    """Variances for a single unit. Over `n_units`, they are for the estimate."""

    between_units: float  # B: of the units' means over repeats
    within_units: float  # W: of one unit, from repeat to repeat
    between_folds: float  # F: equal to W, unless a fold's units move together
    n_folds: float  # K, in one repeat
    n_units: float
    has_groups: bool
    crowding: float

    @classmethod
    def measured(
        cls,
        values: np.ndarray,
        units: Partition,
        folds: Partition,
        repeats: Partition,
        has_groups: bool,
        crowding: float,
    ) -> Self | None:
        """From centred pseudo-values. None unless units are retested in new company."""
        n_values = len(values)
        tests_per_unit = n_values / units.n_sets
        if tests_per_unit < 2 or not repeats.n_sets < folds.n_sets < n_values:
            return None

        unit_totals = units.total(values)
        residuals = values - units.for_items(unit_totals / units.sizes)
        residuals -= repeats.for_items(repeats.mean(residuals))
        fold_squares = folds.total(residuals) ** 2 / folds.sizes

        residual_df = n_values - units.n_sets - repeats.n_sets + 1
        # With independent residuals of variance W, each fold's square averages W.
        # Centring takes away one fold in each repeat, and one test of each unit.
        fold_df = (folds.n_sets - repeats.n_sets) * (1 - 1 / tests_per_unit)
        # Random holdouts test some units more often than others.
        squared_tests = float(np.square(units.sizes).sum())
        refits = cls(
            between_units=float(unit_totals @ unit_totals) / squared_tests,
            within_units=float(residuals @ residuals) / max(residual_df, 1),
            between_folds=float(fold_squares.sum()) / fold_df,
            n_folds=folds.n_sets / tests_per_unit,
            n_units=n_values**2 / squared_tests,
            has_groups=has_groups,
            crowding=crowding,
        )
        return refits if isfinite(refits.between_units) else None

    @property
    def covariance(self) -> float:
        """C: what a unit adds by also training the models that test the others.

        Two units that sway each other's losses both change when they share a fold,
        which lifts F above W. They do so in one repeat out of K, so on average
        F = W + C/K.
        """
        return max(self.n_folds * (self.between_folds - self.within_units), 0.0)

    @property
    def variance_of_score(self) -> float:
        return (self.between_units + self.covariance) / self.n_units

    @property
    def variance_of_difference(self) -> float:
        """A test is read as a verdict on two learners, and not on two fitted models.

        So it must also allow for how the models' true scores vary between datasets.
        One dataset hardly shows that, but it grows with W and, with many features,
        with C. The latter also stands in for pessimism, which may favour either model.
        """
        if self.between_units == 0:
            return self.variance_of_score
        slope, cap = _VERDICT_FOR_GROUPS if self.has_groups else _VERDICT_FOR_ROWS
        instability = self.n_folds * self.within_units / self.between_units
        share = min(slope * instability * instability, cap)
        between_datasets = (
            share * self.between_units + added_variance(self.crowding) * self.covariance
        )
        return self.variance_of_score + between_datasets / self.n_units

    @property
    def pessimism(self) -> float:
        """How much better the model may be for training on all the rows.

        A model that changes much when it loses a fold may also gain much from one.
        """
        if self.between_folds == 0:
            return 0.0
        instability = self.between_folds / (self.between_units + self.between_folds)
        return _PESSIMISM * instability**2 * sqrt(self.between_units / self.n_units)
