"""Score `across_runs`, `leaderboard`, unpaired `compare` and `rows_needed` on a truth.

python -m benchmarks.truth.comparisons [--datasets 500] [STUDY ...]
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import rankdata, sem
from threadpoolctl import threadpool_limits

from helpers import (
    FastLDA,
    GaussianPopulation,
    Interval,
    across_runs,
    compare,
    evaluate,
    leaderboard,
)

from .contests import CONTESTS, Contest, Seeds

Row = dict[str, Any]
_RUNS = [Seeds(3, 0.22), Seeds(5, 0.1), Seeds(10, 0.07)]
_UNPAIRED_RUNS = [Seeds(3, 0.22), Seeds(3, 0.5), Seeds(5, 0.1)]
# Runs differ less here, or no number of rows would do. Each has its better skill.
_PLANNED_RUNS = [
    (True, 1.15, Seeds(3, 0.025)),
    (True, 1.15, Seeds(5, 0.04)),
    (False, 1.3, Seeds(3, 0.05)),
    (False, 1.3, Seeds(5, 0.08)),
]
_PILOT_ROWS, _MOST_PLANNED_ROWS = 2000, 20_000
_BOARDS = {
    "all tied": [1.0] * 8,
    "two tiers": [1.0] * 4 + [1.3] * 4,
    "spread out": list(np.linspace(0.7, 1.3, 8)),
}
_POPULATION = GaussianPopulation(n_features=12)


def _covers(interval: Interval, truth: float) -> bool:
    return interval.low <= truth <= interval.high


def _runs(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    """Two equally good recipes. The truth is the mean over all seeds."""
    for contest in CONTESTS:
        for n_runs, sd in _RUNS:
            truth = contest.true_mean(1, sd)
            outcomes = []
            for _ in range(n_datasets):
                runs = contest.results(rng.normal(1, sd, 2 * n_runs).tolist(), rng)
                outcomes.append(_two_recipes(runs, truth))
            yield {
                "setting": f"{contest}, {n_runs} runs",
                **pd.DataFrame(outcomes).mean(),
            }


def _runs_cv(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    outcomes = [_cross_validated_runs(rng) for _ in range(n_datasets // 2)]
    yield {"setting": "cross-validated LDA, 4 runs", **pd.DataFrame(outcomes).mean()}


def _two_recipes(runs: list, truth: float) -> Row:
    first, second = across_runs(runs[::2]), across_runs(runs[1::2])
    return {
        "coverage": _covers(first.interval(), truth),
        "false positives": compare(first, second).pvalue < 0.05,
        "those of single runs": compare(runs[0], runs[1]).pvalue < 0.05,
    }


def _cross_validated_runs(rng: np.random.Generator) -> Row:
    """A seed picks a third of the features. The truth averages over many more seeds."""
    X, y, *_ = _POPULATION.sample(200, rng)
    fresh = _POPULATION.sample(4000, rng)
    picks = [rng.permutation(12)[:4] for _ in range(8 + 20)]
    runs = [evaluate(FastLDA(), X[:, pick], y) for pick in picks[:8]]
    truth = np.mean([_true_accuracy(X, y, fresh, pick) for pick in picks[8:]])
    return _two_recipes(runs, float(truth))


def _true_accuracy(X: np.ndarray, y: np.ndarray, fresh: Any, columns: Any) -> float:
    model = FastLDA().fit(X[:, columns], y)
    return float(np.mean(model.predict(fresh.X[:, columns]) == fresh.y))


def _ranks(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    for contest in CONTESTS:
        for name, skills in _BOARDS.items():
            boards = (contest.results(skills, rng) for _ in range(n_datasets))
            outcomes = pd.DataFrame([_board(results, skills) for results in boards])
            yield {"setting": f"{contest}, {name}", **outcomes.mean()}


def _ranks_cv(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    outcomes = pd.DataFrame(
        [_cross_validated_board(rng) for _ in range(n_datasets // 2)]
    )
    yield {"setting": "cross-validated LDA, 6 sets of features", **outcomes.mean()}


def _board(results: list, merits: list[float]) -> Row:
    """Tied models must have all their shared ranks within their ranges."""
    table = leaderboard(dict(enumerate(results))).table.sort_index()
    holds = (table["best_rank"] <= rankdata(np.negative(merits), "min")) & (
        table["worst_rank"] >= rankdata(np.negative(merits), "max")
    )
    n_ranks = table["worst_rank"] - table["best_rank"] + 1
    return {"all ranks hold": holds.all(), "ranks in a range": n_ranks.mean()}


def _cross_validated_board(rng: np.random.Generator) -> Row:
    X, y, *_ = _POPULATION.sample(300, rng)
    fresh = _POPULATION.sample(20_000, rng)
    picks = [rng.permutation(12)[:size] for size in (2, 2, 6, 6, 6, 12)]
    results = [evaluate(FastLDA(), X[:, pick], y) for pick in picks]
    return _board(results, [_true_accuracy(X, y, fresh, pick) for pick in picks])


def _unpaired(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    """The second arm has half as many rows again."""
    for contest in CONTESTS:
        larger = replace(contest, n_rows=contest.n_rows * 3 // 2)
        for skill in (1.0, 1.4):
            truth = contest.true_score(1) - contest.true_score(skill)
            intervals = [
                compare(
                    *contest.results([1], rng),
                    *larger.results([skill], rng),
                    paired=False,
                ).interval()
                for _ in range(2 * n_datasets)
            ]
            coverage = np.mean([_covers(interval, truth) for interval in intervals])
            yield {"setting": f"{contest}, skill {skill}", "coverage": coverage}


def _power(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    """Each of ten pilots says how many rows give 80% power. Then they are drawn."""
    for contest in CONTESTS:
        for paired, skill in ((True, 1.15), (False, 1.3)):
            difference = contest.true_score(skill) - contest.true_score(1)
            found, sizes = [], []
            for _ in range(10):
                pilot = _compared(
                    replace(contest, n_rows=_PILOT_ROWS), skill, paired, rng
                )
                sizes.append(pilot.rows_needed(difference))
                planned = replace(contest, n_rows=sizes[-1])
                found += [
                    _compared(planned, skill, paired, rng).pvalue < 0.05
                    for _ in range(n_datasets // 5)
                ]
            setting = f"{contest}, {'paired' if paired else 'unpaired'}"
            yield {
                "setting": setting,
                "power": np.mean(found),
                "rows": np.median(sizes),
            }


def _compared(
    contest: Contest, skill: float, paired: bool, rng: np.random.Generator
) -> Any:
    if paired:
        return compare(*contest.results([skill, 1], rng))
    arms = contest.results([skill], rng) + contest.results([1], rng)
    return compare(*arms, paired=False)


def _unpaired_runs(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    """As `_unpaired`, but each arm is a recipe."""
    for contest, seeds, skill in product(CONTESTS, _UNPAIRED_RUNS, (1.0, 1.4)):
        larger = replace(contest, n_rows=contest.n_rows * 3 // 2)
        truth = contest.true_mean(1, seeds.sd) - contest.true_mean(skill, seeds.sd)
        intervals = [
            compare(
                *contest.recipes([1], seeds, rng),
                *larger.recipes([skill], seeds, rng),
                paired=False,
            ).interval()
            for _ in range(2 * n_datasets)
        ]
        yield {
            "setting": f"{contest}, {seeds.n_runs} runs, sd {seeds.sd}, skill {skill}",
            "coverage": np.mean([_covers(interval, truth) for interval in intervals]),
        }


def _power_runs(n_datasets: int, rng: np.random.Generator) -> Iterator[Row]:
    """Each plan is tried ten times, with new rows and as many new runs as its pilot.

    A few runs say little about the seeds, so plans differ much and there are many.
    """
    for contest, (paired, skill, seeds) in product(CONTESTS, _PLANNED_RUNS):
        difference = contest.true_mean(skill, seeds.sd) - contest.true_mean(1, seeds.sd)
        draw = partial(_compared_recipes, contest, skill, seeds, paired, rng)
        plans = [_plan(draw(_PILOT_ROWS), difference) for _ in range(n_datasets // 5)]
        sizes = [size for size in plans if size <= _MOST_PLANNED_ROWS]
        powers = [np.mean([draw(n).pvalue < 0.05 for _ in range(10)]) for n in sizes]
        pairing = "paired" if paired else "unpaired"
        yield {
            "setting": f"{contest}, {seeds.n_runs} runs, {pairing}",
            "power": np.mean(powers),
            "its standard error": sem(powers),
            "rows": np.median(sizes),
            "refused": np.mean(np.isinf(plans)),
            "too large to try": np.mean(np.isfinite(plans)) - len(sizes) / len(plans),
        }


def _plan(pilot: Any, difference: float) -> float:
    try:
        return pilot.rows_needed(difference)
    except ValueError as error:
        if "train more" not in str(error):
            raise
        return np.inf


def _compared_recipes(
    contest: Contest,
    skill: float,
    seeds: Seeds,
    paired: bool,
    rng: np.random.Generator,
    n_rows: float,
) -> Any:
    sized = replace(contest, n_rows=int(n_rows))
    if paired:
        return compare(*sized.recipes([skill, 1], seeds, rng))
    arms = sized.recipes([skill], seeds, rng) + sized.recipes([1], seeds, rng)
    return compare(*arms, paired=False)


# A study's place here is part of its seed, so add new ones at the end.
_STUDIES: dict[str, Callable[[int, np.random.Generator], Iterator[Row]]] = {
    "runs": _runs,
    "ranks": _ranks,
    "unpaired": _unpaired,
    "power": _power,
    "runs_cv": _runs_cv,
    "ranks_cv": _ranks_cv,
    "unpaired_runs": _unpaired_runs,
    "power_runs": _power_runs,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("studies", nargs="*", help=f"any of {', '.join(_STUDIES)}")
    parser.add_argument("--datasets", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name in arguments.studies or _STUDIES:
        rng = np.random.default_rng([arguments.seed, list(_STUDIES).index(name)])
        with threadpool_limits(1):
            rows = list(_STUDIES[name](arguments.datasets, rng))
        table = pd.DataFrame(rows).set_index("setting")
        summary = table.agg(["min", "median", "max"])
        print(f"\n{name}", pd.concat([table, summary]).round(3).to_string(), sep="\n")


if __name__ == "__main__":
    main()
