"""Our formula for each of scikit-learn's metrics. Each gives scikit-learn's value.

A builder takes the target, and those of the function's options that it understands.
It returns None where it has no formula.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from sklearn import metrics as sk

from . import clusterings, counts, losses
from .averages import averaged
from .counts import FScore, Rate
from .functions import FunctionMetric, InfluenceFormula
from .losses import Error, RootError, RowMean
from .metric import LOSS, SHARE, Metric
from .ranks import CONFIDENCE, AveragePrecision, OneVsOneAuc, RocAuc
from .scorers import scorer_of, specificity
from .skill import (
    LabelsBrierSkill,
    LabelsLogLossSkill,
    ProbabilitySkill,
    QuantileSkill,
    RSquared,
)
from .target import Kind, Target
from .unsmooth import influence_on_maximum, influence_on_median

Builder = Callable[..., Metric | None]
_PROBABILITY = ("probability",)


def _always(metric: Metric) -> Builder:
    return lambda target: metric


def _for_one_class_a_row(metric: Metric) -> Builder:
    return lambda target: metric if target.has_one_class_a_row else None


def _for_each_output(metric: Metric) -> Builder:
    def build(target: Target) -> Metric:
        return averaged(metric) if target.kind is Kind.MULTIOUTPUT else metric

    return build


def _rate(rate: Rate, target: Target, average: Any = "binary") -> Metric | None:
    is_multilabel = target.kind is Kind.MULTILABEL
    if average == "binary":
        return counts.OneClassRate(rate=rate)
    if average == "macro":
        n_labels = len(target.classes) if is_multilabel else None
        return counts.MacroAverage(rate=rate, n_labels=n_labels)
    if average in ("micro", "weighted"):
        return counts.RowWeightedAverage(rate=rate, average=average)
    if average == "samples" and is_multilabel:
        return RowMean(score_rows=counts.RateOfEachRow(rate))
    return None


def _f_beta(target: Target, beta: float = 1, average: Any = "binary") -> Metric | None:
    return _rate(FScore(beta), target, average) if 0 < beta < inf else None


def _top_k(target: Target, reads: tuple[str, ...], k: int = 2) -> Metric | None:
    if not target.has_one_class_a_row or not set(reads) <= set(CONFIDENCE):
        return None
    return RowMean(score_rows=losses.IsInTop(k, reads), reads=reads, is_two_valued=True)


def _brier(target: Target) -> Metric:
    n_columns = len(target.classes)
    most_columns_wrong = n_columns if target.kind is Kind.MULTILABEL else 2
    worst = -1.0 if n_columns == 2 else -float(most_columns_wrong)
    return RowMean(score_rows=losses.brier, bounds=(worst, 0.0), reads=_PROBABILITY)


def _log_loss(target: Target) -> Metric:
    loss = losses.LabelsLogLoss if target.kind is Kind.MULTILABEL else losses.LogLoss
    return loss(score_rows=losses.log_probability, bounds=LOSS, reads=_PROBABILITY)


def _brier_skill(target: Target) -> Metric:
    if target.kind is Kind.MULTILABEL:
        return LabelsBrierSkill()
    return ProbabilitySkill(uses_log_loss=False)


def _log_loss_skill(target: Target) -> Metric:
    if target.kind is Kind.MULTILABEL:
        return LabelsLogLossSkill()
    return ProbabilitySkill(uses_log_loss=True)


def _over_classes(metric: Metric, average: Any) -> Metric | None:
    if average not in ("macro", "weighted"):
        return None
    return averaged(replace(metric, positive=True), average == "weighted")


def _roc_auc(
    target: Target,
    reads: tuple[str, ...],
    multi_class: str = "raise",
    average: Any = "macro",
) -> Metric | None:
    if not set(reads) <= set(CONFIDENCE):
        return None
    auc = RocAuc(reads=reads)
    if target.kind is Kind.MULTILABEL:
        return _over_classes(auc, average)
    if target.kind is Kind.BINARY or multi_class == "raise":
        return auc
    if multi_class == "ovo" and average in ("macro", "weighted"):
        return OneVsOneAuc(reads=reads, by_prevalence=average == "weighted")
    return _over_classes(auc, average)


def _average_precision(
    target: Target, reads: tuple[str, ...], average: Any = "macro"
) -> Metric | None:
    if not set(reads) <= set(CONFIDENCE):
        return None
    metric = AveragePrecision(reads=reads)
    return metric if target.kind is Kind.BINARY else _over_classes(metric, average)


def _pinball(target: Target, alpha: float = 0.5) -> Metric:
    return Error(score_rows=losses.Pinball(alpha), tail=3)


def _pinball_skill(target: Target, alpha: float = 0.5) -> Metric | None:
    return _for_each_output(QuantileSkill(pinball=losses.Pinball(alpha)))(target)


def _calling(name: str, bounds: tuple, influence: InfluenceFormula) -> Metric:
    """scikit-learn's own function for the score, and our formula for the influence."""
    scorer = scorer_of(name)
    return FunctionMetric(scorer=scorer, bounds=bounds, influence_formula=influence)


