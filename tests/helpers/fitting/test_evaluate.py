"""`evaluate` against scikit-learn, on healthy data."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier, VotingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import f1_score, fbeta_score, make_scorer
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    RepeatedKFold,
    RepeatedStratifiedKFold,
    ShuffleSplit,
    StratifiedKFold,
    cross_val_predict,
    cross_val_score,
    cross_validate,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier, ExtraTreeClassifier

from helpers import FastLDA, evaluate
from helpers._fitting.batches import repeated_folds

FOLDS = KFold(4, shuffle=True, random_state=1)


def assert_same_scores(model, X, y, scoring=None):
    ours = evaluate(model, X, y, cv=FOLDS, scoring=scoring)
    theirs = cross_val_score(model, X, y, cv=FOLDS, scoring=scoring)
    np.testing.assert_allclose(ours.scores, theirs, rtol=1e-12)


@pytest.mark.parametrize(
    "scoring",
    [make_scorer(fbeta_score, beta=2, pos_label=0), lambda m, X, y: m.score(X, y) ** 2],
)
def test_a_scorer_of_ones_own_gives_cross_val_scores(scoring, two_classes):
    assert_same_scores(LogisticRegression(), *two_classes, scoring)


@pytest.mark.parametrize(
    "container", [np.ndarray.tolist, pd.DataFrame, sparse.csr_matrix, sparse.coo_array]
)
def test_any_container_works(container, two_classes):
    X, y = two_classes
    assert_same_scores(LogisticRegression(), container(X), y.tolist())


def test_a_table_keeps_its_names_text_and_string_labels(two_classes):
    X, y = two_classes
    index = np.arange(len(y))[::-1]
    town = np.where(X[:, 1] > 0, "Ayr", "Ely")
    table = pd.DataFrame({"size": X[:, 0], "town": town}, index)
    columns = (StandardScaler(), ["size"]), (OneHotEncoder(), ["town"])
    model = make_pipeline(make_column_transformer(*columns), LogisticRegression())
    labels = pd.Series(np.where(y, "yes", "no"), index)
    for target in (labels, labels.astype("category")):
        assert_same_scores(model, table, target)
        assert_same_scores(model, table, target, "roc_auc")


def test_documents_and_kernels_work(two_classes):
    X, y = two_classes
    texts = [f"row{i} {'up' if x > 0 else 'down'}" for i, x in enumerate(X[:, 0])]
    assert_same_scores(make_pipeline(CountVectorizer(), LogisticRegression()), texts, y)
    assert_same_scores(SVC(kernel="precomputed"), X @ X.T, y, "roc_auc")


@pytest.mark.parametrize("label", ["no", "yes"])
def test_pos_label_chooses_the_class(label, two_classes):
    X, y = two_classes[0], np.where(two_classes[1], "yes", "no")
    ours = evaluate(FastLDA(), X, y, cv=FOLDS, scoring="f1", pos_label=label)
    scorer = make_scorer(f1_score, pos_label=label)
    theirs = cross_val_score(FastLDA(), X, y, cv=FOLDS, scoring=scorer)
    np.testing.assert_allclose(ours.scores, theirs)


@pytest.mark.parametrize(
    ("cv", "meaning"),
    [
        (None, RepeatedStratifiedKFold(n_splits=10, n_repeats=5, random_state=7)),
        (3, StratifiedKFold(3, shuffle=True, random_state=7)),
        (ShuffleSplit(3), ShuffleSplit(3, random_state=7)),
    ],
)
def test_what_cv_means(cv, meaning, two_classes):
    ours = evaluate(FastLDA(), *two_classes, cv=cv, random_state=7).scores
    assert list(ours) == list(cross_val_score(FastLDA(), *two_classes, cv=meaning))


def test_predictions_are_cross_val_predicts(two_classes):
    X, y = two_classes
    result = evaluate(FastLDA(), X, y, cv=FOLDS, scoring="roc_auc")
    table = result.predictions.sort_values("row")
    chances = cross_val_predict(FastLDA(), X, y, cv=FOLDS, method="predict_proba")
    np.testing.assert_allclose(table[["proba_0", "proba_1"]], chances)
    assert list(table["y_pred"]) == list(chances.argmax(axis=1))
    assert list(table["y_true"]) == list(y)


def test_a_search_is_nested_cross_validation(two_classes):
    tree = DecisionTreeClassifier(random_state=0)
    assert_same_scores(GridSearchCV(tree, {"max_depth": [1, 3]}, cv=3), *two_classes)


@pytest.mark.parametrize(
    "model", [DecisionTreeClassifier(max_features=1), RandomForestClassifier(3)]
)
def test_an_unseeded_model_scores_the_same_with_any_n_jobs(model, noise):
    one, two = (
        evaluate(make_pipeline(model), *noise, cv=6, n_jobs=n_jobs) for n_jobs in (1, 2)
    )
    pd.testing.assert_frame_equal(one.predictions, two.predictions)


def test_the_callers_objects_are_unchanged(two_classes):
    X, y = two_classes
    model = make_pipeline(StandardScaler(copy=False), DecisionTreeClassifier())
    cv = ShuffleSplit(2, random_state=np.random.RandomState(0))
    before = pickle.dumps((model, X, y, cv))
    evaluate(model, X, y, cv=cv).interval()
    assert pickle.dumps((model, X, y, cv)) == before


def test_the_summary_gives_metric_direction_design_estimate_and_interval(numeric):
    result = evaluate(Ridge(), *numeric, cv=5, scoring="neg_mean_squared_error")
    for part in (
        "neg_mean_squared_error (higher is better)",
        "KFold: 5 splits of 200 rows",
        f"{result.estimate:.3f}",
        f"{result.interval().low:.3f}",
    ):
        assert part in repr(result)


def test_a_list_of_metrics_with_params_and_models_is_cross_validates(two_classes):
    X, y = two_classes
    model, names = make_pipeline(LogisticRegression()), ["neg_log_loss", "recall"]
    options = {"cv": FOLDS, "scoring": names, "return_estimator": True}
    options["params"] = {"logisticregression__sample_weight": 1 + 4 * y}
    ours, theirs = (
        evaluate(model, X, y, **options),
        cross_validate(model, X, y, **options),
    )
    for name in names:
        assert ours.rescore(name).scores == pytest.approx(theirs[f"test_{name}"])
    assert (ours.estimators[2][0].coef_ == theirs["estimator"][2][0].coef_).all()
    assert ours.n_fits == 4


def test_each_unseeded_part_gets_its_own_seed(two_classes):
    vote = VotingClassifier([(str(i), ExtraTreeClassifier()) for i in range(25)])
    fitted = evaluate(vote, *two_classes, cv=2, return_estimator=True).estimators[0]
    assert len({tree.random_state for tree in fitted.estimators_}) == 25


@pytest.mark.parametrize("groups", [None, np.arange(60) // 2])
def test_the_default_takes_fewer_folds_for_a_rare_class_and_says_so(groups, noise):
    y = np.arange(60) % 15 == 0
    result = evaluate(FastLDA(), noise[0][:60], y, scoring="roc_auc", groups=groups)
    assert result.n_fits == 20 and "4 folds, for 4" in " ".join(repr(result).split())


def test_a_frozen_model_is_refused_but_a_frozen_transformer_is_not(noise):
    frozen = FrozenEstimator(DecisionTreeClassifier().fit(*noise))
    for model in (frozen, make_pipeline(frozen), VotingClassifier([("a", frozen)])):
        with pytest.raises(ValueError, match="evaluate_predictions"):
            evaluate(model, *noise)
    scaler = FrozenEstimator(StandardScaler().fit(noise[0]))
    assert_same_scores(make_pipeline(scaler, LogisticRegression()), *noise)


@pytest.mark.parametrize("repeated", [RepeatedKFold, RepeatedStratifiedKFold])
@pytest.mark.parametrize("seed", range(12))
def test_our_quick_folds_are_scikit_learns(seed, repeated):
    rng = np.random.default_rng(seed)
    y = rng.choice(["c", "a", "b"], rng.integers(60, 99), p=[0.2, 0.5, 0.3])
    cv = repeated(n_splits=int(rng.integers(2, 8)), n_repeats=3, random_state=seed)
    np.testing.assert_equal(repeated_folds(cv, y).splits, list(cv.split(y, y)))


def test_unseeded_trees_vote_better_than_one_does(two_classes):
    trees = [(str(i), ExtraTreeClassifier()) for i in range(25)]
    many, one = (
        evaluate(model, *two_classes, cv=3, scoring="roc_auc").estimate
        for model in (VotingClassifier(trees, voting="soft"), ExtraTreeClassifier())
    )
    assert many > one + 0.08


class MeanInSteps(RegressorMixin, BaseEstimator):
    def __init__(self, steps=10):
        self.steps = steps

    def fit(self, X, y):
        self.mean_ = y.mean()
        return self

    def predict(self, X):
        return np.full(len(X), self.mean_)


def test_a_setting_called_steps_does_not_make_a_pipeline():
    X, y = np.split(np.random.default_rng(0).normal(size=(50, 2)), 2, axis=1)
    model, cv = MeanInSteps(), KFold(5)
    expected = cross_val_score(model, X, y.ravel(), cv=cv)
    assert evaluate(model, X, y.ravel(), cv=cv).scores == pytest.approx(expected)
