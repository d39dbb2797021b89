"""How many rows the default test needs to find a difference, from a pilot sample."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil, exp, log, sqrt

from scipy.optimize import brentq
from scipy.special import stdtrit

from .bounds import Uncertainty
from .differences import (
    Difference,
    PairedDifference,
    UnpairedDifference,
    of_arm,
    unpaired_bounds,
)
from .runs import Runs, with_seeds

_CONFIDENCE = 0.95
_MOST_ROWS = 1e15
_FEWEST_DEGREES_OF_FREEDOM = 1.0


def rows_needed(pilot: Difference, difference: float, power: float) -> int:
    """The fewest rows at which a share `power` of the samples would find it.

    A sample finds it if its lower bound is above 0. So take the estimate that a share
    `power` of the samples exceed, and grow the sample until its bound is 0.
    """
    if isinstance(pilot, UnpairedDifference):
        lower_bound = _if_unpaired(pilot, difference, power)
    else:
        assert isinstance(pilot, PairedDifference)
        lower_bound = _if_paired(pilot, difference, power)
    if lower_bound(_MOST_ROWS) <= 0:
        raise ValueError(
            f"No number of rows would find a difference of {difference:g}. If these "
            "are several runs, they differ too much among themselves: train more."
        )
    if lower_bound(2) >= 0:
        return 2
    log_rows = brentq(lambda x: lower_bound(exp(x)), log(2), log(_MOST_ROWS))
    return ceil(exp(log_rows))


def _if_paired(
    pilot: PairedDifference, difference: float, power: float
) -> Callable[[float], float]:
    recipes = [pilot.first, pilot.second]
    now = pilot.first.design.difference(
        pilot.first.mean - pilot.second.mean, pilot.first.metric
    )
    _check_has_spread([now])
    if difference >= now.best:  # then some units must differ by more than any seen
        extreme = difference + sqrt(now.variance * now.n_units)
        now = replace(now, worst=-extreme, best=extreme)

    def lower_bound(n_rows: float) -> float:
        then = _grown(now, recipes, n_rows)
        estimate = _exceeded(difference, [then], power)
        if estimate <= 0:
            return estimate
        return replace(then, estimate=estimate).bounds(_CONFIDENCE)[0]

    return lower_bound


def _if_unpaired(
    pilot: UnpairedDifference, difference: float, power: float
) -> Callable[[float], float]:
    recipes = [pilot.first, pilot.second]
    now = [of_arm(runs) for runs in recipes]
    _check_has_spread(now)

    def lower_bound(n_rows: float) -> float:
        first, second = (
            _grown(each, [runs], n_rows)
            for each, runs in zip(now, recipes, strict=True)
        )
        low, high = unpaired_bounds(first, second, _CONFIDENCE)
        return _exceeded(difference, [first, second], power) - (high - low) / 2

    return lower_bound


def _check_has_spread(uncertainties: Sequence[Uncertainty]) -> None:
    is_known = all(each.is_informative for each in uncertainties)
    if not is_known or not any(each.variance for each in uncertainties):
        raise ValueError(
            "These results do not show how much the difference varies: it is the same "
            "in every row, or there are too few rows or groups. Compare the models on "
            "a larger sample first."
        )


def _grown(now: Uncertainty, recipes: Sequence[Runs], n_rows: float) -> Uncertainty:
    """More rows shrink the rows' variance, but not that of the seeds."""
    growth = n_rows / recipes[0].mean.layout.predictions.n_rows
    then = now.with_more_units(growth)
    floor = then.student_floor
    of_rows = replace(
        then,
        degrees_of_freedom=max(then.degrees_of_freedom, _FEWEST_DEGREES_OF_FREEDOM),
        student_floor=None if floor is None else max(floor, _FEWEST_DEGREES_OF_FREEDOM),
    )
    return with_seeds(of_rows, recipes, growth=growth)


def _exceeded(difference: float, parts: Sequence[Uncertainty], power: float) -> float:
    standard_error = sqrt(sum(part.variance for part in parts))
    degrees_of_freedom = sum(part.degrees_of_freedom for part in parts)
    return difference - float(stdtrit(degrees_of_freedom, power)) * standard_error
