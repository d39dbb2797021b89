"""The stored study is whole, is what the code gives, and is what the docs say."""

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import KFold

from benchmarks.coverage import (
    cases,
    comparisons,
    fits,
    recorded,
    report,
    rivals,
    study,
)
from benchmarks.coverage.summaries import SETTING
from helpers import FastLDA, evaluate
from helpers._inference import crowding, refits, unrepeated
from tooling.notebooks import ROOT

STORED = pd.read_csv(study.COVERAGE)
SCORES, COMPARISONS = study.PARTS["scores"], study.PARTS["comparisons"]
QUICK_CASES = [case for case in cases.REPORTED if case.learners[0] in cases.QUICK]
PROBES = [
    *((SCORES, case) for case in QUICK_CASES),
    *((COMPARISONS, contest) for contest in comparisons.REPORTED),
    *((study.PARTS["forward"], each) for each in study.PARTS["forward"].reported),
    (study.PARTS["rivals"], rivals.CASES[0]),
    (study.PARTS["rival comparisons"], rivals.CONTESTS[0]),
]


def is_as_stored(part, case):
    """Whether the first datasets of a case still give what they gave in the study."""
    lines = part.probe(case)
    # A summary needs two datasets, and a metric may have been refused on one.
    is_repeated = (
        lines.groupby(["scoring", "design"])["dataset"].transform("nunique") > 1
    )
    fresh = part.summary(case, lines[is_repeated])
    method, probe = (
        ("test", "probe_pvalue") if "test" in fresh else ("interval", "probe_width")
    )
    stored = fresh.merge(pd.read_csv(part.file), "left", [*SETTING, method])
    return np.allclose(stored[f"{probe}_x"], stored[f"{probe}_y"], rtol=2e-3, atol=1e-9)


@pytest.mark.parametrize(
    ("part", "case"),
    PROBES,
    ids=[f"{part.file.stem}, {case.population}, {case.n}" for part, case in PROBES],
)
def test_the_stored_figures_are_from_this_rule(part, case):
    assert is_as_stored(part, case), "Run the study again: see docs/coverage.md."


@pytest.mark.parametrize(
    ("module", "constant", "part", "population"),
    [
        (refits, "_PESSIMISM", SCORES, "linear, many features"),
        (refits, "_VERDICT_FOR_ROWS", COMPARISONS, "two classes"),
        (refits, "_VERDICT_FOR_GROUPS", COMPARISONS, "groups"),
        (crowding, "_AT_MOST", SCORES, "linear, many features"),
        (unrepeated, "_LEAST_FOR_A_SCORE", SCORES, "two classes"),
        (unrepeated, "_LEAST_FOR_A_DIFFERENCE", SCORES, "two classes"),
        (unrepeated, "_SPREAD_BY_CHANCE", SCORES, "two classes"),
        (unrepeated, "_PESSIMISM", SCORES, "two classes"),
    ],
)
def test_a_changed_rule_is_noticed(module, constant, part, population, monkeypatch):
    monkeypatch.setattr(module, constant, 0.6 * np.array(getattr(module, constant)))
    case = next(case for case in part.reported if case.population == population)
    assert not is_as_stored(part, case)


def test_no_reported_case_was_used_for_tuning():
    tuning = [case for part in study.PARTS.values() for case in part.tuning]
    reported = [case for part in study.PARTS.values() for case in part.reported]
    assert not {case.seed for case in tuning} & {case.seed for case in reported}
    assert not {case.source for case in tuning} & {case.source for case in reported}


def test_every_case_was_measured_in_every_main_design():
    for case in cases.REPORTED:
        drawn, _ = fits.draw(case, 0)
        own = STORED[
            (STORED["population"] == case.population) & (STORED["n"] == case.n)
        ]
        for learner in case.learners:
            metrics = set(fits.metrics_for(cases.LEARNERS[learner], drawn))
            for design in fits.MAIN_DESIGNS:
                lines = own[(own["learner"] == learner) & (own["design"] == design)]
                assert set(lines["scoring"]) >= metrics
                assert set(lines["n_datasets"]) == {case.n_datasets}


def test_recorded_predictions_are_the_models_own(tmp_path, monkeypatch):
    monkeypatch.setattr(recorded, "CACHE", tmp_path)
    X, y, *_ = fits.draw(QUICK_CASES[0], 0)[0].sample
    options = {"cv": 5, "scoring": "neg_brier_score"}
    expected = evaluate(FastLDA(), X, y, **options).interval()
    for _ in range(2):
        with recorded.recorded(FastLDA(), seed=0) as stand_in:
            found = evaluate(stand_in, X, y, **options).interval()
        assert (found.low, found.high) == pytest.approx((expected.low, expected.high))
        monkeypatch.setattr(FastLDA, "fit", None)  # the second time needs no fit


def test_the_rivals_get_the_difference_between_two_losses():
    pair = comparisons.pairs(rivals.CONTESTS[0], 0)[1.5]
    y, cv = pair.rows.y.astype(float), KFold(5)
    a, b = pair.results(FastLDA(), cv=cv)
    both = rivals.LossDifference("LDA"), np.column_stack([*pair.features, y]), y
    found = evaluate(*both, cv=cv, scoring="neg_mean_absolute_error").estimate
    assert found + rivals.OFFSET == pytest.approx(a.estimate - b.estimate)


def test_the_docs_hold_the_stored_figures():
    page = (ROOT / "docs" / "coverage.md").read_text(encoding="utf-8")
    for table in report.tables():
        assert table in page


def test_every_design_but_the_holdout_keeps_90_percent():
    lines = report.by_rule()
    assert set(lines["design"][report.is_short(lines)]) == {"holdout"}


def test_a_holdouts_score_falls_short_only_with_many_features():
    lines = report.kinds_of_setting()["holdout"]
    assert lines["population"][report.is_short(lines)].str.contains("features").all()


def test_the_targets_are_met():
    kinds = report.kinds_of_setting()
    assert 0.95 <= kinds[report.SCORES]["coverage"].median() <= 0.965
    assert kinds[report.SCORES]["over_ideal"].median() <= 1.08
    tests = pd.read_csv(study.COMPARISONS).query("test == 'auto'")
    assert tests["false_alarms"].max() <= 0.07
    # The aims are 1.12 and 46%. They give way to that limit: see docs/coverage.md.
    assert kinds[report.DIFFERENCES]["over_ideal"].median() <= 1.15
    assert tests.loc[tests["design"] == report.DEFAULT, "power"].mean() >= 0.445
