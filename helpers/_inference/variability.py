"""`Variability`: how an estimate would move with other units and other splits.

It is linear. The variability of a difference between two models is the difference of
their variabilities, which is how pairing removes the noise that they share.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from .._base.partition import Partition
from .._scoring.blocks import Blocks
from .._scoring.metric import Metric
from .._scoring.predictions import Predictions
from .refits import Refits
from .resampling import bootstrap_scores

_N_RESAMPLES, _MOST_POOLS_RESAMPLED = 200, 10
_MOST_UNDEFINED = 0.2  # of the resamples. With more, the score rests on a unit or so.


@dataclass(frozen=True, eq=False)
class Layout:
    """Where each block stands. Models that were tested alike share one layout."""

    predictions: Predictions
    pools: Partition  # of the predictions: the repeats or, in time, the periods
    folds: Partition  # of the predictions: the splits or, in time, the periods

    @cached_property
    def blocks(self) -> Blocks:
        return Blocks.of(self.predictions, self.folds)

    @cached_property
    def blocks_by_unit(self) -> Partition:
        return Partition.by(self.blocks.label(self.predictions.unit))

    @cached_property
    def blocks_by_fold(self) -> Partition:
        return self.blocks.within(self.folds)

    @property
    def n_units(self) -> int:
        return self.predictions.n_units

    @property
    def tests_per_unit(self) -> float:
        return len(self.blocks) / self.n_units


@dataclass(frozen=True, eq=False)
class Variability:
    layout: Layout
    estimate: float
    influence: np.ndarray  # what it holds is up to each subclass
    fold_scores: np.ndarray
    n_effective: float  # equal units in the metric's denominator: see `effective_units`
    degrees_of_freedom: float
    crowding: float  # of the fitted models: see `crowding`

    @cached_property
    def sampling_variance(self) -> float:
        """From drawing other test units, with the models held fixed.

        It is that of one test of each unit. A pseudo-value lies (n − 1)·influence from
        the estimate. As in Wilson's interval, their variance divides by n, and so the
        mean's is Σ((n − 1)·influence)²/n² = (1 − 1/n)²·Σ influence².
        """
        layout = self.layout
        sum_of_squares = float(self.influence @ self.influence)
        for_one_test = sum_of_squares * layout.tests_per_unit / layout.pools.n_sets**2
        return for_one_test * (1 - 1 / layout.n_units) ** 2

    def extremes(self) -> tuple[float, float]:
        """The lowest and the highest score that a single unit was seen to have."""
        return self.estimate, self.estimate

    def typical_size(self) -> float:
        """How far from 0 the units lie that make up most of the variance."""
        return abs(self.estimate)

    @cached_property
    def refits(self) -> Refits | None:
        """How the fitted models vary, if the splits and the metric can show it."""
        return None

    def __sub__(self, other: Self) -> Self:
        return self.combine([self, other], [1, -1])

    @classmethod
    def combine(cls, models: Sequence[Self], factors: Sequence[float]) -> Self:
        """That of a weighted sum of the models' scores."""
        pairs = list(zip(factors, models, strict=True))
        with np.errstate(invalid="ignore"):
            return replace(
                models[0],
                estimate=sum(factor * model.estimate for factor, model in pairs),
                influence=np.dot(factors, [model.influence for model in models]),
                fold_scores=np.dot(factors, [model.fold_scores for model in models]),
                n_effective=min(model.n_effective for model in models),
                degrees_of_freedom=min(model.degrees_of_freedom for model in models),
                crowding=max(model.crowding for model in models),
            )


