"""Metrics of how a model ranks the rows: ROC AUC and average precision.

Both are about pairs of rows. Each prediction's term is its share in those pairs, so
that taking it from the total is, very nearly, scoring again without the prediction.
"""

from dataclasses import dataclass, field

import numpy as np

from .._base.data import Data
from .._base.partition import Partition, weighted
from .blocks import Blocks
from .class_sizes import check_every_class_is_tested, rarest_class_limit
from .metric import Evidence, Metric, evidence_of_each_class, evidence_where
from .predictions import Predictions
from .target import Target
from .totals import Arrays, FormulaOfTotals, RowTotals, Totals

CONFIDENCE = ("decision", "probability")


class Thresholds:
    """The distinct scores of each pool, from the highest down."""

    def __init__(self, scores: np.ndarray, pools: Partition) -> None:
        order = scores.argsort()[::-1]
        if pools.n_sets > 1:
            pool = pools.codes.astype(np.min_scalar_type(pools.n_sets))  # sorts faster
            order = order[pool[order].argsort(kind="stable")]
        ranked = scores[order]
        is_new = np.append(True, ranked[1:] != ranked[:-1])
        is_new[pools.starts] = True
        threshold = is_new.cumsum() - 1
        self._order = order
        self._starts = np.flatnonzero(is_new)
        self.of_prediction = np.empty_like(threshold)
        self.of_prediction[order] = threshold
        n_in_pool = np.diff(threshold[pools.starts], append=len(self._starts))
        self.pools = Partition(np.arange(pools.n_sets).repeat(n_in_pool), pools.n_sets)

    def tally(self, amounts: np.ndarray) -> np.ndarray:
        """For each threshold, the sum of its own predictions' amounts."""
        return np.add.reduceat(amounts[self._order], self._starts, dtype=float)

    def in_pool(self, tallies: np.ndarray) -> np.ndarray:
        return self.pools.for_items(self.pools.total(tallies))

    def at_or_above(self, tallies: np.ndarray) -> np.ndarray:
        totals = self.pools.total(tallies)
        return tallies.cumsum() - self.pools.for_items(totals.cumsum() - totals)

    def at_or_below(self, tallies: np.ndarray) -> np.ndarray:
        return self.in_pool(tallies) - self.at_or_above(tallies) + tallies

    def share_above(self, tallies: np.ndarray) -> np.ndarray:
        """A tie counts as half."""
        return (self.at_or_above(tallies) - tallies / 2) / self.in_pool(tallies)


@dataclass(frozen=True, kw_only=True)
class OfRanks(Metric):
    reads: tuple[str, ...] = field(default=CONFIDENCE, compare=False)

    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        check_every_class_is_tested(self.name, predictions, in_time)

    def fold_limit(self, data: Data, target: Target) -> tuple[int, str]:
        return rarest_class_limit(data, target)

    def evidence(self, predictions: Predictions) -> Evidence:
        return evidence_of_each_class(predictions)


@dataclass(frozen=True, kw_only=True)
class OfTwoClassRanks(OfRanks, FormulaOfTotals):
    def ranked(
        self, predictions: Predictions, pools: Partition
    ) -> tuple[Thresholds, np.ndarray, np.ndarray, np.ndarray]:
        """The thresholds, who is positive, and each threshold's two class counts."""
        is_positive = predictions.y == self.positive
        confidence = predictions.confidence_in(self.positive, self.reads)
        thresholds = Thresholds(confidence, pools)
        positives = thresholds.tally(weighted(is_positive, predictions.weight))
        negatives = thresholds.tally(weighted(~is_positive, predictions.weight))
        return thresholds, is_positive, positives, negatives


@dataclass(frozen=True, kw_only=True)
class RocAuc(OfTwoClassRanks):
    """Folds are not pooled. Their models' scales differ, which would lower it."""

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        thresholds, _, positives, negatives = self.ranked(predictions, pools)
        return thresholds.pools.mean(thresholds.share_above(positives), negatives)

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        """DeLong's placements: the share of its pairs that a row gets right."""
        thresholds, is_positive, positives, negatives = self.ranked(predictions, pools)
        if_positive = 1 - thresholds.share_above(negatives)
        if_negative = thresholds.share_above(positives)
        # Either class's mean placement is the AUC. To count it once, centre one class.
        auc = thresholds.pools.mean(if_negative, negatives)
        if_negative -= thresholds.pools.for_items(auc)
        placement = np.where(
            is_positive,
            if_positive[thresholds.of_prediction],
            if_negative[thresholds.of_prediction],
        )
        is_negative = ~is_positive
        terms = [is_positive * placement, is_positive]
        terms += [is_negative * placement, is_negative]
        return RowTotals(terms, predictions.weight, pools)

    def formula(self, totals: Arrays) -> np.ndarray:
        of_positives, n_positives, of_negatives, n_negatives = totals
        return of_positives / n_positives + of_negatives / n_negatives


