"""What stands in for `Refits` where they cannot be measured, as in one k-fold.

A unit that is tested once cannot show how its score changes with its model. Two signs
are left: the number of features for each training row, and the spread of the folds'
scores. docs/coverage.md states the rule.
"""

from dataclasses import dataclass
from math import isfinite, sqrt

import numpy as np

from .crowding import added_variance
from .variability import Variability

# These were chosen on the study's tuning cases.
_LEAST_FOR_A_SCORE, _LEAST_FOR_A_DIFFERENCE = 0.5, 1.0  # over the units' own variance
_SPREAD_BY_CHANCE = 1.5  # of folds' scores, over the variance that their units explain
_PESSIMISM = 2


@dataclass(frozen=True)
class Unrepeated:
    variability: Variability
    test_to_train: float

    @property
    def variance_of_score(self) -> float:
        return self._variance(_LEAST_FOR_A_SCORE)

    @property
    def variance_of_difference(self) -> float:
        """A test is a verdict on two learners, whose models vary between datasets."""
        return self._variance(_LEAST_FOR_A_DIFFERENCE)

    @property
    def pessimism(self) -> float:
        """It grows with the share of the rows that each fit lacks."""
        variance = self.variance_of_score
        standard_error = sqrt(variance) if isfinite(variance) else 0.0
        steepness = _PESSIMISM * (1 + self.variability.crowding)
        return steepness * self.test_to_train * standard_error

    def _variance(self, least_covariance: float) -> float:
        """Each unit also adds a covariance, by training the others' models."""
        variability = self.variability
        predictions = variability.layout.predictions
        tested_share = predictions.n_rows / len(predictions.data)
        # With repeats, the C that was measured does half of this work.
        covariance = least_covariance + 2 * added_variance(variability.crowding)
        of_units = (1 + tested_share * covariance) * variability.sampling_variance
        return of_units + self._variance_of_fits

    @property
    def _variance_of_fits(self) -> float:
        """A fit can go wrong as a whole, as a network's may. Rows do not hide that."""
        variability, layout = self.variability, self.variability.layout
        scores = variability.fold_scores[np.isfinite(variability.fold_scores)]
        n_folds = layout.folds.n_sets / layout.tests_per_unit
        of_a_fold = n_folds * variability.sampling_variance
        if len(scores) < 2 or not isfinite(of_a_fold):
            return 0.0
        return max(float(scores.var(ddof=1)) - _SPREAD_BY_CHANCE * of_a_fold, 0.0)
