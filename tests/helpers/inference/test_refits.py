"""The allowance for refits, against the rule as docs/coverage.md states it."""

import numpy as np
import pytest
from scipy import optimize, stats
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import VotingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import make_scorer
from sklearn.model_selection import GridSearchCV, KFold, RepeatedKFold, ShuffleSplit
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import SVC

from helpers import (
    Fast1NN,
    FastLDA,
    FastLinearRegression,
    GaussianPopulation,
    RegressionPopulation,
    compare,
    evaluate,
    evaluate_predictions,
    evaluate_scores,
    scorecard,
    simulate,
)

Z = stats.norm.ppf(0.975)


def table_of(result, group_size=1):
    """Each unit's accuracy and split, as tables of repeats by units."""
    lines = result.predictions.assign(
        unit=lambda t: t["row"] // group_size,
        repeat=lambda t: t["split"] // 10,
        right=lambda t: t["y_true"] == t["y_pred"],
    )
    by_unit = lines.groupby(["repeat", "unit"])[["right", "split"]].mean().unstack()
    return by_unit["right"].to_numpy(), by_unit["split"].to_numpy(int)


def mean_squares(values, split):
    n_repeats, n = values.shape
    e = values - values.mean(axis=0) - values.mean(axis=1)[:, None] + values.mean()
    folds = sum(e[split == j].sum() ** 2 / (split == j).sum() for j in np.unique(split))
    between, within = values.mean(axis=0).var(), (e**2).sum() / (n - 1)
    return between, within / (n_repeats - 1), folds / 9 / (n_repeats - 1)


def bound(estimate, extreme, variance, n):
    d = extreme - estimate

    def excess(s):
        return (s * d) ** 2 - Z**2 * (1 - s) * (variance + s * d**2 / n)

    return estimate + d * optimize.brentq(excess, 1e-12, 1)


@pytest.mark.parametrize("learner", [FastLDA(), Fast1NN()])
@pytest.mark.parametrize("seed", range(4))
def test_a_score_follows_the_stated_rule(learner, seed):
    X, y, *_ = GaussianPopulation(n_features=15).sample(100, rng=seed)
    result = evaluate(learner, X, y)
    B, W, F = mean_squares(*table_of(result))
    variance = (B + max(10 * (F - W), 0)) / 100
    pessimism = 15 * (F / (B + F)) ** 2 * np.sqrt(B / 100)
    low, high = (bound(result.estimate, end, variance, 100) for end in (0, 1))
    found = result.interval()
    assert (found.low, found.high) == pytest.approx((low, min(high + pessimism, 1)))


@pytest.mark.parametrize(("group_size", "slope", "cap"), [(1, 0.3, 0.45), (4, 3, 0.9)])
@pytest.mark.parametrize("n_features", [2, 20])
@pytest.mark.parametrize("learner", [FastLDA(), Fast1NN()])
def test_a_difference_follows_the_stated_rule(
    learner, n_features, group_size, slope, cap
):
    n = 80
    X, y, *_ = GaussianPopulation(n_features=2 * n_features).sample(n, rng=0)
    X, y = X.repeat(group_size, axis=0), y.repeat(group_size)
    known = {"groups": np.arange(len(y)) // group_size}
    cv = RepeatedKFold(n_splits=10, n_repeats=5)
    a, b = (evaluate(learner, half, y, cv=cv, **known) for half in np.hsplit(X, 2))
    (first, split), (second, _) = table_of(a, group_size), table_of(b, group_size)
    B, W, F = mean_squares(first - second, split)
    C, crowding = max(10 * (F - W), 0), n_features / (0.9 * len(y))
    floor = B * min(slope * (10 * W / B) ** 2, cap)
    variance = (B + (1 + 4 * crowding**2) * C + floor) / n
    variance *= (stats.t.ppf(0.975, n - 1) / Z) ** 2
    found = compare(a, b).interval()
    bounds = [bound(found.estimate, end, variance, 2 * n) for end in (-1, 1)]
    assert [found.low, found.high] == pytest.approx(bounds, rel=1e-3)


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("scoring", "power", "multiple"),
    [("neg_mean_squared_error", 2, 10), ("neg_mean_absolute_error", 1, 3)],
)
def test_a_missed_bad_row_moves_only_the_outer_bound(scoring, power, multiple, sign):
    y, good, poor = np.random.default_rng(0).normal(size=(3, 200)) * [[1], [1], [2]]
    errors = [good, poor][::sign]
    a, b = (evaluate_predictions(y, y + error, scoring=scoring) for error in errors)
    leads = abs(errors[1]) ** power - abs(errors[0]) ** power
    lead = leads.mean()
    size = max(np.sqrt((leads**4).sum() / (leads**2).sum()), abs(lead) + leads.std())
    extremes = sorted([-sign * size, sign * size + 2 * multiple * lead])
    variance = leads.var() / 200 * (stats.t.ppf(0.975, 199) / Z) ** 2
    found = compare(a, b).interval()
    bounds = [bound(lead, extreme, variance, 400) for extreme in extremes]
    assert [found.low, found.high] == pytest.approx(bounds)