@dataclass(frozen=True, kw_only=True)
class AveragePrecision(OfTwoClassRanks):
    @property
    def is_pooled(self) -> bool:
        return True  # with a few positives in each, folds' scores are optimistic

    def totals(self, predictions: Predictions, pools: Partition) -> Totals:
        """A positive row's own precision, and any row's effect on those below it."""
        thresholds, is_positive, positives, negatives = self.ranked(predictions, pools)
        flagged = np.maximum(thresholds.at_or_above(positives + negatives), 1e-300)
        precision = thresholds.at_or_above(positives) / flagged
        # For each positive at or below it, a row adds to the precision's denominator
        # and, if it is positive too, to the numerator.
        via_numerator = thresholds.at_or_below(positives / flagged)
        via_denominator = thresholds.at_or_below(positives * precision / flagged)
        own = thresholds.of_prediction
        term = is_positive * (precision + via_numerator)[own] - via_denominator[own]
        return RowTotals([term, is_positive], predictions.weight, pools)

    def formula(self, totals: Arrays) -> np.ndarray:
        sum_of_precisions, n_positives = totals
        return sum_of_precisions / n_positives

    def evidence(self, predictions: Predictions) -> Evidence:
        return evidence_where(predictions.y == self.positive)


@dataclass(frozen=True, kw_only=True)
class OneVsOneAuc(OfRanks):
    """Hand and Till's mean AUC over the pairs of classes."""

    by_prevalence: bool

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        return self._scores_and_terms(predictions, pools)[0]

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray:
        terms = self._scores_and_terms(predictions, pools)[1]
        return blocks.total(weighted(terms, predictions.weight))

    def _scores_and_terms(
        self, predictions: Predictions, pools: Partition
    ) -> tuple[np.ndarray, np.ndarray]:
        """The terms are each prediction's influence, for a weight of 1."""
        weight, pool = predictions.weight, pools.codes
        table = predictions.output(self.reads)[:, predictions.target.is_observed]
        n_classes = table.shape[1]
        true = evidence_of_each_class(predictions).strata.codes
        cells = Partition(pool * n_classes + true, pools.n_sets * n_classes)
        sizes = cells.total(weight).reshape(-1, n_classes)  # by pool and class
        shares = np.full(sizes.shape, 1 / n_classes)
        if self.by_prevalence:
            shares = sizes / sizes.sum(axis=1, keepdims=True)

        class_means = np.zeros(sizes.shape)  # each class's mean AUC, over its pairs
        placements = np.zeros(len(predictions))
        for code in range(n_classes):  # this class against each other, by its column
            is_own, is_rival = true == code, np.arange(n_classes) != code
            pair_weights = is_rival * (shares[:, [code]] + shares) / (2 * n_classes - 2)
            thresholds = Thresholds(table[:, code], pools)
            own_rows = thresholds.tally(weighted(is_own, weight))
            outranked = thresholds.share_above(own_rows)[thresholds.of_prediction]
            aucs = cells.mean(outranked, weight).reshape(sizes.shape) * is_rival
            class_means += aucs / (2 * n_classes - 2)
            class_means[:, code] += aucs.sum(axis=1) / (2 * n_classes - 2)
            rival_weight = weighted((pair_weights / sizes)[pool, true], weight)
            rival_rows = thresholds.tally(rival_weight)
            beaten = thresholds.at_or_below(rival_rows) - rival_rows / 2
            placements += pair_weights[pool, true] * outranked
            placements += is_own * beaten[thresholds.of_prediction]

        scores = (shares * class_means).sum(axis=1)
        centred = placements - cells.for_items(cells.mean(placements, weight))
        terms = centred / sizes[pool, true]
        if self.by_prevalence:  # a row also adds to its own class's share
            terms += (class_means[pool, true] - scores[pool]) / sizes.sum(axis=1)[pool]
        return scores, terms
