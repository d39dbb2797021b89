"""The default interval and the published ones, on the same datasets.

The published ones are for independent rows and a loss for each row, so that is all
that is tried here.
"""

import warnings
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from scipy.special import ndtr, ndtri
from sklearn.base import BaseEstimator, RegressorMixin, clone, is_classifier
from sklearn.model_selection import KFold, RepeatedKFold, ShuffleSplit

from helpers import (
    Interval,
    compare,
    conservative_z_interval,
    evaluate,
    nested_cv_interval,
)

from . import cases, comparisons, fits
from .cases import QUICK, Case
from .comparisons import Contest
from .scores import as_lines
from .sources import Made

# A name, and its splitter and interval. None is the default 5×10-fold, stratified.
_ON_SPLITS = {
    "the default": (None, "auto"),
    "corrected t, stratified": (None, "corrected_t"),
    "corrected t, not stratified": (
        RepeatedKFold(n_splits=10, n_repeats=5),
        "corrected_t",
    ),
    "corrected t, 25 holdouts": (ShuffleSplit(25, test_size=0.1), "corrected_t"),
    "Bayle's CV Wald": (KFold(10, shuffle=True), "cv_wald"),
}
_REFITTING: dict[str, Callable[..., Interval]] = {
    "nested CV": nested_cv_interval,
    "conservative z": conservative_z_interval,
}
OFFSET = 1000.0  # above any difference between two losses in the contests


def _has_plain_rows(source: Any) -> bool:
    return not isinstance(source, Made) or (source.group_size == 1 and not source.tilt)


CASES = [
    case._replace(n_datasets=100 if "nearly" in case.population else 200)
    for case in cases.REPORTED
    if set(case.learners) <= set(QUICK) and _has_plain_rows(case.source)
    if case.n <= 200 and case.population != "ten classes"
]
CONTESTS = [
    contest._replace(n_datasets=2000 if contest.learner == "1-NN" else 600)
    for contest in comparisons.REPORTED
    if contest.learner in QUICK and contest.n <= 300 and _has_plain_rows(contest.source)
]


def _metric(model: Any) -> str:
    return "accuracy" if is_classifier(model) else "neg_mean_squared_error"


def one_dataset(case: Case, dataset: int) -> list[dict]:
    drawn, seed = fits.draw(case, dataset)
    X, y, lines = drawn.sample.X, drawn.sample.y, []
    for learner in case.learners:
        model = clone(QUICK[learner])
        metric = _metric(model)
        options: dict[str, Any] = {"scoring": metric, "random_state": seed}
        with warnings.catch_warnings(action="ignore"):
            intervals = {
                name: evaluate(model, X, y, cv=cv, **options).interval(method)
                for name, (cv, method) in _ON_SPLITS.items()
            }
            for name, interval_of in _REFITTING.items():
                intervals[name] = interval_of(model, X, y, **options)
        truth = fits.finished(model.fit(X, y), drawn.population, metric).estimate
        lines += as_lines(learner, metric, "its own", truth, intervals)
    return lines


class LossDifference(RegressorMixin, BaseEstimator):
    """Lets an interval for one model's loss serve for the difference between two.

    A row of X holds the two sets of features, and then y. The prediction misses y by
    an offset plus the first model's loss minus the second's. Its mean absolute error,
    less the offset, is then the difference.
    """

    def __init__(self, learner: str) -> None:
        self.learner = learner

    def __sklearn_clone__(self) -> Self:
        return type(self)(self.learner)

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        sides = np.hsplit(X[:, :-1], 2)
        self._models = [clone(QUICK[self.learner]).fit(side, y) for side in sides]
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        sides, y = np.hsplit(X[:, :-1], 2), X[:, -1]
        # For labels of 0 and 1, the squared error counts the mistakes.
        first, second = (
            (model.predict(side) - y) ** 2
            for model, side in zip(self._models, sides, strict=True)
        )
        return y + OFFSET + first - second


def one_contest(contest: Contest, dataset: int) -> list[dict]:
    model, lines = QUICK[contest.learner], []
    for noise, pair in comparisons.pairs(contest, dataset).items():
        y = pair.rows.y.astype(float)
        both = LossDifference(contest.learner), np.column_stack([*pair.features, y]), y
        options: dict[str, Any] = {
            "scoring": "neg_mean_absolute_error",
            "random_state": pair.seed,
        }
        pvalues = {}
        with warnings.catch_warnings(action="ignore"):
            for name, (cv, method) in _ON_SPLITS.items():
                if method == "cv_wald":
                    result = evaluate(*both, cv=cv, **options)
                    pvalues[name] = _pvalue(result.interval(method))
                else:
                    results = pair.results(model, cv=cv, scoring=_metric(model))
                    pvalues[name] = compare(*results, method=method).pvalue
            for name, interval_of in _REFITTING.items():
                pvalues[name] = _pvalue(interval_of(*both, **options))
        setting = {"scoring": _metric(model), "design": "its own", "noise": noise}
        lines += [setting | {"test": name, "pvalue": p} for name, p in pvalues.items()]
    return lines


def _pvalue(normal: Interval) -> float:
    """For no difference, from a 95% interval for `LossDifference` of ± 1.96 errors."""
    standard_error = (normal.high - normal.low) / 2 / ndtri(0.975)
    return float(2 * ndtr(-abs(normal.estimate + OFFSET) / standard_error))
