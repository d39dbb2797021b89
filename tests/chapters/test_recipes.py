"""Each recipe runs as pasted, and on a reader's frame, and prints the right figures."""

import ast
import re

import nbformat
import numpy as np
import pandas as pd
import pytest

from tooling.notebooks import find_notebook

from .recipe_figures import FIGURES

# The event sorts first here, where 1 sorts last.
TEXT_LABELS = {
    "readmitted": {1: "came back", 0: "stayed home"},
    "target": {1: "benign", 0: "malignant"},
}
NUMBER = re.compile(r"(?<![\w.])-?\d[\d,]*(?:\.(\d+))?")


def read_recipes():
    recipes = {}
    for cell in nbformat.read(find_notebook("recipes"), as_version=4).cells:
        if cell.cell_type == "markdown":
            headings = re.findall(r"^### (.+)", cell.source, re.MULTILINE)
        else:
            recipes[headings[-1]] = cell.source
    return recipes


RECIPES = read_recipes()
each_recipe = pytest.mark.parametrize("heading", RECIPES)


def split_at_the_table(code):
    """The code up to and including the line that makes `df`, and the code after it."""
    line = re.search(r"^df = .*", code, re.MULTILINE)
    return code[: line.end()], code[line.end() :]


def run(code, names=None):
    names = {} if names is None else names
    exec(code, names)
    return names


def filtered_and_shuffled(table):
    """Runs must share their test rows, and a ranking is whole, so those go together."""
    for column in table.columns.intersection(["row", "topic"]):
        kept = table[column].isin(table[column].unique()[1::2])
        return table[kept].sample(frac=1, random_state=0)
    return table.sample(frac=0.7, random_state=0)


def check_figures(sentence, expected):
    """The figures must come in this order. Other numbers may stand between them."""
    printed = NUMBER.finditer(sentence.replace("95% ", ""))
    for figure in expected:
        value, slack = figure if isinstance(figure, tuple) else (figure, 0)
        assert any(
            abs(float(number[0].replace(",", "")) - value)
            <= slack + 0.501 * 10.0 ** -len(number[1] or "")
            for number in printed
        ), f"{value:.4g} ± {slack:.2g} is missing from: {sentence}"


def is_a_check(statement):
    return isinstance(statement, ast.If) and isinstance(statement.body[0], ast.Raise)


def test_every_recipe_has_figures_to_check():
    assert set(RECIPES) == set(FIGURES)


@each_recipe
def test_it_is_short_and_ends_with_its_sentence(heading):
    statements = ast.parse(RECIPES[heading]).body
    steps = [s for s in statements if not is_a_check(s)]
    assert len(steps) <= 16
    assert ast.unparse(statements[-1]).startswith("print(")


@each_recipe
def test_it_runs_alone_in_a_fresh_interpreter(heading, in_a_fresh_interpreter):
    table = run(split_at_the_table(RECIPES[heading])[0])["df"]
    check_figures(in_a_fresh_interpreter(RECIPES[heading]), FIGURES[heading](table))


@each_recipe
def test_it_runs_on_a_filtered_shuffled_frame_with_text_labels(heading, capsys):
    opening, work = split_at_the_table(RECIPES[heading])
    names = run(opening)
    table = filtered_and_shuffled(names["df"])
    names["df"] = messy = table.copy()
    for column in messy.columns.intersection(TEXT_LABELS):
        messy[column] = messy[column].map(TEXT_LABELS[column])
    for column in messy.columns.intersection(["patient", "speaker", "seed", "user"]):
        messy[column] = "id " + messy[column].astype(str)
    run(re.sub(r"^(positive.* = )1\b", r"\1'came back'", work, flags=re.M), names)
    check_figures(capsys.readouterr().out, FIGURES[heading](table))


@pytest.fixture
def on_own_table(capsys):
    """What a recipe prints after a change to its table, which it must leave alone."""

    def printed(heading, change=lambda table: table, edits=()):
        opening, work = split_at_the_table(RECIPES[heading])
        names = run(opening)
        names["df"] = table = change(names["df"])
        before = table.copy()
        for old, new in edits:
            assert old in work
            work = work.replace(old, new)
        run(work, names)
        pd.testing.assert_frame_equal(table, before)
        return capsys.readouterr().out

    return printed


def changed(column, change):
    return lambda table: table.assign(**{column: change(table[column])})


def in_some_rows(column, value=np.nan):
    return changed(column, lambda c: c.mask(np.arange(len(c)) % 50 == 0, value))


WITH_POSITIVE = [heading for heading in RECIPES if "\npositive" in RECIPES[heading]]
CSV, JUDGE = "I have predictions in a CSV file", "Correct a model judge"
PROMPTS, SEARCH = "Compare prompts on a benchmark", "Compare two search systems"
DATASETS, AB_TEST = "Compare two methods on many datasets", "Analyse an A/B test"
SHIFT = "Is the new data different?"


