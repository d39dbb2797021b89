"""`calibration`: whether a model's probabilities match the frequencies that follow."""

from dataclasses import dataclass, replace
from html import escape
from math import inf, isnan, sqrt
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import logit

from .._base.arguments import check_count
from .._base.messages import number, plural, summary, warn
from .._base.partition import Partition
from .._inference.designs import RepeatedSplits
from .._inference.evaluation import Evaluation
from .._inference.intervals import Interval, t_quantile
from .._inference.scored import Scored
from .._scoring.metric import SHARE
from .logistic import Coefficient, Intercept, Slope
from .risks import CONFIDENCE, Risks

_METHOD, _MOST_BINS = "jackknife_t", 1000


@dataclass(frozen=True, repr=False, eq=False)
class Calibration:
    """The result of `calibration`."""

    intercept: Interval
    """What must be added to the log odds for the mean risk to equal the event rate.

    It should be 0. Below 0, the risks are too high. The slope is held at 1 for it.
    """
    slope: Interval
    """The coefficient of the log odds, in a logistic regression of the event on them.

    It should be 1. Below 1, the risks are too extreme.
    """
    curve: pd.DataFrame
    """For each bin of risks, from the lowest, its n, predicted, observed, low and high.

    `n` counts rows. `low` and `high` are the 95% interval for the observed event rate.
    """
    pos_label: Any
    """The class that the risks are about."""

    def plot(self, ax: Any = None, *, label: str | None = None) -> Any:
        """Draw the reliability curve with its band. Returns the axes.

        Call it again with the same axes to add another model. `label` names it in the
        legend, which by default gives its slope and intercept.
        """
        from ..plots._risks import draw_reliability  # only now load matplotlib

        slope, intercept = self.slope.estimate, self.intercept.estimate
        usual_label = f"slope {slope:.2f}, intercept {intercept:z.2f}"
        return draw_reliability(self.curve, label or usual_label, ax)

    def to_frame(self) -> pd.DataFrame:
        """A row each for the intercept and the slope, with the ideal value."""
        rows = {
            "intercept": (*_figures(self.intercept), 0),
            "slope": (*_figures(self.slope), 1),
        }
        columns = ["estimate", "low", "high", "ideal"]
        return pd.DataFrame.from_dict(rows, orient="index", columns=columns)

    def __repr__(self) -> str:
        lines = [
            (name, "{}, 95% from {} to {}".format(*map(number, _figures(interval))))
            for name, interval in [("intercept", self.intercept), ("slope", self.slope)]
        ]
        return summary(self._heading, lines + [("note", note) for note in self._notes])

    def _repr_html_(self) -> str:
        table = self.to_frame().to_html(float_format=number, border=0)
        notes = "".join(f"<p>{escape(note)}</p>" for note in self._notes)
        return f"<p>{escape(self._heading)}, with 95% intervals</p>{table}{notes}"

    @property
    def _heading(self) -> str:
        return f"calibration of the risk of {self.pos_label!r}"

    @property
    def _notes(self) -> list[str]:
        notes = [self.intercept.note, self.slope.note]
        return [note for note in dict.fromkeys(notes) if note]


def calibration(
    result: Evaluation, *, n_bins: int = 10, pos_label: Any = None
) -> Calibration:
    """Check predicted risks against outcomes: an intercept, a slope and a curve.

    The intervals allow for the result's groups, weights and splits. Those of the
    intercept and the slope are Student's t with a jackknife's variance, and are never
    narrower than logistic regression's own. For rows in time, they are ranges for the
    next period.

    No risk is clipped. Risks of exactly 0 or 1 have no log odds, so they count in the
    curve and the intercept, but not in the slope, and a note says so.

    Parameters
    ----------
    result
        From `evaluate_predictions` with probabilities, or from `evaluate` with a
        classifier that has `predict_proba`. It has two classes, and any metric.
    n_bins
        How many bins of equal weight the curve has. Equal risks stay in one bin, so
        there may be fewer.
    pos_label
        The class that is the event. By default the result's own, or else 1 of 0 and 1.

    Examples
    --------
    >>> from helpers import calibration, evaluate_predictions
    >>> from helpers.datasets import load_readmission_predictions
    >>> df = load_readmission_predictions()
    >>> y, patient = df["readmitted"], df["patient"]
    >>> check = calibration(evaluate_predictions(y, df["risk"], groups=patient))
    >>> check.to_frame().round(2)
               estimate   low  high  ideal
    intercept      0.02 -0.03  0.08      0
    slope          1.02  0.93  1.11      1
    >>> check.curve.head(2).round(2)
          n  predicted  observed   low  high
    0  1654       0.06      0.05  0.04  0.06
    1  1675       0.07      0.07  0.06  0.08
    """
    check_count("n_bins", n_bins)
    if n_bins > _MOST_BINS:
        raise ValueError(f"n_bins can be up to {_MOST_BINS:,}, not {n_bins:,}.")
    risks = Risks.of("calibration", result, pos_label)
    _check_can_be_calibrated(risks)
    intercept = _interval(risks, Intercept(name="calibration intercept"))
    slope = _interval(risks, Slope(name="calibration slope"), _on_certain_risks(risks))
    return Calibration(intercept, slope, _curve(risks, n_bins), risks.label)


