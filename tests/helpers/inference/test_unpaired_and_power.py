"""`compare(paired=False)`, `rows_needed` and `to_frame`."""

from dataclasses import astuple

import numpy as np
import pytest
from scipy import optimize, stats
from sklearn.model_selection import ShuffleSplit, TimeSeriesSplit
from statsmodels.stats.power import TTestIndPower, TTestPower
from statsmodels.stats.proportion import confint_proportions_2indep

from helpers import (
    FastLDA,
    Resubstitution,
    across_runs,
    compare,
    evaluate,
    evaluate_predictions,
    evaluate_scores,
)
from helpers._inference.differences import of_arm
from helpers._inference.power import _grown

RNG = np.random.default_rng(0)
HOLDOUT = ShuffleSplit(1, test_size=0.5, random_state=0)


def arm(n_right, n_rows):
    return evaluate_scores(np.arange(n_rows) < n_right)


@pytest.mark.parametrize("counts", [(56, 70, 48, 80), (9, 10, 3, 10), (0, 10, 0, 20)])
def test_two_proportions_get_newcombes_interval(counts):
    result = compare(arm(*counts[:2]), arm(*counts[2:]), paired=False)
    theirs = confint_proportions_2indep(*counts, method="newcomb")
    assert (result.interval().low, result.interval().high) == pytest.approx(theirs)
    assert (result.pvalue < 0.05) == (theirs[0] > 0)


def test_two_means_get_nearly_welchs_interval():
    a, b = RNG.normal(1, 1, 3000), RNG.normal(0, 3, 5000)
    ours = compare(evaluate_scores(a), evaluate_scores(b), paired=False).interval()
    theirs = stats.ttest_ind(a, b, equal_var=False).confidence_interval()
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=0.006)


