"""Several labels, or several outputs, for each row."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import metrics as sk
from sklearn.datasets import make_multilabel_classification
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_validate
from sklearn.multiclass import OneVsRestClassifier
from sklearn.multioutput import MultiOutputClassifier
from sklearn.tree import DecisionTreeClassifier

from helpers import bootstrap_632, compare, evaluate, evaluate_predictions

pytestmark = pytest.mark.filterwarnings(
    "ignore::sklearn.exceptions.UndefinedMetricWarning"
)
FOLDS = KFold(3, shuffle=True, random_state=0)
X, LABELS = make_multilabel_classification(150, 8, n_classes=4, random_state=0)
OUTPUTS = 40 + X[:, :3] + np.random.default_rng(0).normal(size=(150, 3)) * [1, 2, 3]
OF_LABELS = {
    name: name
    for name in sk.get_scorer_names()
    if name.endswith(("_macro", "_micro", "_weighted", "_samples"))
    and "auc" not in name
}
OF_LABELS |= {name: name for name in ("accuracy", "roc_auc", "average_precision")}
OF_LABELS["hamming"] = sk.make_scorer(sk.hamming_loss, greater_is_better=False)
OF_OUTPUTS = ["r2", "explained_variance", "d2_absolute_error_score"]
OF_OUTPUTS += [
    f"neg_{name}_error"
    for name in (
        *("mean_squared", "root_mean_squared", "mean_absolute", "median_absolute"),
        *("mean_absolute_percentage", "mean_squared_log", "root_mean_squared_log"),
    )
]


@pytest.mark.parametrize(
    ("model", "y", "scoring"),
    [
        (DecisionTreeClassifier(max_depth=3, random_state=0), LABELS, OF_LABELS),
        (OneVsRestClassifier(LogisticRegression()), pd.DataFrame(LABELS), OF_LABELS),
        (MultiOutputClassifier(LogisticRegression()), LABELS, OF_LABELS),
        (Ridge(), OUTPUTS, OF_OUTPUTS),
    ],
)
def test_the_scores_are_scikit_learns_and_have_intervals(model, y, scoring):
    result = evaluate(model, X, y, cv=FOLDS, scoring=scoring)
    theirs = cross_validate(model, X, y, cv=FOLDS, scoring=scoring, error_score="raise")
    for name, (estimate, low, high, _) in result.to_frame().iterrows():
        assert result.rescore(name).scores == pytest.approx(theirs[f"test_{name}"]), (
            name
        )
        assert -np.inf < low < estimate < high <= 1, name


def test_the_defaults_and_other_calls_take_them():
    tree = DecisionTreeClassifier(max_depth=3)
    result = evaluate(tree, X, LABELS, groups=np.arange(150) // 3)
    as_sparse = evaluate(tree, X, sparse.csr_array(LABELS), groups=np.arange(150) // 3)
    assert result.scoring == "accuracy" and compare(result, as_sparse).pvalue == 1
    assert list(result.by(X[:, 0] > 5)["n"]) == list(np.bincount(X[:, 0] > 5))
    assert list(result.predictions)[2:4] == ["y_true_0", "y_true_1"]
    assert 0 < bootstrap_632(Ridge(), X, OUTPUTS).estimate < 1


def test_given_columns_are_matched_by_name():
    y = pd.DataFrame(OUTPUTS, columns=["heat", "wind", "rain"])
    predicted = (y + y.shift(fill_value=40)) / 2
    reordered = predicted[["rain", "heat", "wind"]].add_prefix("predicted_")
    for given in (predicted, predicted.to_numpy(), reordered):
        result = evaluate_predictions(y, given)
        assert result.estimate == pytest.approx(sk.r2_score(y, predicted))
    with pytest.raises(ValueError, match="do not name"):
        evaluate_predictions(y, predicted.set_axis(list("abc"), axis=1))
    with pytest.raises(ValueError, match="y has 3 columns but predictions has 1"):
        evaluate_predictions(y, predicted["heat"])


def test_numbered_columns_are_matched_by_number():
    y = pd.DataFrame(OUTPUTS)
    assert evaluate_predictions(y, y[[2, 0, 1]]).estimate == 1


def test_given_probabilities_of_labels_are_ranked_or_cut_at_a_half():
    risks = (LABELS + 2 * np.random.default_rng(0).random(LABELS.shape)) / 3
    result = evaluate_predictions(LABELS, risks)
    assert result.estimate == pytest.approx(sk.roc_auc_score(LABELS, risks))
    theirs = sk.f1_score(LABELS, risks > 0.5, average="micro")
    assert result.rescore("f1_micro").estimate == pytest.approx(theirs)


@pytest.mark.filterwarnings("ignore:The y_prob")
@pytest.mark.parametrize("n_labels", [2, 4])
@pytest.mark.parametrize(
    "name", ["neg_brier_score", "d2_brier_score", "neg_log_loss", "d2_log_loss_score"]
)
def test_a_score_of_labels_probabilities_is_scikit_learns(name, n_labels):
    if name != "neg_log_loss" and "d2_brier_score" not in sk.get_scorer_names():
        pytest.skip("this scikit-learn does not have it for several labels")
    rng, scorer = np.random.default_rng(0), sk.get_scorer(name)
    y, weights = LABELS[:, :n_labels], rng.random(150)
    risks = (y + 2 * rng.random(y.shape)) / 3
    risks[:5], risks[5:10] = 0, 1  # which the log loss clips
    ours = evaluate_predictions(
        y, risks, scoring=name, sample_weight=weights
    ).interval()
    theirs = scorer._sign * scorer._score_func(y, risks, sample_weight=weights)
    assert ours.estimate == pytest.approx(theirs) and ours.low < theirs < ours.high


@pytest.mark.filterwarnings("ignore:The y_prob")
def test_the_log_loss_of_labels_has_the_jackknife_of_scikit_learns():
    y = LABELS[:40]
    risks = (y + 2 * np.random.default_rng(0).random(y.shape)) / 3
    left_out = [
        sk.log_loss(np.delete(y, row, axis=0), np.delete(risks, row, axis=0))
        for row in range(len(y))
    ]
    result = evaluate_predictions(y, risks, scoring="neg_log_loss")
    influence = result._runs[0].variability.influence
    assert influence == pytest.approx(np.array(left_out) - sk.log_loss(y, risks))


def test_one_hot_classes_are_a_question():
    one_hot = np.eye(3)[np.arange(30) % 3]
    with pytest.raises(ValueError, match=r"one-hot.*several labels.*argmax"):
        evaluate_predictions(one_hot, 0.1 * one_hot + 0.3, scoring="accuracy")


@pytest.mark.parametrize(
    "scoring", ["f1_macro", "f1_micro", "roc_auc", "neg_log_loss", "r2"]
)
def test_the_interval_covers_the_truth(scoring):
    rng = np.random.default_rng(0)

    def result(n_rows):
        shared = rng.normal(size=(n_rows, 1))  # so that a row's columns are alike
        signal = shared + rng.normal(size=(n_rows, 3))
        y = signal + rng.normal(size=(n_rows, 1))
        if scoring == "r2":
            return evaluate_predictions(y, signal, scoring=scoring)
        risks = 1 / (1 + np.exp([0, 1, 1.5] - signal))
        return evaluate_predictions(y > [0, 1, 1.5], risks, scoring=scoring)

    truth = result(100_000).estimate
    intervals = [result(150).interval() for _ in range(200)]
    assert 0.91 <= np.mean([each.low < truth < each.high for each in intervals]) < 1
