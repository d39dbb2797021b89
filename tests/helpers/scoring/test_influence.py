"""Each unit's influence is what leaving it out, and scoring again, would change."""

import numpy as np
import pytest
from scipy.special import softmax
from sklearn import metrics as sk

from helpers import evaluate_predictions

N_ROWS, N_CHECKED = 360, 12
RATES = ["precision", "recall", "f1", "jaccard"]
AVERAGES = [
    f"{rate}_{kind}" for rate in RATES for kind in ("macro", "micro", "weighted")
]
ERRORS = ["neg_mean_squared_error", "neg_root_mean_squared_error", "r2"]
ERRORS += ["neg_mean_absolute_percentage_error", "explained_variance"]
CLUSTERINGS = ["mutual_info_score", "homogeneity_score", "completeness_score"]
CLUSTERINGS += ["v_measure_score", "rand_score", "adjusted_rand_score"]
CLUSTERINGS += ["fowlkes_mallows_score"]
EXACT = {
    "two classes": [
        *RATES,
        *("accuracy", "specificity", "matthews_corrcoef", "neg_brier_score"),
        *("neg_log_loss", "positive_likelihood_ratio", "neg_negative_likelihood_ratio"),
    ],
    "five classes": [
        *AVERAGES,
        *("balanced_accuracy", "matthews_corrcoef", "top_k_accuracy"),
        sk.make_scorer(sk.cohen_kappa_score),
        sk.make_scorer(sk.fbeta_score, beta=2, average="macro"),
    ],
    "a hundred classes": ["f1_macro", "balanced_accuracy", "precision_weighted"],
    "labels": [
        *AVERAGES,
        "accuracy",
        "f1_samples",
        "neg_log_loss",
        sk.make_scorer(sk.d2_log_loss_score, response_method="predict_proba"),
    ],
    "numbers": [
        *ERRORS,
        "neg_mean_poisson_deviance",
        "neg_root_mean_squared_log_error",
    ],
    "outputs": ERRORS,
}
# These leave out the pairs within one unit, or keep a baseline fixed.
APPROXIMATE = {
    "two classes": ["roc_auc", "average_precision", "d2_log_loss_score"],
    "five classes": [
        *("roc_auc_ovr", "roc_auc_ovr_weighted", "roc_auc_ovo", "roc_auc_ovo_weighted"),
        "average_precision",
    ],
    "labels": ["roc_auc", "average_precision", "d2_brier_score"],
    "numbers": ["d2_absolute_error_score"],
}


def table(kind):
    rng = np.random.default_rng(0)
    if kind in ("numbers", "outputs"):
        y = rng.gamma(9, size=N_ROWS if kind == "numbers" else (N_ROWS, 3))
        return y, y * rng.lognormal(0, 0.2, y.shape)
    if kind == "labels":
        risks = rng.random((N_ROWS, 4)).round(2).clip(0.01, 0.99)
        return rng.random(risks.shape) < risks, risks
    n_classes = {"two classes": 2, "five classes": 5, "a hundred classes": 100}[kind]
    y = rng.permutation(np.minimum(np.arange(N_ROWS) % (n_classes + 1), n_classes - 1))
    if n_classes == 100:  # some classes have one row, and vanish with it
        y[:6] = np.arange(100, 106)
        n_classes = 106
    logits = rng.normal(size=(N_ROWS, n_classes))
    logits[np.arange(N_ROWS), y] += np.log(n_classes)
    return y, softmax(logits, axis=1)


def relative_error(kind, scoring, grouped, weighted):
    y, predictions = table(kind)
    units = np.arange(N_ROWS) // (3 if grouped else 1)
    weights = np.random.default_rng(1).uniform(0.5, 2, N_ROWS)

    def result(rows):
        return evaluate_predictions(
            y[rows],
            predictions[rows],
            scoring=scoring,
            groups=units[rows] if grouped else None,
            sample_weight=weights[rows] if weighted else None,
        )

    whole = result(units >= 0)
    by_hand = [whole.estimate - result(units != u).estimate for u in range(N_CHECKED)]
    influence = whole._runs[0].variability.influence[:N_CHECKED]
    return np.linalg.norm(influence - by_hand) / np.linalg.norm(by_hand)


def cases(by_kind):
    return [(kind, scoring) for kind in by_kind for scoring in by_kind[kind]]


@pytest.mark.parametrize("in_weighted_groups", [False, True])
@pytest.mark.parametrize(("kind", "scoring"), cases(EXACT))
def test_it_is_exact_for_a_formula_of_totals(kind, scoring, in_weighted_groups):
    assert relative_error(kind, scoring, in_weighted_groups, in_weighted_groups) < 1e-8


@pytest.mark.parametrize("in_weighted_groups", [False, True])
@pytest.mark.parametrize(("kind", "scoring"), cases(APPROXIMATE))
def test_it_is_close_for_ranks_and_skill(kind, scoring, in_weighted_groups):
    if scoring not in sk.get_scorer_names():
        pytest.skip("a later scikit-learn names it")
    assert relative_error(kind, scoring, in_weighted_groups, in_weighted_groups) < 0.08


@pytest.mark.parametrize("scoring", CLUSTERINGS)
def test_it_is_exact_for_a_clustering(scoring):
    assert relative_error("five classes", scoring, grouped=True, weighted=False) < 1e-8


@pytest.mark.parametrize(
    "scoring", ["neg_median_absolute_error", "adjusted_mutual_info_score"]
)
def test_an_approximation_gives_the_variance_that_samples_show(scoring):
    rng, estimates, variances = np.random.default_rng(0), [], []
    for _ in range(150):
        y = rng.integers(6, size=400)
        if "median" in scoring:
            predictions = y + rng.normal(size=400)
        else:
            predictions = np.where(rng.random(400) < 0.6, y, rng.permutation(y))
        scored = evaluate_predictions(y, predictions, scoring=scoring)._runs[0]
        estimates.append(scored.estimate)
        variances.append(scored.variability.sampling_variance)
    assert np.mean(variances) == pytest.approx(np.var(estimates), rel=0.35)


def test_no_sample_bounds_the_largest_error():
    result = evaluate_predictions(*table("numbers"), scoring="neg_max_error")
    assert result.interval().low == -np.inf