def test_unpaired_results_may_differ_in_all_but_their_metric(two_classes):
    learnt = evaluate(FastLDA(), *two_classes, groups=np.arange(120) // 3)
    finished = evaluate_predictions([0, 1] * 20, [0] * 40, times=range(40))
    result = compare(learnt, finished, paired=False)
    assert result.difference == pytest.approx(learnt.estimate - 0.5)
    assert result.interval().low > 0
    with pytest.raises(ValueError, match="paired=False"):
        compare(learnt, finished)
    with pytest.raises(ValueError, match="different metrics"):
        compare(learnt, finished.rescore("recall"), paired=False)
    with pytest.raises(ValueError, match="paired test"):
        compare(learnt, finished, paired=False, method="mcnemar")


@pytest.mark.parametrize(
    ("options", "serves"),
    [
        ({"cv": HOLDOUT}, True),
        ({"cv": HOLDOUT, "scoring": "neg_log_loss"}, False),
        ({"cv": HOLDOUT, "sample_weight": 1 + np.arange(120) % 2}, False),
        ({"cv": TimeSeriesSplit(4)}, False),
        ({"scoring": "neg_log_loss"}, True),
        ({"groups": np.arange(120) // 2}, True),
    ],
)
def test_the_design_says_if_a_side_keeps_its_own_interval(two_classes, options, serves):
    runs = evaluate(FastLDA(), *two_classes, **options)._variability
    own = runs.design.uncertainty(runs.mean, runs.metric)
    assert runs.design.serves_unpaired(runs.mean, runs.metric) == serves
    assert (of_arm(runs) == own) == serves


@pytest.mark.parametrize("power", [0.5, 0.8, 0.95])
@pytest.mark.parametrize("paired", [True, False])
def test_rows_needed_agrees_with_statsmodels(paired, power):
    a, b = np.random.default_rng(1).normal(size=(2, 4000))
    pilot = compare(evaluate_scores(a), evaluate_scores(b), paired=paired)
    deviation = (a - b).std() if paired else np.sqrt((a.var() + b.var()) / 2)
    test = TTestPower() if paired else TTestIndPower()
    theirs = test.solve_power(0.02 / deviation, alpha=0.05, power=power)
    assert 0.99 < pilot.rows_needed(0.02, power) / theirs < 1.06
    assert pilot.rows_needed(-0.04, power) == pilot.rows_needed(0.04, power)


def test_copies_within_groups_multiply_the_rows_needed():
    a, b = RNG.normal(size=(2, 300))
    alone = compare(evaluate_scores(a), evaluate_scores(b)).rows_needed(0.1)
    groups = np.arange(300).repeat(7)
    copied = compare(*(evaluate_scores(x.repeat(7), groups=groups) for x in (a, b)))
    assert copied.rows_needed(0.1) == pytest.approx(7 * alone, abs=7)


def recipe_of(kind, skills, n_rows=400, seed=0):
    rng = np.random.default_rng(seed)
    merits = rng.normal(size=(len(skills), n_rows)) + np.array(skills)[:, None]
    if kind == "right or wrong":
        return across_runs(evaluate_scores(run > 0) for run in merits)
    groups = np.arange(n_rows) // 20 if kind == "groups" else None
    return across_runs(evaluate_scores(run, groups=groups) for run in merits)


@pytest.mark.parametrize("kind", ["right or wrong", "measurements", "groups"])
@pytest.mark.parametrize("skills", [(0, 0, 0), (0, 0.1, 0.2), (-2, 0, 3)])
def test_at_the_pilots_own_size_the_plan_is_for_the_test_that_compare_ran(kind, skills):
    a, b = recipe_of(kind, skills), recipe_of(kind, [*skills, 0], seed=1)
    paired = compare(a, b)._by_default_rule
    first, second = paired.first, paired.second
    of_rows = first.design.difference(first.mean - second.mean, first.metric)
    planned = [_grown(of_rows, [first, second], 400)]
    unpaired = compare(a, b, paired=False)._by_default_rule
    planned += [_grown(of_arm(r), [r], 400) for r in (unpaired.first, unpaired.second)]
    tested = [paired.uncertainty, *unpaired.uncertainties]
    for plan, test in zip(planned, tested, strict=True):
        assert astuple(plan) == pytest.approx(astuple(test))


@pytest.mark.parametrize("kind", ["measurements", "groups"])
def test_a_difference_that_is_just_significant_needs_the_pilots_own_rows(kind):
    """Half of the samples exceed the true difference, so its power is 50%."""
    b = recipe_of(kind, [0, 0.1, 0.2], seed=1)

    def pilot(gain):
        return compare(recipe_of(kind, np.array([0, 0.1, 0.2]) + gain), b)

    result = pilot(optimize.brentq(lambda gain: pilot(gain).pvalue - 0.05, 0, 1))
    assert result.rows_needed(result.difference, 0.5) == pytest.approx(400, abs=2)


def test_unpaired_runs_that_differ_far_more_than_rows_do_get_students_margins():
    """Each side's is t times its standard error, though no row is that far out."""
    first, second = np.array([1.0, 9, 6]), np.array([0.0, -5, -2])
    a, b = (
        across_runs(evaluate_scores(run + np.arange(5000) % 2) for run in runs)
        for runs in (first, second)
    )
    interval = compare(a, b, paired=False).interval()
    margin = stats.t.ppf(0.975, 2) * np.hypot(stats.sem(first), stats.sem(second))
    assert interval.high - interval.estimate == pytest.approx(margin, rel=0.05)


def test_unpaired_recipes_near_a_perfect_score_are_covered():
    rng = np.random.default_rng(0)
    found = []
    for seed in range(300):
        a, b = (
            recipe_of("right or wrong", rng.normal(2, 0.7, 3), 2000, [seed, side])
            for side in range(2)
        )
        found.append(compare(a, b, paired=False).pvalue < 0.05)
    assert np.mean(found) < 0.05


def test_more_rows_do_not_make_up_for_few_runs():
    a, b = (
        across_runs([evaluate_scores(RNG.random(3000) < p) for p in (0.7, 0.8, 0.9)])
        for _ in range(2)
    )
    with pytest.raises(ValueError, match="train more"):
        compare(a, b).rows_needed(0.02)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [((0,), "other than 0"), ((2,), "such as 0.02"), ((0.1, 80), "such as 0.8")],
)
def test_bad_aims_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare(arm(30, 50), arm(20, 50)).rows_needed(*arguments)


def test_a_pilot_with_no_disagreement_cannot_say():
    with pytest.raises(ValueError, match="larger sample"):
        compare(arm(30, 50), arm(30, 50)).rows_needed(0.05)


def test_to_frame_has_each_metrics_own_figures(two_classes):
    result = evaluate(FastLDA(), *two_classes, cv=3, scoring=["f1", "roc_auc"])
    auc = result.rescore("roc_auc").interval()
    assert list(result.to_frame().index) == ["f1", "roc_auc"]
    assert list(result.to_frame().loc["roc_auc"]) == [
        auc.estimate,
        auc.low,
        auc.high,
        120,
    ]
    with pytest.raises(ValueError, match="own training rows"):
        evaluate(FastLDA(), *two_classes, cv=Resubstitution()).to_frame()
