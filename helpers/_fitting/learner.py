"""`Learner`: fits an estimator on each split, and keeps only its predictions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn import config_context
from sklearn.utils import get_tags

from .._base.arguments import as_seed
from .._base.columns import MOST_NUMBERS, check_table_size, count_columns
from .._base.data import Data, shared_index, take
from .._base.jobs import run_jobs
from .._inference.crowding import crowding_of
from .._inference.scored import Scored
from .._scoring.functions import ModelScorer
from .._scoring.metric import Metric
from .._scoring.outputs import ModelOutputs, target_and_metrics
from .._scoring.predictions import Predictions
from .batches import Batch
from .features import features_seen_by
from .inner import SafeFitter, with_readers_settings
from .inner_splits import UnsafeInnerSplitError
from .preparing import seeded_copy, tune_for_class
from .splits import FOLDS, Splits
from .splitters import Split
from .survey import Survey

_WORTH_ONE_PASS = 4  # splits


class Tested(NamedTuple):
    """What some splits leave behind."""

    row: np.ndarray
    sizes: list[int]
    outputs: dict[Any, np.ndarray]
    models: list[Any]
    n_features: int  # the most that a model's predictor saw

    @classmethod
    def joined(cls, pieces: Sequence["Tested"]) -> "Tested":
        """An output is kept only if the model of every split had it."""
        names = [n for n in pieces[0].outputs if all(n in p.outputs for p in pieces)]
        return cls(
            np.concatenate([piece.row for piece in pieces]),
            [size for piece in pieces for size in piece.sizes],
            {n: np.concatenate([piece.outputs[n] for piece in pieces]) for n in names},
            [model for piece in pieces for model in piece.models],
            max(piece.n_features for piece in pieces),
        )

    @property
    def split(self) -> np.ndarray:
        return np.arange(len(self.sizes)).repeat(self.sizes)


class Learner:
    """An estimator, its data, and the metrics that say which outputs are wanted."""

    def __init__(
        self,
        estimator: Any,
        data: Data,
        scoring: Any,
        pos_label: Any,
        random_state: Any,
        params: Mapping[str, Any] | None = None,
    ) -> None:
        self.data = data
        self.seed = as_seed(random_state)
        self.params = params or {}
        self.estimator = seeded_copy(estimator, self.seed)
        self.target, self.metrics = target_and_metrics(
            estimator, data, scoring, pos_label
        )
        tune_for_class(self.estimator, self.target, pos_label)
        self.keeps_every_output = False
        self.keeps_models = False
        self._has_fitted = False
        self._is_pairwise = get_tags(estimator).input_tags.pairwise
        shared_index(X=data, **{f"params[{k!r}]": v for k, v in self.params.items()})

    def with_data(self, data: Data) -> Self:
        """On the same rows, with other groups or times."""
        other = copy(self)
        other.data = data
        vars(other).pop("_fitter", None)
        return other

    def only_metric(self) -> Metric:
        if len(self.metrics) > 1:
            raise TypeError(
                "scoring must be one metric here. Only evaluate takes a list."
            )
        return self.metrics[0]

    def splits(self, cv: Any) -> Splits:
        stratify = self.target.has_one_class_a_row
        if cv is not None or self.data.times is not None:
            return Splits(cv, self.data, stratify, self.seed)
        return Splits(cv, self.data, stratify, self.seed, *self._fold_limit())

    def _fold_limit(self) -> tuple[int, str]:
        """How many of the default's folds can be scored, and why not all."""
        data, target = self.data, self.target
        limits = [(FOLDS, ""), (len(data), "so few rows")]
        if target.has_one_class_a_row:
            largest = np.bincount(target.codes(data.y)).max()
            limits.append((int(largest), "such small classes"))
        limits += filter(None, (m.fold_limit(data, target) for m in self.metrics))
        n_folds, reason = min(limits)
        return max(2, n_folds), reason

    @cached_property
    def _fitter(self) -> SafeFitter:
        stratify = self.target.has_one_class_a_row
        return SafeFitter(self.estimator, self.data, stratify, self.seed, self.params)

    def fit(self, train: np.ndarray) -> Any:
        name, data = type(self.estimator).__name__, self.data
        with _explained(f"{name} could not be fitted on {len(train)} training rows."):
            y = take(data.y if data.y_as_given is None else data.y_as_given, train)
            X = self._features(train, train)
            # Every split has the same settings, so one check of them is enough.
            with config_context(skip_parameter_validation=self._has_fitted or None):
                model = self._fitter.fit(X, y, train)
        self._has_fitted = True
        return model

    def scored(
        self,
        splits: Splits,
        n_jobs: int | None = None,
        look_at: Callable[[Batch], Any] | None = None,
    ) -> tuple[Scored, list[Any]]:
        """The first metric on all the splits and, with `keeps_models`, their models."""
        survey = Survey(splits)
        batches = map(survey.add, splits)
        opening = list(islice(batches, 2))  # enough to see whether they walk forward
        if look_at:
            look_at(opening[0])
        learner = self
        if survey.is_in_time and self.data.times is None:
            # The order of the rows is the time, for the splits inside the model too.
            learner = self.with_data(
                replace(self.data, times=np.arange(len(self.data)))
            )
        n_splits = max(splits.expected_count or 0, survey.n_splits)
        learner._limit_outputs(n_splits * survey.n_tested // survey.n_splits)

        def within_the_limit(batch: Batch) -> Batch:
            learner._limit_outputs(survey.n_tested)
            return batch

        to_test = map(within_the_limit, chain(opening, batches))
        tested = Tested.joined(learner.test_all(to_test, splits.expected_count, n_jobs))
        data = replace(self.data, X=None, y_as_given=None)
        predictions = Predictions.of_splits(
            data, self.target, tested.outputs, tested.row, tested.split
        )
        crowding = crowding_of(tested.n_features, survey.n_trained / survey.n_splits)
        design = survey.design(splits.name)
        return Scored(predictions, self.metrics[0], design, crowding), tested.models

    def _limit_outputs(self, n_predictions: int) -> None:
        """A table past the limit is refused if a metric needs it, or else dropped."""
        n_classes = len(self.target.classes)
        if any({"probability", "decision"} & set(m.reads) for m in self.metrics):
            check_table_size(n_predictions, n_classes)
        if n_predictions * n_classes > MOST_NUMBERS:
            self.keeps_every_output = False

    def test_all(
        self,
        batches: Iterable[Batch],
        n_splits: int | None,
        n_jobs: int | None,
        keep: Callable[[Tested], Any] = lambda tested: tested,
    ) -> list[Any]:
        """A `Tested` for each split, or for each batch if it is fitted in one pass."""
        in_one_pass = self._can_fit_in_one_pass

        def jobs() -> Iterator[Batch | Split]:
            for batch in batches:
                self._check_test_sets(batch)
                if in_one_pass and batch.n_splits >= _WORTH_ONE_PASS:
                    yield batch
                else:
                    yield from batch.splits

        total = None if in_one_pass else n_splits
        return run_jobs(
            self._test, jobs(), total=total, unit="fit", n_jobs=n_jobs, keep=keep
        )

    @property
    def _can_fit_in_one_pass(self) -> bool:
        # A subclass may fit differently, so the method does not count if inherited.
        return (
            "_predict_splits" in vars(type(self.estimator))
            and self.data.y.ndim == 1
            and not self.params
            and not self.keeps_models
            and not any(isinstance(metric, ModelScorer) for metric in self.metrics)
        )

    def _check_test_sets(self, batch: Batch) -> None:
        """Before any time is spent on fitting."""
        tests = Predictions.of_splits(
            self.data, self.target, {}, batch.row, batch.split
        )
        for metric in self.metrics:
            metric.check_test_sets(tests, in_time=self.data.times is not None)

    def _test(self, job: Batch | Split) -> Tested:
        return self._test_batch(job) if isinstance(job, Batch) else self._test_one(*job)

    def _test_batch(self, batch: Batch) -> Tested:
        outputs = self.estimator._predict_splits(
            self.data.X, self.data.y, batch.copies, batch.split, batch.row
        )
        if outputs:
            sizes = np.bincount(batch.split).tolist()
            return Tested(batch.row, sizes, outputs, [], count_columns(self.data.X))
        return Tested.joined([self._test_one(*split) for split in batch.splits])

    def _test_one(self, train: np.ndarray, test: np.ndarray) -> Tested:
        model, data = self.fit(train), self.data
        test_rows = Data(
            X=self._features(test, train),
            y=data.y[test],
            weights=None if data.weights is None else data.weights[test],
            y_as_given=None if data.y_as_given is None else take(data.y_as_given, test),
        )
        outputs = ModelOutputs(model, test_rows, self.target)
        name = type(self.estimator).__name__
        with _explained(f"{name} could not be scored on {len(test)} rows."):
            outputs.ask_for_metrics(self.metrics)
            if self.keeps_every_output:
                outputs.ask_for_the_rest()
        models = [with_readers_settings(model)] if self.keeps_models else []
        return Tested(test, [len(test)], outputs.found, models, self._n_features(model))

    def _n_features(self, model: Any) -> int:
        if self._is_pairwise:  # a precomputed kernel's columns are rows
            return 0
        seen = features_seen_by(model)
        return count_columns(self.data.X) if seen is None else seen

    def _features(self, rows: np.ndarray, train: np.ndarray) -> Any:
        X = take(self.data.X, rows)
        return take(X.T, train).T if self._is_pairwise else X


@contextmanager
def _explained(what_failed: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, OSError):  # the machine's trouble, not the model's
        raise
    except UnsafeInnerSplitError:  # which says it all
        raise
    except Exception as error:
        raise ValueError(f"{what_failed} {type(error).__name__}: {error}") from error
