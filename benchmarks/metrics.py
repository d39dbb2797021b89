"""Time every named metric, with its interval, beside scikit-learn's bare score."""

import warnings
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.metrics import f1_score, get_scorer, get_scorer_names

from helpers import compare, evaluate_predictions

from .timing import Work, cpu_ratio, peak_bytes, print_ratio

# Rows and classes. 0 classes stands for numbers, and None for several labels.
_SIZES = [(20_000, 2), (20_000, 10), (20_000, 1000), (20_000, 0), (20_000, None)]
_LARGE_SIZES = [(500_000, 2), (200_000, 30), (1_000_000, 0)]
_MOST_CLASSES_IN_PAIRS = 10  # scikit-learn takes minutes for all the pairs of more


def _test_set(n_rows: int, n_classes: int | None) -> tuple[Any, Any, Any]:
    """The truth, the predicted labels or numbers, and the probabilities."""
    rng = np.random.default_rng(0)
    if n_classes is None:
        risks = rng.random((n_rows, 8))
        return (rng.random(risks.shape) < risks).astype(int), 1 * (risks > 0.5), risks
    if n_classes == 0:
        amounts = rng.gamma(4, size=n_rows)
        return amounts, amounts * rng.lognormal(0, 0.3, n_rows), None
    y = rng.permutation(np.arange(n_rows) % n_classes)
    logits = rng.normal(size=(n_rows, n_classes))
    logits[np.arange(n_rows), y] += np.log(n_classes) / 2 + 0.5
    table = softmax(logits, axis=1)
    return y, table.argmax(axis=1), table[:, 1] if n_classes == 2 else table


def _with_interval(y: Any, predictions: Any, scoring: str) -> Any:
    return evaluate_predictions(y, predictions, scoring=scoring).interval()


def _ratios(n_rows: int, n_classes: int | None) -> Iterator[tuple[float, str]]:
    y, labels, probabilities = _test_set(n_rows, n_classes)
    for name in get_scorer_names():
        scorer = get_scorer(name)
        function = scorer._score_func
        if ("_regression" in function.__module__) != (n_classes == 0):
            continue
        if "ovo" in name and (n_classes or 0) > _MOST_CLASSES_IN_PAIRS:
            continue
        given = labels if scorer._response_method == "predict" else probabilities
        theirs = partial(function, y, given, **scorer._kwargs)
        try:
            theirs()
        except (ValueError, TypeError):  # it is not for this kind of target
            continue
        ours = partial(_with_interval, y, given, name)
        repeats = 5 if np.size(given) < 300_000 and n_classes != 1000 else 1
        yield cpu_ratio(ours, theirs, repeats), name


def _report(sizes: list) -> None:
    for n_rows, n_classes in sizes:
        with warnings.catch_warnings(action="ignore"):
            ratios = sorted(_ratios(n_rows, n_classes))
        kind = {None: "8 labels", 0: "numbers"}.get(n_classes, f"{n_classes} classes")
        what = f"{len(ratios)} metrics, {n_rows:,} rows, {kind}"
        print_ratio(f"{what}: median", ratios[len(ratios) // 2][0], "at most 10")
        print_ratio(f"  worst: {ratios[-1][1]}", ratios[-1][0], "at most 10")


def report() -> None:
    _report(_SIZES)
    y, labels, _ = _test_set(20_000, 700)
    megabytes = peak_bytes(partial(_with_interval, y, labels, "f1_macro")) / 1e6
    print(f"f1_macro of 20,000 rows in 700 classes peaks at {megabytes:.1f} MB")


def report_large() -> None:
    _report(_LARGE_SIZES)


def report_methods() -> None:
    """`by`, `compare` and `rescore`, beside the bare scores that they stand for."""
    for n_rows in (2_000, 200_000):
        for name, (ours, theirs) in _methods(n_rows).items():
            what = f"{name}, f1_macro of {n_rows:,} rows, over bare scores"
            print_ratio(what, cpu_ratio(ours, theirs), "at most 10")


def _methods(n_rows: int) -> dict[str, tuple[Work, Work]]:
    y, labels, _ = _test_set(n_rows, 10)
    others = np.where(np.arange(n_rows) % 7, labels, y)
    site = np.arange(n_rows) // 7 % 20
    bare = partial(f1_score, average="macro")
    result = partial(evaluate_predictions, y, scoring="f1_macro")
    return {
        "by, 20 subgroups": (
            lambda: result(labels).by(site),
            lambda: [bare(y[site == s], labels[site == s]) for s in range(20)],
        ),
        "compare": (
            lambda: compare(result(labels), result(others)),
            lambda: bare(y, labels) - bare(y, others),
        ),
        "rescore": (
            lambda: result(labels, scoring="accuracy").rescore("f1_macro").interval(),
            lambda: bare(y, labels),
        ),
    }
