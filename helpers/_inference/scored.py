"""`Scored`: predictions, a metric and a design, and all that follows from the three."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isnan, nan
from typing import Any, Self

import numpy as np

from .._base.partition import Partition
from .._scoring.choosing import check_outputs
from .._scoring.functions import ModelScorer
from .._scoring.metric import Metric
from .._scoring.predictions import Predictions
from .designs import Design
from .resampling import numbered_by_content
from .variability import (
    FoldsOnly,
    Jackknife,
    Layout,
    Resampled,
    Variability,
    bootstrap_deviations,
    effective_units,
)


@dataclass(frozen=True, eq=False)
class Scored:
    predictions: Predictions
    metric: Metric
    design: Design
    crowding: float = 0.0  # of the fitted models: see `crowding`

    def check(self) -> None:
        """Raise unless the metric can score these predictions."""
        predictions, metric = self.predictions, self.metric
        is_finished = self.design.n_fits == 0
        check_outputs(metric.name, metric.reads, predictions.outputs, is_finished)
        metric.check_test_sets(predictions, self.design.is_in_time)
        metric.check_has_evidence(predictions)

    @cached_property
    def split_scores(self) -> np.ndarray:
        return self.metric.split_scores(self.predictions)

    @cached_property
    def estimate(self) -> float:
        """NaN if the metric is undefined, as precision is when nothing is flagged."""
        sets = self.design.averaged_over(self.predictions, self.metric)
        scores = self._scores_of(sets)
        defined = scores[np.isfinite(scores)]
        return float(defined.mean()) if len(defined) else nan

    @property
    def reported_estimate(self) -> float:
        """Where it is undefined, what scikit-learn's convention gives the splits."""
        if isnan(self.estimate):
            return float(self.split_scores.mean())
        return self.estimate

    @cached_property
    def variability(self) -> Variability:
        return self._jackknife or self._without_influence(None)

    def subgroup(self, members: Any) -> Self:
        design, predictions = self.design.for_subgroup(self.predictions.take(members))
        return replace(self, predictions=predictions, design=design)

    def _scores_of(self, sets: Partition) -> np.ndarray:
        if (
            sets is self.predictions.splits
            or sets.n_sets == self.predictions.n_splits == 1
        ):
            return self._defined_split_scores
        with np.errstate(all="ignore"):
            return self.metric.scores(self.predictions, sets)

    @cached_property
    def _defined_split_scores(self) -> np.ndarray:
        """Unlike `split_scores`, these are NaN where the metric is undefined."""
        known = vars(self).get("split_scores")
        if known is not None and not (known == self.metric.score_if_undefined).any():
            return known
        with np.errstate(all="ignore"):
            return self.metric.scores(self.predictions, self.predictions.splits)

    @cached_property
    def _layout(self) -> Layout:
        return self.design.layout(self.predictions.without_zero_weights())

    @cached_property
    def _jackknife(self) -> Variability | None:
        layout = self._layout
        with np.errstate(all="ignore"):
            influence = self.metric.influence(
                layout.predictions, layout.pools, layout.blocks
            )
        if influence is None:
            return None
        return self._variability(Jackknife, influence, self._fold_scores(influence))

    def _without_influence(self, blocks: Partition | None) -> Variability:
        """`blocks` numbers them for the bootstrap. Paired models must share it."""
        layout, metric = self._layout, self.metric
        if isinstance(metric, ModelScorer):
            unknown = np.array([0.0 if layout.predictions.n_splits > 1 else nan])
            return self._variability(FoldsOnly, unknown, self._fold_scores(None))
        if blocks is None:
            blocks = numbered_by_content([layout.predictions], metric, layout.blocks)
        deviations = bootstrap_deviations(
            layout.predictions, metric, layout.pools, blocks
        )
        return self._variability(Resampled, deviations, self._fold_scores(None))

    def _fold_scores(self, influence: np.ndarray | None) -> np.ndarray:
        layout = self._layout
        if layout.folds.n_sets == 1:
            return np.array([self.reported_estimate])
        averaged_over = self.design.averaged_over(layout.predictions, self.metric)
        estimate_is_pooled = averaged_over is layout.pools
        pools_join_folds = layout.pools is not layout.folds  # not so in time
        if influence is not None and estimate_is_pooled and pools_join_folds:
            # A small fold's own precision or R² is wild. Its units' influence is not.
            folds_in_a_pool = layout.folds.n_sets / layout.pools.n_sets
            of_folds = layout.blocks_by_fold.total(influence)
            return self.reported_estimate + folds_in_a_pool * of_folds
        if layout.predictions is self.predictions:
            return self._scores_of(layout.folds)
        with np.errstate(all="ignore"):
            return self.metric.scores(layout.predictions, layout.folds)

    def _variability(
        self, kind: type[Variability], influence: np.ndarray, fold_scores: np.ndarray
    ) -> Variability:
        layout = self._layout
        n_effective, degrees_of_freedom = effective_units(
            layout.predictions, self.metric, layout
        )
        return kind(
            layout,
            self.reported_estimate,
            influence,
            fold_scores,
            n_effective,
            degrees_of_freedom,
            self.crowding,
        )

    def with_outputs(self, metric: Metric, outputs: dict[Any, np.ndarray]) -> Self:
        """The same rows and design, with other values to score."""
        predictions = replace(self.predictions, outputs=outputs)
        return replace(self, predictions=predictions, metric=metric)


def paired_variabilities(models: Sequence[Scored]) -> list[Variability]:
    """Those of models that were tested alike, in a form that can be subtracted."""
    first = models[0]
    if len(models) == 1 or first._jackknife or isinstance(first.metric, ModelScorer):
        return [model.variability for model in models]
    predictions = [model._layout.predictions for model in models]
    blocks = numbered_by_content(predictions, first.metric, first._layout.blocks)
    return [model._without_influence(blocks) for model in models]
