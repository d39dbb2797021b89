"""The cases of the study: a population, some learners and a number of rows.

The rule's constants were chosen on `TUNING`, so those cases are never reported.
"""

from typing import Any, NamedTuple

from sklearn.ensemble import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
    RandomForestClassifier,
)
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from helpers import Fast1NN, FastLDA, FastLinearRegression

from .sources import Made, Real, adult, bikes, digits, readmission, wine

QUICK = {"LDA": FastLDA(), "1-NN": Fast1NN(), "least squares": FastLinearRegression()}
_SMALL_NETWORK = {"hidden_layer_sizes": (16,), "learning_rate_init": 0.01}
LEARNERS: dict[str, Any] = QUICK | {
    "logistic regression": LogisticRegression(),
    "tree": DecisionTreeClassifier(),
    "random forest": RandomForestClassifier(),
    "boosting": HistGradientBoostingClassifier(),
    "boosted regression": HistGradientBoostingRegressor(),
    "network": MLPClassifier(**_SMALL_NETWORK),
    "regression network": MLPRegressor(**_SMALL_NETWORK),
    "ridge": Ridge(),
    "lasso": Lasso(0.2),
    "tuned ridge": make_pipeline(
        StandardScaler(),
        GridSearchCV(Ridge(), {"alpha": [1, 100]}, cv=2),
    ),
}


class Case(NamedTuple):
    population: str
    source: Made | Real
    learners: tuple[str, ...]
    n: int
    n_datasets: int
    seed: int


def _cases(table: list[tuple], n_datasets: int, seed: int) -> list[Case]:
    return [
        Case(name, source, tuple(learners.split(", ")), n, n_datasets, seed)
        for name, source, learners, *sizes in table
        for n in sizes
    ]


_EVEN, _LS = (0.5, 0.5), "least squares"
TUNING = _cases(
    [
        ("even", Made(_EVEN, 3, 1.5), "LDA, 1-NN, tree", 60),
        ("even", Made(_EVEN, 4, 1.5), "LDA, 1-NN", 300),
        ("no signal", Made(_EVEN, 4, 0), "LDA", 100),
        ("no signal", Made(_EVEN, 2, 0), "1-NN", 150),
        ("easy", Made(_EVEN, 3, 4), "LDA", 80),
        ("many features", Made(_EVEN, 25), "LDA, 1-NN", 90),
        ("many features", Made(_EVEN, 40, 2.5), "LDA", 240),
        ("many features", Made(_EVEN, 50, 3.5), "LDA", 70),
        ("rare", Made((0.88, 0.12), 5, 1.6), "LDA, 1-NN", 150),
        ("faint", Made((0.85, 0.15), 3, 0.6), "LDA", 500),
        ("trees", Made((0.7, 0.3), 3, 2), "LDA, tree", 120),
        ("groups", Made(_EVEN, group_size=6), "LDA, 1-NN", 60, 240),
        ("rare groups", Made((0.9, 0.1), group_size=4), "LDA", 600),
        ("uneven", Made((0.7, 0.3), group_size=8, unevenness=1.2), "LDA", 400),
        ("weights", Made((0.7, 0.3), tilt=1), "LDA", 150),
        ("linear", Made(signal=1), _LS, 50, 300, 1000),
        ("linear, many features", Made((), 25, 2), _LS, 60),
        ("linear, many features", Made((), 50, 2), _LS, 70),
        ("linear, many features", Made((), 40, 1, n_useful=6), f"{_LS}, lasso", 100),
        ("linear, many features", Made((), 100, 2), _LS, 250),
        ("linear, many features", Made((), 200, 1.5), _LS, 800),
        ("more features than rows", Made((), 100, 2, n_useful=5), "ridge, lasso", 60),
        ("skewed", Made(signal=1, skew=0.6), _LS, 60, 300),
        ("linear groups", Made(group_size=6, unevenness=0.8), _LS, 72, 300),
        ("linear weights", Made(tilt=1), _LS, 150),
    ],
    n_datasets=400,
    seed=1,
)
_TWO_CLASSES = Made((0.57, 0.43), 5, 1.8)
_MADE_UP = _cases(
    [
        ("two classes", _TWO_CLASSES, "LDA, 1-NN", 50, 200),
        ("two classes", _TWO_CLASSES, "LDA", 1000),
        ("many features", Made(_EVEN, 34, 2.3), "LDA, 1-NN", 200),
        ("nearly as many features", Made(_EVEN, 74, 3.1), "LDA", 100),
        ("three classes", Made((0.5, 0.3, 0.2), 6, 2.3), "LDA", 100),
        ("ten classes", Real(digits), "LDA, 1-NN", 200),
        ("rare class", Made((0.9, 0.1), 5, 1.9), "LDA", 200),
        ("groups", Made((0.6, 0.4), 4, group_size=7, likeness=0.75), "LDA, 1-NN", 200),
        ("groups", Made((0.58, 0.42), 3, 2.2, group_size=5), "LDA", 50),
        ("rare groups", Made((0.9, 0.1), 4, 2.2, 5, 0.85), "LDA", 1000),
        ("uneven groups", Made(_EVEN, 4, 1.9, 9, 0.6, unevenness=1), "LDA", 500),
        ("weights", Made((0.55, 0.45), 5, 1.8, tilt=0.8), "LDA", 100),
        ("linear", Made((), 5, 1.3), _LS, 50, 200, 1000),
        ("linear, many features", Made((), 35, 1.4), _LS, 80),
        ("linear, nearly as many features", Made((), 74, 2.2), _LS, 100),
        ("skewed target", Made((), 5, 1.2, skew=0.5), _LS, 50, 200, 1000),
        (
            "linear, uneven groups",
            Made((), 5, 1.2, 7, 0.6, unevenness=1),
            _LS,
            100,
            500,
        ),
        ("linear, weights", Made((), 5, 1.3, tilt=0.8), _LS, 100, 500),
        ("wine", Real(wine), _LS, 50, 200),
        ("bike rentals", Real(bikes), _LS, 50, 500),
    ],
    n_datasets=400,
    seed=26,
)
_CHEAP = _cases(
    [
        ("more features than rows", Made((), 140, 2.2, n_useful=9), "ridge, lasso", 80),
        ("linear, many features", Made((), 45, 1.5, n_useful=8), f"{_LS}, lasso", 120),
        ("linear, many features", Made((), 280, 1.6), _LS, 1000),
        ("two classes", _TWO_CLASSES, "logistic regression, tree", 300),
        ("several labels", Made((), 6, 1.8, n_labels=3), "tree", 150),
        ("readmission", Real(readmission), "logistic regression", 1000),
    ],
    n_datasets=400,
    seed=27,
)
_SLOW = _cases(
    [
        ("Adult", Real(adult), "logistic regression, random forest, boosting", 200),
        (
            "wine",
            Real(wine),
            "tuned ridge, boosted regression, regression network",
            150,
        ),
        ("ten classes", Real(digits), "network", 120),
    ],
    n_datasets=160,
    seed=28,
)
REPORTED = _MADE_UP + _CHEAP + _SLOW
