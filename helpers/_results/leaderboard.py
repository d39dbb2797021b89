"""`leaderboard`: many models at once, each with the ranks that it might truly have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from .._inference.bounds import Uncertainty
from .._inference.compare import check_results
from .._inference.differences import paired_runs
from .._inference.evaluation import Evaluation
from .._inference.runs import Runs
from .captioned import CaptionedTable

_LEVEL = 0.05
_MOST_MODELS = 500


@dataclass(frozen=True, repr=False, eq=False)
class Leaderboard(CaptionedTable):
    """The result of `leaderboard`."""

    table: pd.DataFrame
    """The columns estimate, low, high, best_rank and worst_rank. The best is first.

    `low` and `high` are each model's own 95% interval. The ranges of ranks hold for all
    the models at once, with 95% confidence. Rank 1 is the best.
    """
    scoring: str
    """The name of the metric."""

    def plot(self, ax: Any = None) -> Any:
        """Draw each estimate with its interval and its ranks. Returns the axes."""
        from ..plots._leaderboard import draw_leaderboard  # only now load matplotlib

        return draw_leaderboard(self.table, self.scoring, ax)

    @property
    def _caption(self) -> str:
        return f"{self.scoring}: 95% intervals, and ranks that hold for all at once"


def leaderboard(results: Mapping[Any, Evaluation]) -> Leaderboard:
    """Rank several models, and say how far the data can tell their ranks.

    Every pair is tested as by `compare`, with Holm's correction for the number of
    pairs. A model's best rank is one more than the number that surely beat it, and its
    worst is last but for those that it surely beats.

    Parameters
    ----------
    results
        A name for each model, and its result. As for `compare`, they have the same
        rows, splits, groups, weights and metric. A higher score ranks first.

    Examples
    --------
    >>> from helpers import evaluate_scores, leaderboard
    >>> n_right = {"small": 120, "medium": 160, "large": 163}
    >>> right = {name: [1] * k + [0] * (200 - k) for name, k in n_right.items()}
    >>> leaderboard({name: evaluate_scores(right[name]) for name in right})
    mean score: 95% intervals, and ranks that hold for all at once
            estimate   low  high  best_rank  worst_rank
    large      0.815 0.755 0.863          1           2
    medium     0.800 0.739 0.850          1           2
    small      0.600 0.531 0.665          3           3
    """
    _check(results)
    recipes, _ = paired_runs([result._runs for result in results.values()])
    beats = _surely_beats(recipes)
    intervals = [recipe.interval(1 - _LEVEL, n_fits=0) for recipe in recipes]
    table = pd.DataFrame(
        {
            "estimate": [interval.estimate for interval in intervals],
            "low": [interval.low for interval in intervals],
            "high": [interval.high for interval in intervals],
            "best_rank": 1 + beats.sum(axis=0),
            "worst_rank": len(recipes) - beats.sum(axis=1),
        },
        index=pd.Index(list(results), tupleize_cols=False),
    )
    best_first = table.sort_values("estimate", ascending=False, kind="stable")
    return Leaderboard(best_first, recipes[0].metric.name)


def _check(results: Any) -> None:
    if not isinstance(results, Mapping):
        raise TypeError(
            "leaderboard takes a dict with a name for each result, as in "
            '{"forest": forest_result, "linear": linear_result}.'
        )
    check_results("leaderboard", results.values())
    if not 2 <= len(results) <= _MOST_MODELS:
        raise ValueError(
            f"leaderboard ranks 2 to {_MOST_MODELS} models, not {len(results)}. For "
            "one, use its own interval(). For more, rank a shortlist."
        )


def _surely_beats(recipes: Sequence[Runs]) -> np.ndarray:
    """Entry [i, j] says whether model i is better than model j."""
    pairs = list(combinations(range(len(recipes)), 2))
    differences = [recipes[i].minus(recipes[j]) for i, j in pairs]
    beats = np.zeros((len(recipes), len(recipes)), dtype=bool)
    for pair in _holm(differences):
        i, j = pairs[pair]
        winner, loser = (i, j) if differences[pair].estimate > 0 else (j, i)
        beats[winner, loser] = True
    return beats


def _holm(differences: Sequence[Uncertainty]) -> set[int]:
    """Those that are not 0. Each round shares the level among those still in doubt."""
    in_doubt = set(range(len(differences)))
    while in_doubt:
        level = _LEVEL / len(in_doubt)
        found = {i for i in in_doubt if differences[i].distance_from_zero(level) > 0}
        if not found:
            break
        in_doubt -= found
    return set(range(len(differences))) - in_doubt