class Jackknife(Variability):
    """`influence` has, for each block, its pool's score minus the score without it."""

    @property
    def pseudo_values(self) -> np.ndarray:
        """Tukey's: for each block, the score that it would have if it stood alone.

        For a mean over rows, these are the rows' own scores. For any other metric they
        behave much as if they were.
        """
        return self.estimate + self._centred_pseudo_values

    def extremes(self) -> tuple[float, float]:
        lowest, highest = self.influence.min(), self.influence.max()
        if not np.isfinite([lowest, highest]).all():
            return super().extremes()
        return (
            self.estimate + self._others_in_pool * min(lowest, 0),
            self.estimate + self._others_in_pool * max(highest, 0),
        )

    def typical_size(self) -> float:
        """A root mean square, weighted by the squares. For right or wrong, it is 1."""
        sizes = np.abs(self.pseudo_values)
        largest = float(sizes.max())
        if not 0 < largest < np.inf:
            return super().typical_size()
        squares = (sizes / largest) ** 2  # so that fourth powers cannot overflow
        return largest * float(np.sqrt(squares @ squares / squares.sum()))

    @cached_property
    def refits(self) -> Refits | None:
        layout = self.layout
        return Refits.measured(
            self._centred_pseudo_values,
            layout.blocks_by_unit,
            layout.blocks_by_fold,
            layout.blocks.within(layout.pools),
            has_groups=layout.predictions.n_rows > layout.n_units,
            crowding=self.crowding,
        )

    @property
    def _centred_pseudo_values(self) -> np.ndarray:
        with np.errstate(invalid="ignore"):  # a lone unit's influence is not finite
            return self._others_in_pool * self.influence

    @property
    def _others_in_pool(self) -> float:
        return len(self.influence) / self.layout.pools.n_sets - 1


class Resampled(Variability):
    """For a function that gives no block's influence.

    `influence` holds the deviations of bootstrap scores from their mean, scaled so that
    their squares sum as the jackknife's would.
    """


class FoldsOnly(Variability):
    """For a plain function of the model. Only its folds' scores can be known."""


def bootstrap_deviations(
    predictions: Predictions, metric: Metric, pools: Partition, blocks: Partition
) -> np.ndarray:
    """The `influence` of a `Resampled`. A few of the pools stand for all."""
    resampled = pools.members()[:_MOST_POOLS_RESAMPLED]
    n_draws = _N_RESAMPLES // len(resampled)
    by_pool = []
    for members in resampled:
        units = Partition.by(blocks.codes[members])
        scores = bootstrap_scores(predictions.take(members), metric, units, n_draws)
        is_defined = np.isfinite(scores)
        by_pool.append(
            scores - scores[is_defined].mean() if is_defined.any() else scores
        )
    deviations = np.concatenate(by_pool)
    if np.isnan(deviations).mean() < _MOST_UNDEFINED:
        deviations = np.nan_to_num(deviations)
    return deviations * np.sqrt(pools.n_sets / (len(deviations) - len(resampled)))


def effective_units(
    predictions: Predictions, metric: Metric, layout: Layout
) -> tuple[float, float]:
    """How many equal units the score rests on, and the degrees of freedom.

    Only units in its denominator count, such as the positives for recall. Uneven
    weights count for less and, in the degrees of freedom, so do groups of uneven size.
    A score that gives each class an equal say counts each as no larger than the rarest.
    """
    index, strata = metric.evidence(predictions)
    if len(strata.codes) == 0 or (
        predictions.weight is None and predictions.group is None
    ):
        by_weight = by_total = strata.sizes
    else:
        block = layout.blocks.partition.codes[index]
        cells = Partition.by(block * strata.n_sets + strata.codes)  # block and stratum
        weight = None if predictions.weight is None else predictions.weight[index]
        of_cells = Partition(cells.for_sets(strata.codes), strata.n_sets)
        by_weight = _kish_size(cells.total(weight) / cells.sizes, of_cells)
        by_total = _kish_size(cells.total(weight), of_cells)

    def in_all_strata(sizes: np.ndarray) -> float:
        rarest = max(float(sizes.min()) / layout.tests_per_unit, 0.5)
        return min(strata.n_sets * rarest, layout.n_units)

    n_effective = in_all_strata(by_weight) / metric.leverage(predictions)
    return n_effective, in_all_strata(by_total) - 1


def _kish_size(weights: np.ndarray, sets: Partition) -> np.ndarray:
    """For each set, how many equal units would give as steady a mean."""
    squares = sets.total(weights**2.0)
    return sets.total(weights) ** 2 / np.where(squares > 0, squares, np.inf)
