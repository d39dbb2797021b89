"""`ColumnAverage`: a metric's mean over outputs, labels or one-vs-rest classes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from .._base.data import Data
from .._base.partition import Partition, weighted
from .blocks import Blocks
from .class_sizes import check_every_class_is_tested
from .metric import Evidence, Metric, evidence_of_each_class
from .predictions import Predictions
from .target import Target


@dataclass(frozen=True, kw_only=True)
class ColumnAverage(Metric):
    metric: Metric  # for one column
    by_prevalence: bool = False  # or else the columns count equally

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        scores, weights = [], []
        for column in _columns(predictions):
            scores.append(self.metric.scores(column, pools))
            weights.append(self._column_weight(column, pools))
        return (np.multiply(scores, weights)).sum(axis=0) / np.sum(weights, axis=0)

    def split_scores(self, predictions: Predictions) -> np.ndarray:
        if predictions.target.is_categorical:
            return super().split_scores(predictions)
        return np.mean([self.metric.split_scores(c) for c in _columns(predictions)], 0)

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray:
        pools_of_blocks = blocks.within(pools)
        total, weight = np.zeros((2, pools.n_sets))
        total_left, weight_left = np.zeros((2, len(blocks)))
        for column in _columns(predictions):
            scores = self.metric.scores(column, pools)
            own_weight = self._column_weight(column, pools)
            total += own_weight * scores
            weight += own_weight

            influence = self.metric.influence(column, pools, blocks)
            assert influence is not None
            scores_left = pools_of_blocks.for_items(scores) - influence
            own_weight_left = pools_of_blocks.for_items(own_weight)
            if self.by_prevalence:
                positives = blocks.total(weighted(column.y, column.weight))
                own_weight_left = own_weight_left - positives
            # A class whose last row is left out drops out of the average.
            remains = np.isfinite(scores_left)
            total_left += own_weight_left * np.where(remains, scores_left, 0)
            weight_left += own_weight_left * remains
        return pools_of_blocks.for_items(total / weight) - total_left / weight_left

    def _column_weight(self, column: Predictions, pools: Partition) -> np.ndarray:
        if self.by_prevalence:
            return pools.total(weighted(column.y, column.weight))
        return np.ones(pools.n_sets)

    @property
    def is_pooled(self) -> bool:
        return self.metric.is_pooled

    def evidence(self, predictions: Predictions) -> Evidence:
        if predictions.target.is_categorical and not self.by_prevalence:
            return evidence_of_each_class(predictions)
        return super().evidence(predictions)

    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        return self.metric.bad_row_score(predictions, estimate)

    @property
    def bad_row_multiple(self) -> float:
        return self.metric.bad_row_multiple

    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        if predictions.target.is_categorical:
            check_every_class_is_tested(self.name, predictions, in_time)
            return
        for column in _columns(predictions):
            replace(self.metric, name=self.name).check_test_sets(column, in_time)

    def fold_limit(self, data: Data, target: Target) -> tuple[int, str] | None:
        return self.metric.fold_limit(data, target)


def averaged(metric: Metric, by_prevalence: bool = False) -> ColumnAverage:
    return ColumnAverage(
        metric=metric,
        by_prevalence=by_prevalence,
        bounds=metric.bounds,
        reads=metric.reads,
    )


def _columns(predictions: Predictions) -> Iterator[Predictions]:
    observed = np.flatnonzero(predictions.target.is_observed)
    return map(predictions.column, observed.tolist())