def unrepeated_variance(right, fold_scores, covariance):
    of_rows = right.var() / len(right)
    of_fits = fold_scores.var(ddof=1) - 1.5 * len(fold_scores) * of_rows
    return (1 + covariance) * of_rows + max(of_fits, 0)


def is_right(result):
    return (result.predictions["y_true"] == result.predictions["y_pred"]).to_numpy(int)


@pytest.mark.parametrize("n_folds", [5, 100])
@pytest.mark.parametrize("n_features", [2, 40, 300])
@pytest.mark.parametrize("seed", range(4))
def test_one_k_fold_follows_the_stated_rule(n_folds, n_features, seed):
    X, y, *_ = GaussianPopulation(n_features=n_features).sample(100, rng=seed)
    result = evaluate(Fast1NN(), X, y, cv=KFold(n_folds))
    ratio = n_features / (100 - 100 / n_folds)
    crowding = min(ratio, 1 / ratio)
    covariance = 0.5 + 8 * crowding**2
    variance = unrepeated_variance(is_right(result), result.scores, covariance)
    pessimism = 2 * (1 + crowding) / (n_folds - 1) * np.sqrt(variance)
    low, high = (bound(result.estimate, end, variance, 100) for end in (0, 1))
    found = result.interval()
    assert (found.low, found.high) == pytest.approx((low, min(high + pessimism, 1)))


@pytest.mark.parametrize("seed", range(4))
def test_a_difference_on_one_k_fold_takes_the_more_crowded_model(seed):
    X, y, *_ = GaussianPopulation(n_features=40).sample(100, rng=seed)
    a, b = (evaluate(FastLDA(), part, y, cv=KFold(5)) for part in (X[:, :2], X))
    covariance = 1 + 8 * (40 / 80) ** 2
    leads = is_right(a) - is_right(b)
    variance = unrepeated_variance(leads, a.scores - b.scores, covariance)
    variance *= (stats.t.ppf(0.975, 99) / Z) ** 2
    found = compare(a, b).interval()
    bounds = [bound(found.estimate, end, variance, 200) for end in (-1, 1)]
    assert [found.low, found.high] == pytest.approx(bounds, rel=1e-3)


