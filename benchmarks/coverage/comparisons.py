"""Type I errors and power of `compare`.

One learner is given two sets of features. They are equally good, so any difference
that is found is a type I error, unless noise is added to the second set.
"""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import is_classifier

from helpers import Evaluation, compare, evaluate

from .cases import LEARNERS
from .fits import holdout
from .sources import Made, Rows
from .summaries import probed

_FOR_POWER = 1000  # datasets
_NOISE = 1.5


class Contest(NamedTuple):
    population: str
    source: Made
    learner: str
    n: int
    n_datasets: int = 2000
    seed: int = 39


_EVEN, _GROUPS = Made((0.5, 0.5), 8, 2.5), Made((0.5, 0.5), 8, 2.5, group_size=5)
TUNING = [
    Contest(population, source, learner, n, n_datasets=700, seed=1)
    for population, source, learners, sizes in (
        ("even", Made((0.5, 0.5), 6, 2.4), ("LDA", "1-NN", "tree"), (80, 150, 300)),
        ("groups", Made((0.5, 0.5), 6, 2.4, group_size=6), ("LDA", "1-NN"), (240,)),
        ("rare", Made((0.88, 0.12), 6, 2.4), ("LDA",), (250,)),
        ("wide", Made((0.5, 0.5), 40, 3), ("LDA",), (80,)),
        ("linear", Made((), 6, 1.4), ("least squares",), (120,)),
        ("linear wide", Made((), 50, 2.5), ("least squares",), (80,)),
    )
    for learner in learners
    for n in sizes
]
REPORTED = [
    Contest("two classes", _EVEN, "LDA", 100),
    Contest("two classes", _EVEN, "1-NN", 100, n_datasets=5000),
    Contest("two classes", _EVEN, "1-NN", 400, n_datasets=5000),
    Contest("two classes", _EVEN, "tree", 100, n_datasets=1000),
    Contest("groups", _GROUPS, "1-NN", 200, n_datasets=5000),
    Contest("rare class", Made((0.9, 0.1), 8, 2.5), "LDA", 300),
    Contest("linear", Made((), 8, 1.5), "least squares", 100),
]


class Pair(NamedTuple):
    """One dataset, with a set of features for each side."""

    rows: Rows
    features: tuple[np.ndarray, np.ndarray]
    seed: int

    def results(self, learner: Any, **options: Any) -> list[Evaluation]:
        options |= {"groups": self.rows.groups, "random_state": self.seed}
        return [evaluate(learner, X, self.rows.y, **options) for X in self.features]


def pairs(contest: Contest, dataset: int) -> dict[float, Pair]:
    """For each amount of noise that this dataset is used with."""
    rng = np.random.default_rng([contest.seed, contest.n, dataset])
    rows = contest.source.rows(contest.n, rng)
    first, second = np.hsplit(rows.X, 2)
    noise, seed = rng.standard_normal(second.shape), int(rng.integers(2**31))
    amounts = (0, _NOISE) if dataset < _FOR_POWER else (0,)
    return {sd: Pair(rows, (first, second + sd * noise), seed) for sd in amounts}


def one_dataset(contest: Contest, dataset: int) -> list[dict]:
    lines, learner = [], LEARNERS[contest.learner]
    of_classes = is_classifier(learner)
    metrics = ["accuracy", "roc_auc"] if of_classes else ["neg_mean_squared_error"]
    for noise, pair in pairs(contest, dataset).items():
        cvs = {"5×10-fold": None, "holdout": holdout(learner, pair.rows, 1)}
        for design, cv in cvs.items():
            results = pair.results(learner, cv=cv)
            for metric in metrics:
                counts_rows = metric == "accuracy" and contest.source.group_size == 1
                usual = "mcnemar" if counts_rows else "bootstrap"
                usual = usual if design == "holdout" else "corrected_t"
                with suppress(ValueError):  # ROC AUC, when a test set lacks a class
                    a, b = (result.rescore(metric) for result in results)
                    lines += [
                        {"scoring": metric, "design": design, "test": test}
                        | {"noise": noise, "pvalue": compare(a, b, method=test).pvalue}
                        for test in ("auto", usual)
                    ]
    return lines


def summarise(contest: Contest, lines: pd.DataFrame) -> pd.DataFrame:
    keys = ["scoring", "design", "test"]
    lines = lines.assign(is_found=lines["pvalue"] < 0.05)
    equal, unequal = lines[lines["noise"] == 0], lines[lines["noise"] > 0]
    table = pd.DataFrame(
        {
            "false_alarms": equal.groupby(keys)["is_found"].mean(),
            "power": unequal.groupby(keys)["is_found"].mean(),
            "n_datasets": equal.groupby(keys).size(),
            "probe_pvalue": probed(lines).groupby(keys)["pvalue"].mean(),
        }
    )
    return table.reset_index().assign(
        population=contest.population, learner=contest.learner, n=contest.n
    )
