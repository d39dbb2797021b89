"""Models of known skill on simulated test sets, for `benchmarks.truth.comparisons`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from helpers import Evaluation, across_runs, evaluate_predictions, evaluate_scores

_POPULATION = 400_000
_SHARED = 0.7  # the share of a row's noise that all the models meet


class Seeds(NamedTuple):
    n_runs: int
    sd: float  # of the runs' skills


@dataclass(frozen=True)
class Contest:
    """A model is a skill, near 1. Rows differ in difficulty, and so do groups."""

    scoring: str  # a metric's name, or "skewed" or "1 to 5" for given scores
    n_rows: int
    group_size: int = 1
    weight_sd: float = 0  # of the logarithm of the weights
    prevalence: float = 0.5

    def __str__(self) -> str:
        remarks = [self.scoring, f"{self.n_rows} rows"]
        remarks += [f"groups of {self.group_size}"] * (self.group_size > 1)
        remarks += ["weights"] * (self.weight_sd > 0)
        return ", ".join(remarks)

    def results(
        self, skills: Sequence[float], rng: np.random.Generator
    ) -> list[Evaluation]:
        """A result for each skill, on one new test set."""
        group = np.arange(self.n_rows) // self.group_size
        y = rng.random(self.n_rows) < self.prevalence
        shared = self._noise(group, rng)
        options = {
            "groups": group if self.group_size > 1 else None,
            "sample_weight": (
                rng.lognormal(0, self.weight_sd, self.n_rows)
                if self.weight_sd
                else None
            ),
        }
        results = []
        for skill in skills:
            noise = _SHARED**0.5 * shared + (1 - _SHARED) ** 0.5 * self._noise(
                group, rng
            )
            results.append(self._result(y, skill, noise, options))
        return results

    def true_score(self, skill: float) -> float:
        """On one large draw, the same for every skill."""
        large = replace(self, n_rows=_POPULATION, group_size=1, weight_sd=0)
        return large.results([skill], np.random.default_rng(0))[0].estimate

    def recipes(
        self, skills: Sequence[float], seeds: Seeds, rng: np.random.Generator
    ) -> list[Evaluation]:
        """A recipe for each mean skill, with new runs, on one new test set."""
        drawn = rng.normal(np.repeat(skills, seeds.n_runs), seeds.sd)
        runs = self.results(drawn.tolist(), rng)
        starts = range(0, len(runs), seeds.n_runs)
        return [across_runs(runs[start : start + seeds.n_runs]) for start in starts]

    def true_mean(self, skill: float, sd: float) -> float:
        """A recipe's true score: the mean over all its seeds, by quadrature."""
        nodes, weights = np.polynomial.hermite_e.hermegauss(3)
        scores = [self.true_score(skill + sd * node) for node in nodes]
        return float(np.average(scores, weights=weights))

    def _noise(self, group: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Standard normal. A third of its variance is shared within a group."""
        of_groups = rng.normal(size=group[-1] + 1)[group]
        return (of_groups + 2**0.5 * rng.normal(size=len(group))) / 3**0.5

    def _result(
        self, y: np.ndarray, skill: float, noise: np.ndarray, options: dict
    ) -> Evaluation:
        merit = skill + noise
        if self.scoring == "skewed":
            return evaluate_scores(np.exp(merit / 2), **options)
        if self.scoring == "1 to 5":
            ratings = (merit + 2.5).round().clip(1, 5)
            return evaluate_scores(ratings, bounds=(1, 5), **options)
        options = options | {"scoring": self.scoring}
        if self.scoring.endswith("_error"):
            return evaluate_predictions(y, y + noise * np.exp(-skill), **options)
        return evaluate_predictions(y, expit(2 * np.where(y, merit, -merit)), **options)


# None of these was tried while the methods were being made.
CONTESTS = [
    Contest("accuracy", 1500),
    Contest("accuracy", 900, group_size=10, weight_sd=0.3),
    Contest("roc_auc", 1000, prevalence=0.3),
    Contest("f1_macro", 700, group_size=3, prevalence=0.25),
    Contest("neg_log_loss", 500, weight_sd=0.5),
    Contest("neg_mean_squared_error", 300),
    Contest("skewed", 800),
    Contest("1 to 5", 400, group_size=5),
]
