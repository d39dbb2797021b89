"""Draw one dataset of a case, and evaluate a learner on it in every way."""

import warnings
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from sklearn.base import clone, is_classifier
from sklearn.model_selection import (
    GroupShuffleSplit,
    LeaveOneOut,
    ShuffleSplit,
    StratifiedShuffleSplit,
)

from helpers import Evaluation, OutOfBagBootstrap, evaluate, evaluate_predictions

from .cases import LEARNERS, QUICK, Case
from .recorded import recorded
from .sources import Drawn, Rows

FOR_CLASSES = (
    "accuracy",
    "balanced_accuracy",
    "f1_macro",
    "neg_brier_score",
    "neg_log_loss",
)
FOR_TWO_CLASSES = ("precision", "recall", "f1", "roc_auc", "average_precision")
FOR_LABELS = ("accuracy", "f1_macro", "f1_micro")
FOR_NUMBERS = ("neg_mean_squared_error", "neg_mean_absolute_error", "r2")
MAIN_DESIGNS = ("5×10-fold", "holdout", "finished")
COSTLY_DESIGNS = ("50 holdouts", "out-of-bag", "leave-one-out")
FOR_COSTLY_DESIGNS = 200  # datasets


def holdout(learner: Any, sample: Rows, repeats: int) -> Any:
    if sample.groups is not None:
        return GroupShuffleSplit(repeats, test_size=0.2)
    stratify = is_classifier(learner) and sample.y.ndim == 1
    by_row = StratifiedShuffleSplit if stratify else ShuffleSplit
    return by_row(repeats, test_size=0.2)


def designs(case: Case, learner: str, sample: Rows, dataset: int) -> dict[str, Any]:
    holdouts = partial(holdout, LEARNERS[learner], sample)
    found = {"5×10-fold": None, "holdout": holdouts(1), "5-fold": 5}
    if dataset >= FOR_COSTLY_DESIGNS or learner not in QUICK:
        return found
    is_wide = "features" in case.population and case.n <= 200
    if case.n == 200 or is_wide:
        found |= {"50 holdouts": holdouts(50), "out-of-bag": OutOfBagBootstrap(50)}
    if (case.n <= 80 or is_wide) and sample.groups is None:
        found["leave-one-out"] = LeaveOneOut()
    return found


def draw(case: Case, dataset: int) -> tuple[Drawn, int]:
    """A dataset, and the seed of its splits and models."""
    rng = np.random.default_rng([case.seed, case.n, dataset])
    return case.source.draw(case.n, rng), int(rng.integers(2**31))


def evaluations(case: Case, learner: str, dataset: int) -> tuple[dict, dict]:
    """The truth in each metric, and a result for each design."""
    drawn, seed = draw(case, dataset)
    model = clone(LEARNERS[learner])
    if "random_state" in model.get_params():
        model.set_params(random_state=seed)
    cvs = designs(case, learner, drawn.sample, dataset)
    with warnings.catch_warnings(action="ignore"):
        if learner in QUICK or drawn.sample.y.ndim > 1:
            return _evaluations(model, drawn, cvs, seed)
        with recorded(model, seed) as stand_in:
            return _evaluations(stand_in, drawn, cvs, seed)


def metrics_for(model: Any, drawn: Drawn) -> tuple[str, ...]:
    """None at all if the sample lacks a class."""
    y = drawn.population.y
    if not is_classifier(model):
        return FOR_NUMBERS
    if y.ndim > 1:
        return FOR_LABELS
    if len(set(drawn.sample.y)) <= y.max():
        return ()
    return FOR_CLASSES + FOR_TWO_CLASSES * int(y.max() == 1)


def _evaluations(model: Any, drawn: Drawn, cvs: dict, seed: int) -> tuple[dict, dict]:
    sample, test_set, population = drawn
    if not (metrics := metrics_for(model, drawn)):
        return {}, {}
    options: dict[str, Any] = {
        "groups": sample.groups,
        "sample_weight": sample.weights,
        "random_state": seed,
    }
    run, results = partial(evaluate, model, sample.X, sample.y, **options), {}
    for name, cv in cvs.items():
        with suppress(ValueError):  # a refusal, which the study counts
            results[name] = run(cv=cv, scoring=metrics[0])
    if "roc_auc" in metrics and rescored(results, "5×10-fold", "roc_auc") is None:
        # For a rare class, the default takes fewer folds.
        with suppress(ValueError):
            results["5×10-fold, ranked"] = run(scoring="roc_auc")
    model.fit(sample.X, sample.y)
    with suppress(ValueError):
        results["finished"] = finished(model, test_set, metrics[0])
    whole = finished(model, population._replace(groups=None), metrics[0])
    return {metric: whole.rescore(metric).estimate for metric in metrics}, results


def finished(model: Any, rows: Rows, metric: str) -> Evaluation:
    """A fitted model's result on new rows."""
    has_probabilities = is_classifier(model) and rows.y.ndim == 1
    predict = model.predict_proba if has_probabilities else model.predict
    return evaluate_predictions(
        rows.y,
        predict(rows.X),
        scoring=metric,
        groups=rows.groups,
        sample_weight=rows.weights,
    )


def rescored(results: dict, design: str, metric: str) -> Evaluation | None:
    """None if the helpers refuse, as for ROC AUC on a test set with one class."""
    for name in (design, f"{design}, ranked"):
        with suppress(ValueError, KeyError):
            return results[name].rescore([metric])
    return None