def _check_can_be_calibrated(risks: Risks) -> None:
    if risks.is_event.all() or not risks.is_event.any():
        which = "Every" if risks.is_event.any() else "No"
        raise ValueError(
            f"{which} tested row has the class {risks.label!r}, and calibration needs "
            "rows of both classes. Test on more rows."
        )
    if _is_certain(risks.risk).all():
        raise ValueError(
            "calibration needs probabilities, but every risk is exactly 0 or 1, as "
            "from labels or a fully grown tree. Use a model that gives risks between."
        )


def _is_certain(risk: np.ndarray) -> np.ndarray:
    return (risk == 0) | (risk == 1)


def _on_certain_risks(risks: Risks) -> str:
    """A note for the slope. If certain risks were wrong, it is a warning too."""
    is_certain = _is_certain(risks.risk)
    if not is_certain.any():
        return ""
    n_wrong = np.count_nonzero(is_certain & (risks.risk != risks.is_event))
    note = (
        f"The slope leaves out {plural(int(is_certain.sum()), 'prediction')} "
        f"with a risk of exactly 0 or 1, of which {n_wrong:,} proved wrong."
    )
    if n_wrong:
        warn(f"{note} No slope can fix those: smooth the risks, or recalibrate them.")
    return note


def _interval(risks: Risks, metric: Coefficient, note: str = "") -> Interval:
    outputs = {"log odds": logit(risks.risk), "event": risks.is_event}
    scored = risks.scored.with_outputs(metric, outputs)
    design, (low, high) = scored.design, _bounds(scored)
    notes = [design.note, note]
    if high == inf:
        notes.append(
            f"These rows cannot bound the {metric.name}. The risks are all equal, or "
            "they separate the classes, or nearly. Use more rows, or read the curve."
        )
        warn(notes[-1])
    estimate, note = scored.estimate, " ".join(filter(None, notes))
    return Interval(estimate, low, high, _METHOD, CONFIDENCE, design.n_fits, note)


def _bounds(scored: Scored) -> tuple[float, float]:
    """Student's t, with the variance that the design gives."""
    if isnan(scored.estimate):
        return -inf, inf
    uncertainty = scored.design.target_of_interval(scored.variability, scored.metric)
    if not uncertainty.is_informative:
        return -inf, inf
    degrees_of_freedom = uncertainty.degrees_of_freedom
    unbiased = uncertainty.variance * (1 + 1 / degrees_of_freedom)
    margin = t_quantile(CONFIDENCE, degrees_of_freedom) * sqrt(unbiased)
    # A fold's model trains on fewer rows and overfits more, which lowers its slope.
    pessimism = uncertainty.pessimism if isinstance(scored.metric, Slope) else 0
    return scored.estimate - margin, scored.estimate + margin + pessimism


def _curve(risks: Risks, n_bins: int) -> pd.DataFrame:
    rows = []
    for members in _equal_bins(risks, n_bins).members():
        part = risks.subgroup(members)
        predicted = np.average(part.risk, weights=part.weight)
        rows.append((part.scored.predictions.n_rows, predicted, *_event_rate(part)))
    return pd.DataFrame(rows, columns=["n", "predicted", "observed", "low", "high"])


def _event_rate(part: Risks) -> tuple[float, float, float]:
    rate = part.mean_of(part.is_event * 1.0, SHARE, is_two_valued=True)
    uncertainty = rate.design.uncertainty(rate.mean, rate.metric)
    if isinstance(rate.design, RepeatedSplits):
        # An outcome is no score. It has no pessimism, and repeats cannot show how it
        # varies with the models that sort rows into bins, so the variance is doubled.
        refits = rate.mean.refits
        variance = refits.variance_of_score if refits else rate.mean.sampling_variance
        uncertainty = replace(uncertainty, variance=2 * variance, pessimism=0.0)
    low, high = np.clip(uncertainty.bounds(CONFIDENCE), *SHARE)
    return uncertainty.estimate, low, high


def _equal_bins(risks: Risks, n_bins: int) -> Partition:
    """Each distinct risk goes to the bin that holds the middle of its weight."""
    _, rank = np.unique(risks.risk, return_inverse=True)
    weight = np.bincount(rank, risks.weight)
    middle = (weight.cumsum() - weight / 2) / weight.sum()
    bins = np.round(middle * n_bins, 9).astype(int)  # rounding must not move an edge
    return Partition.by(np.minimum(bins, n_bins - 1)[rank])


def _figures(interval: Interval) -> tuple[float, float, float]:
    return interval.estimate, interval.low, interval.high
