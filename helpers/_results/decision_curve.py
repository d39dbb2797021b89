"""`decision_curve`: what acting on a model's risks gains (Vickers and Elkin, 2006)."""

from dataclasses import dataclass
from math import floor, log10
from typing import Any

import numpy as np
import pandas as pd

from .._base.columns import numbers
from .._inference.evaluation import Evaluation
from .._inference.intervals import Interval
from .captioned import CaptionedTable
from .risks import CONFIDENCE, Risks

_USUAL_THRESHOLDS, _MOST_THRESHOLDS = 30, 1000
# As a float32, 0.7 is a little under 0.7. It must still reach that threshold.
_ROUNDING = float(np.finfo(np.float32).eps)


@dataclass(frozen=True, repr=False, eq=False)
class DecisionCurve(CaptionedTable):
    """The result of `decision_curve`."""

    table: pd.DataFrame
    """By threshold, the net benefit for each row, in units of true positives.

    `net_benefit`, `low` and `high` are the model's, with its 95% interval. `treat_all`
    and `treat_none` are the two baselines. `gain`, `gain_low` and `gain_high` are the
    model's paired difference from the better of those. Each interval is for its own
    threshold alone.
    """
    pos_label: Any
    """The class that the risks are about."""
    note: str = ""
    """What the intervals are for, if that needs saying."""

    def plot(self, ax: Any = None, *, label: str = "model") -> Any:
        """Draw the net benefit with its band, and the two baselines. Returns the axes.

        Call it again with the same axes to add another model for the same rows.
        `label` names it in the legend.
        """
        from ..plots._risks import draw_decision_curve  # only now load matplotlib

        return draw_decision_curve(self.table, label, ax)

    @property
    def _caption(self) -> str:
        subject = f"net benefit of acting on the risk of {self.pos_label!r}"
        return f"{subject}, with 95% intervals. {self.note}".strip()


def decision_curve(
    result: Evaluation, thresholds: Any = None, *, pos_label: Any = None
) -> DecisionCurve:
    """The net benefit of acting on each row whose risk is at least a threshold.

    At a threshold t, a true positive gains 1 and a false positive costs t / (1 − t).
    The model is worth using where it beats both treating all and treating none. The
    intervals allow for the result's groups, weights and splits.

    Parameters
    ----------
    result, pos_label
        As for `calibration`.
    thresholds
        Probabilities from 0 up to, but not including, 1. Take them from the costs of
        the decision. By default, round numbers that span nearly all of the risks.

    Examples
    --------
    >>> from helpers import decision_curve, evaluate_predictions
    >>> from helpers.datasets import load_readmission_predictions
    >>> df = load_readmission_predictions()
    >>> y, patient = df["readmitted"], df["patient"]
    >>> result = evaluate_predictions(y, df["risk"], groups=patient)
    >>> curve = decision_curve(result, [0.1, 0.2])
    >>> curve.table[["net_benefit", "treat_all", "gain"]].round(3).reset_index()
       threshold  net_benefit  treat_all   gain
    0        0.1        0.033      0.018  0.015
    1        0.2        0.006     -0.105  0.006
    """
    risks = Risks.of("decision_curve", result, pos_label)
    chosen = _usual_thresholds(risks) if thresholds is None else _checked(thresholds)
    rows = [_at_threshold(risks, threshold) for threshold in chosen]
    table = pd.DataFrame(rows, pd.Index(chosen, name="threshold"))
    return DecisionCurve(table, risks.label, risks.scored.design.note)


def _at_threshold(risks: Risks, threshold: float) -> dict[str, float]:
    odds = threshold / (1 - threshold)
    if_treated = np.where(risks.is_event, 1.0, -odds)
    is_flagged = risks.risk >= threshold * (1 - _ROUNDING)
    over_none = _interval(risks, if_treated * is_flagged, bounds=(-odds, 1))
    # The model differs from treating all only on the rows that it does not flag.
    over_all = _interval(risks, -if_treated * ~is_flagged, bounds=(-1, odds))
    return {
        "net_benefit": over_none.estimate,
        "low": over_none.low,
        "high": over_none.high,
        "treat_all": over_none.estimate - over_all.estimate,
        "treat_none": 0.0,
        # To beat the better baseline is to beat both, whichever is truly better.
        "gain": min(over_none.estimate, over_all.estimate),
        "gain_low": min(over_none.low, over_all.low),
        "gain_high": min(over_none.high, over_all.high),
    }


def _interval(risks: Risks, gains: np.ndarray, bounds: tuple[float, float]) -> Interval:
    return risks.mean_of(gains, bounds).interval(CONFIDENCE, n_fits=0)


def _usual_thresholds(risks: Risks) -> np.ndarray:
    """Steps of 1, 2 or 5 times a power of ten, so that they suit a rare event too."""
    high_risk = np.quantile(
        risks.risk, 0.99, weights=risks.weight, method="inverted_cdf"
    )
    # Past the prevalence, so that treating all is seen to fall below treating none.
    top = float(f"{max(high_risk, 2 * risks.prevalence, 1e-9):.5g}")
    top = min(top, 0.95)
    power = 10.0 ** floor(log10(top / _USUAL_THRESHOLDS))
    step = next(
        k * power for k in (1, 2, 5, 10) if k * power * _USUAL_THRESHOLDS >= top
    )
    return np.round(step * np.arange(1, round(top / step, 6) // 1 + 1), 14)


def _checked(thresholds: Any) -> np.ndarray:
    given = list(thresholds) if np.iterable(thresholds) else [thresholds]
    if not 1 <= len(given) <= _MOST_THRESHOLDS:
        raise ValueError(
            f"thresholds must hold 1 to {_MOST_THRESHOLDS:,} values, not "
            f"{len(given):,}. Try [0.1, 0.2], or leave it out."
        )
    values = numbers("thresholds", given, len(given))
    if len(outside := values[(values < 0) | (values >= 1)]):
        raise ValueError(
            f"thresholds must be at least 0 and below 1, but one is {outside[0]:g}. "
            "Divide per cents by 100. At 1, a false positive has an infinite cost."
        )
    return np.unique(values)