ACCURACY = RowMean(score_rows=losses.is_correct, is_two_valued=True)
SQUARED_ERROR = Error(score_rows=losses.squared_error, tail=10)
ABSOLUTE_ERROR = Error(score_rows=losses.absolute_error, tail=3)
R_SQUARED = RSquared()

_BY_NAME: dict[str, Builder] = {
    "accuracy": _always(ACCURACY),
    "top_k_accuracy": _top_k,
    "precision": partial(_rate, counts.precision),
    "recall": partial(_rate, counts.recall),
    "f1": partial(_rate, FScore(1)),
    "jaccard": partial(_rate, counts.jaccard),
    "balanced_accuracy": _for_one_class_a_row(
        counts.MacroAverage(rate=counts.recall, only_actual_classes=True)
    ),
    "matthews_corrcoef": _for_one_class_a_row(counts.Agreement(is_correlation=True)),
    "positive_likelihood_ratio": _always(
        counts.LikelihoodRatio(of_positive_result=True, bounds=(0.0, inf))
    ),
    "neg_negative_likelihood_ratio": _always(
        counts.LikelihoodRatio(of_positive_result=False, bounds=LOSS)
    ),
    "roc_auc": _roc_auc,
    "average_precision": _average_precision,
    "neg_brier_score": _brier,
    "neg_log_loss": _log_loss,
    "d2_brier_score": _brier_skill,
    "neg_mean_squared_error": _always(SQUARED_ERROR),
    "neg_mean_absolute_error": _always(ABSOLUTE_ERROR),
    "neg_mean_absolute_percentage_error": _always(
        losses.PercentageError(score_rows=losses.percentage_error, tail=10)
    ),
    "neg_mean_squared_log_error": _always(
        Error(score_rows=losses.squared_log_error, tail=10)
    ),
    "neg_mean_poisson_deviance": _always(
        Error(score_rows=losses.poisson_deviance, tail=10)
    ),
    "neg_mean_gamma_deviance": _always(
        Error(score_rows=losses.gamma_deviance, tail=10)
    ),
    "neg_root_mean_squared_error": _for_each_output(
        RootError(score_rows=losses.squared_error, tail=5)
    ),
    "neg_root_mean_squared_log_error": _for_each_output(
        RootError(score_rows=losses.squared_log_error, tail=5)
    ),
    "neg_median_absolute_error": _for_each_output(
        _calling("neg_median_absolute_error", LOSS, influence_on_median)
    ),
    "neg_max_error": _always(_calling("neg_max_error", LOSS, influence_on_maximum)),
    "r2": _for_each_output(R_SQUARED),
    "explained_variance": _for_each_output(RSquared(forgives_bias=True)),
    "d2_absolute_error_score": _pinball_skill,
}
_BY_NAME |= {
    name: _always(_calling(name, bounds, influence))
    for name, bounds, influence in [
        ("mutual_info_score", (0.0, inf), clusterings.MUTUAL_INFORMATION),
        ("normalized_mutual_info_score", SHARE, clusterings.V_MEASURE),
        ("adjusted_mutual_info_score", (-1.0, 1.0), clusterings.ADJUSTED_INFORMATION),
        ("homogeneity_score", SHARE, clusterings.HOMOGENEITY),
        ("completeness_score", SHARE, clusterings.COMPLETENESS),
        ("v_measure_score", SHARE, clusterings.V_MEASURE),
        ("rand_score", SHARE, clusterings.RAND),
        ("adjusted_rand_score", (-0.5, 1.0), clusterings.ADJUSTED_RAND),
        ("fowlkes_mallows_score", SHARE, clusterings.FOWLKES_MALLOWS),
    ]
}

# By function and sign. A loss that is not negated has no formula here.
BUILDERS: dict[tuple[Any, int], Builder] = {
    (scorer_of(name).function, scorer_of(name).sign): build
    for name, build in _BY_NAME.items()
    if name in sk.get_scorer_names()  # which grows with scikit-learn's version
} | {
    (specificity, 1): _always(counts.Specificity()),
    (sk.fbeta_score, 1): _f_beta,
    (sk.cohen_kappa_score, 1): _for_one_class_a_row(
        counts.Agreement(is_correlation=False)
    ),
    (sk.zero_one_loss, -1): _always(
        RowMean(score_rows=losses.zero_one, bounds=(-1.0, 0.0), is_two_valued=True)
    ),
    (sk.hamming_loss, -1): _always(
        RowMean(score_rows=losses.hamming, bounds=(-1.0, 0.0))
    ),
    (sk.d2_log_loss_score, 1): _log_loss_skill,
    (sk.mean_pinball_loss, -1): _pinball,
    (sk.d2_pinball_score, 1): _pinball_skill,
}

# Functions with no formula here, and a metric whose needs and bounds they share.
LIKE: dict[tuple[Any, int], Builder] = {
    (sk.d2_tweedie_score, 1): _always(R_SQUARED),
    (sk.mean_tweedie_deviance, -1): _always(SQUARED_ERROR),
}
