"""Metrics that call a function: the reader's own, or one with no formula here."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .._base.data import Data
from .._base.partition import Partition
from .blocks import Blocks
from .losses import GivenScores, given_score
from .metric import UNBOUNDED, Evidence, Metric
from .predictions import Predictions
from .scorers import Scorer, parameters_of
from .target import Kind, Target

InfluenceFormula = Callable[[Metric, Predictions, Partition, Blocks], np.ndarray]
_PLAIN_MEAN = GivenScores(score_rows=given_score)  # which needs nothing special


@dataclass(frozen=True, kw_only=True)
class FunctionMetric(Metric):
    """A scorer's function, called on each pool as scikit-learn would call it."""

    scorer: Scorer
    bounds: tuple[float, float] = UNBOUNDED
    # The same metric with other options, whose needs and habits this one shares.
    like: Metric = field(default=_PLAIN_MEAN, compare=False)
    influence_formula: InfluenceFormula | None = None

    def split_scores(self, predictions: Predictions) -> np.ndarray:
        """The function's own errors and warnings reach the reader from here."""
        y, output = self._arguments(predictions)
        return np.array(
            [
                self._call(predictions, y, output, members)
                for members in predictions.splits.members()
            ],
            dtype=float,
        )

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        """The function may refuse a subgroup or a resample that lacks a class."""
        y, output = self._arguments(predictions)
        scores = np.full(pools.n_sets, np.nan)
        with warnings.catch_warnings(action="ignore"):
            for pool, members in enumerate(pools.members()):
                with suppress(ValueError, ZeroDivisionError):
                    scores[pool] = self._call(predictions, y, output, members)
        return scores

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> np.ndarray | None:
        if self.influence_formula is None:
            return None
        return self.influence_formula(self, predictions, pools, blocks)

    def _arguments(self, predictions: Predictions) -> tuple[np.ndarray, np.ndarray]:
        target, output = predictions.target, predictions.output(self.reads)
        if "label" in self.reads or not target.has_one_class_a_row:
            return predictions.y, output
        if target.kind is Kind.BINARY:
            return predictions.y, predictions.confidence_in(self.positive, self.reads)
        output = output[:, target.classes.argsort()]
        if self.reads[0] == "probability":
            sums = output.sum(axis=1, keepdims=True, dtype=float)
            if not np.allclose(sums, 1):  # they were rounded, which it might refuse
                output = output / sums
        return predictions.y, output

    def _call(
        self, predictions: Predictions, y: np.ndarray, output: np.ndarray, members: Any
    ) -> float:
        function, options = self.scorer.function, dict(self.scorer.options)
        if self.scorer.takes_pos_label and self.positive is not None:
            options["pos_label"] = self.positive
        if predictions.weight is not None:
            options["sample_weight"] = predictions.weight[members]
        if self._must_be_told_the_classes(predictions):
            options["labels"] = np.sort(predictions.target.classes)
        return self.scorer.sign * function(y[members], output[members], **options)

    def _must_be_told_the_classes(self, predictions: Predictions) -> bool:
        """Or else scikit-learn's averages would take each stray answer for a class."""
        return (
            self.scorer.options.get("average") in ("macro", "micro", "weighted")
            and "labels" not in self.scorer.options
            and self.reads == ("label",)
            and predictions.target.has_one_class_a_row
            and bool((predictions.predicted_class < 0).any())
            and "labels" in parameters_of(self.scorer.function)
        )

    @property
    def higher_is_better(self) -> bool:
        return self.scorer.is_named or self.like != _PLAIN_MEAN or self.scorer.sign < 0

    @property
    def is_pooled(self) -> bool:
        return self.like.is_pooled

    @property
    def score_if_undefined(self) -> float:
        return self.like.score_if_undefined

    def evidence(self, predictions: Predictions) -> Evidence:
        return self.like.evidence(predictions)

    def leverage(self, predictions: Predictions) -> float:
        return self.like.leverage(predictions)

    def bad_row_score(self, predictions: Predictions, estimate: float) -> float:
        return self.like.bad_row_score(predictions, estimate)

    @property
    def bad_row_multiple(self) -> float:
        return self.like.bad_row_multiple

    def check_test_sets(self, predictions: Predictions, in_time: bool) -> None:
        self.like.check_test_sets(predictions, in_time)

    def check_has_evidence(self, predictions: Predictions) -> None:
        self.like.check_has_evidence(predictions)

    def fold_limit(self, data: Data, target: Target) -> tuple[int, str] | None:
        return self.like.fold_limit(data, target)


@dataclass(frozen=True, kw_only=True)
class ModelScorer(Metric):
    """A plain ``function(model, X, y)``. It is called while the model is at hand.

    Its one score for a split is kept as an output, the same in each prediction.
    """

    function: Callable[..., float]
    bounds: tuple[float, float] = UNBOUNDED

    def scores(self, predictions: Predictions, pools: Partition) -> np.ndarray:
        kept = predictions.outputs[self.function]
        return pools.for_sets(kept) if pools is predictions.splits else pools.mean(kept)

    def influence(
        self, predictions: Predictions, pools: Partition, blocks: Blocks
    ) -> None:
        return None

    @property
    def higher_is_better(self) -> bool:
        return False