WRAPPERS = {
    "none": lambda model: model,
    "search": lambda model: GridSearchCV(model, {"ridge__alpha": [1.0]}, cv=2),
    "target": TransformedTargetRegressor,
    "vote": lambda model: VotingRegressor([("only", model)]),
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize(
    "step",
    [
        PolynomialFeatures(include_bias=False),
        ColumnTransformer([("two", "passthrough", [0, 1])]),
    ],
)
def test_the_features_that_count_are_those_that_reach_the_model(step, wrapper):
    X, y, *_ = RegressionPopulation(n_features=8).sample(80, rng=0)
    model = WRAPPERS[wrapper](make_pipeline(step, Ridge()))
    inside = evaluate(model, X, y, cv=5).interval()
    before = evaluate(Ridge(), step.fit_transform(X), y, cv=5).interval()
    assert (inside.low, inside.high) == pytest.approx((before.low, before.high))


@pytest.mark.parametrize("wrapper", [CalibratedClassifierCV, OneVsRestClassifier])
def test_a_wrapper_round_a_classifier_does_not_hide_its_features(wrapper):
    X, y, *_ = GaussianPopulation(n_features=8).sample(80, rng=0)
    squares, model = PolynomialFeatures(), LogisticRegression()
    inside = evaluate(wrapper(make_pipeline(squares, model)), X, y, cv=5).interval()
    before = evaluate(wrapper(model), squares.fit_transform(X), y, cv=5).interval()
    assert (inside.low, inside.high) == pytest.approx((before.low, before.high))


def test_a_baseline_uses_no_features():
    X, y, *_ = GaussianPopulation(n_features=80).sample(100, rng=0)
    wide, narrow = (evaluate(DummyClassifier(), x, y, cv=5) for x in (X, X[:, :40]))
    assert wide.interval() == narrow.interval()


def test_a_kernels_columns_are_not_features():
    X, y, *_ = GaussianPopulation(n_features=2).sample(200, rng=0)
    given = evaluate(SVC(kernel="precomputed"), X @ X.T, y, cv=5).interval()
    made = evaluate(SVC(kernel="linear"), X, y, cv=5).interval()
    assert (given.low, given.high) == pytest.approx((made.low, made.high), abs=0.002)


def test_each_further_holdout_narrows_it():
    X, y, *_ = GaussianPopulation().sample(2000, rng=0)
    intervals = [
        evaluate(FastLDA(), X, y, cv=ShuffleSplit(count, test_size=0.2)).interval()
        for count in (1, 2, 5, 30)
    ]
    assert (np.diff([each.high - each.low for each in intervals]) < 0).all()


def test_a_function_with_no_formula_is_no_narrower_for_it():
    X, y, *_ = GaussianPopulation().sample(300, rng=0)
    named, own = (
        evaluate(FastLDA(), X, y, scoring=scoring).interval()
        for scoring in ("accuracy", make_scorer(lambda y, said: np.mean(y == said)))
    )
    assert 1 < (own.high - own.low) / (named.high - named.low) < 2


class Erratic(RegressorMixin, BaseEstimator):
    """Each fit is off by its own amount, on every row."""

    def fit(self, X, y):
        self.offset_ = np.random.default_rng(int(abs(y.sum()) * 1e6)).uniform(0, 2)
        return self

    def predict(self, X):
        return np.full(len(X), self.offset_)


@pytest.mark.parametrize("cv", [None, 10])
def test_more_rows_do_not_hide_that_whole_models_vary(cv):
    y = np.random.default_rng(0).normal(size=5000)
    result = evaluate(
        Erratic(), y[:, None], y, cv=cv, scoring="neg_mean_absolute_error"
    )
    as_if_fixed = evaluate_scores(-abs(y - 1)).interval()
    assert result.estimate - result.interval().low > result.scores.std()
    assert result.scores.std() > 5 * (as_if_fixed.estimate - as_if_fixed.low)


@pytest.mark.parametrize("cv", [None, 5])
def test_it_covers_with_many_features(cv):
    population, scoring = RegressionPopulation(n_features=35), "neg_mean_squared_error"
    sizes = {"n": 80, "n_datasets": 200, "scoring": scoring}
    runs = simulate(FastLinearRegression(), population, {"": cv}, **sizes)
    assert scorecard(runs).iloc[0]["coverage"] >= 0.9