@pytest.mark.parametrize("heading", WITH_POSITIVE)
@pytest.mark.parametrize(
    ("change", "message"),
    [
        (changed("readmitted", lambda y: y.astype(str)), r"=1 is not among.*'0', '1'"),
        (in_some_rows("readmitted"), "y is missing in 334"),
        (in_some_rows("readmitted", -9), r"y has 3, such as \[-9, 0, 1\]"),
        (in_some_rows("risk"), "predictions is missing in 334"),
    ],
)
def test_a_doubtful_outcome_or_risk_is_refused(heading, change, message, on_own_table):
    with pytest.raises(ValueError, match=message):
        on_own_table(heading, change)


@pytest.mark.parametrize(
    ("heading", "change", "message"),
    [
        (JUDGE, changed("judge", lambda c: c.where(c.index > 0)), "no judge's score"),
        (JUDGE, changed("human", lambda c: c.isin([True])), "unlabelled rows empty"),
        (JUDGE, changed("human", lambda c: c * 0), "scores vary"),
        (JUDGE, changed("judge", lambda c: c * 0), "scores vary"),
        (JUDGE, changed("judge", lambda c: np.where(c, "pass", "fail")), "to float"),
        (PROMPTS, changed("answer", lambda c: c.str.lower()), "'A' where y has 'a'"),
        (PROMPTS, in_some_rows("answer"), "y is missing"),
        (SHIFT, in_some_rows("colour"), "Found.*nan"),
        (SHIFT, in_some_rows("colour", "Red"), "Found.*'Red'"),
        ("An interval for each prediction", in_some_rows("alcohol"), "alcohol has"),
        (DATASETS, in_some_rows("HC2"), "lack a dataset or a score"),
        (DATASETS, in_some_rows("dataset"), "lack a dataset or a score"),
        (SEARCH, in_some_rows("topic"), "a topic and a doc"),
        (SEARCH, lambda table: pd.concat([table, table[:1]]), "pair one row"),
        (SEARCH, in_some_rows("grade"), "whole number"),
        (SEARCH, changed("grade", lambda c: c / 2), "whole number"),
        (SEARCH, changed("qut_bool", lambda c: c.fillna(0)), "repeats a rank"),
        (AB_TEST, in_some_rows("arm"), "Found.*nan"),
        (AB_TEST, in_some_rows("arm", "New"), "Found.*'New'"),
        (AB_TEST, in_some_rows("arm", "new"), "both arms"),
    ],
)
def test_a_table_that_would_mislead_is_refused(heading, change, message, on_own_table):
    with pytest.raises(ValueError, match=message):
        on_own_table(heading, change)


def letters_as_numbers(table):
    """A model's column then holds floats if it has gaps, and the key holds integers."""
    numbers = {letter: number for number, letter in enumerate("ABCDEFGHIJ")}
    answers = table.columns.drop(["question", "subject", "source"])
    return table.assign(**{name: table[name].map(numbers) for name in answers})


@pytest.mark.parametrize(
    ("heading", "change"),
    [
        (JUDGE, lambda table: table[["judge", "human"]].astype(float)),
        (JUDGE, lambda table: table[["judge", "human"]].astype("boolean")),
        (PROMPTS, letters_as_numbers),
        (SEARCH, changed("grade", lambda c: c.astype(float))),
        (SEARCH, lambda table: table.convert_dtypes()),
    ],
)
def test_the_types_of_columns_do_not_matter(heading, change, on_own_table):
    assert on_own_table(heading, change) == on_own_table(heading)


def test_the_first_recipe_scores_numbers_and_labels(on_own_table):
    table = pd.DataFrame({"readmitted": [1, 2, 3, 4] * 25, "risk": [1, 2, 3, 2] * 25})
    table["patient"] = table.index
    for scoring, score in [("accuracy", 0.75), ("r2", 0.2)]:
        edit = ('1, "roc_auc"', f"None, {scoring!r}")
        assert f"({scoring}) was {score:.3f}" in on_own_table(
            CSV, lambda _: table, [edit]
        )


def test_a_small_error_is_not_rounded_to_zero(on_own_table):
    def in_thousands(table):
        return table[::10].assign(count=table["count"] / 1000)

    assert re.search(
        r"was 0\.0\d\d", on_own_table("My rows are in time order", in_thousands)
    )


def test_the_check_of_figures_can_fail():
    check_figures("From 1,200 rows, 0.65 (-0.1 to 0.7).", [1200, 0.652, (-0.12, 0.05)])
    for wrong in ([0.66], [0.7, 0.65], [np.nan]):
        with pytest.raises(AssertionError):
            check_figures("From 1,200 rows, 0.65 (0.60 to 0.70).", wrong)
