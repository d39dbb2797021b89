"""What docs/chapters.md asks of every chapter, read from the stored notebooks."""

import re
from copy import deepcopy

import nbformat
import pytest

from helpers._base.files import RESULTS_FOLDER
from tooling.figure_records import is_picture
from tooling.names import binds, needs
from tooling.notebooks import REMOVED, all_chapters, code_cells, outputs, tags
from tooling.output_rules import faults
from tooling.refresh import tidy
from tooling.seeds import SEED_LINE
from tooling.site.solutions import without_explanation


@pytest.fixture(scope="module", params=all_chapters(), ids=lambda path: path.stem)
def chapter(request):
    return nbformat.read(request.param, as_version=4)


def tagged(chapter, tag):
    return [cell for cell in chapter.cells if tag in cell.metadata.get("tags", ())]


def prose(chapter):
    return "\n".join(c.source for c in chapter.cells if c.cell_type == "markdown")


def test_it_is_stored_as_refresh_leaves_it(chapter):
    counts = [cell.execution_count for cell in code_cells(chapter)]
    assert counts == list(range(1, len(counts) + 1))
    tidied = deepcopy(chapter)
    tidy(tidied)
    assert tidied == chapter


def test_its_randomness_follows_from_one_seed(chapter):
    code = "\n".join(cell.source for cell in code_cells(chapter))
    assert len(SEED_LINE.findall(code)) == 1
    assert not re.findall(r"(?:random_state=|rng=|default_rng\()[\d)]", code)


def test_it_has_three_figures(chapter):
    assert sum(map(is_picture, outputs(chapter))) >= 3


def test_its_outputs_hold_no_false_claim_or_other_fault(chapter):
    assert list(faults(outputs(chapter))) == []


def test_no_computed_number_starts_a_list_in_mid_sentence(chapter):
    for output in outputs(chapter):
        text = output.get("data", {}).get("text/markdown", "")
        assert not re.findall(r"[a-z,] *\n(?:1[.)]|[-+*]) .*", text)


def test_it_checks_its_claims(chapter):
    checks = [cell.source for cell in tagged(chapter, "remove-cell")]
    assert sum("claim(" in code for code in checks) >= 3


def test_its_seed_and_sizes_are_set_once_and_in_view(chapter):
    _, parameters, *below = code_cells(chapter)
    assert parameters.metadata.get("tags") == ["parameters"]
    assert SEED_LINE.search(parameters.source)
    settings = {name for name in binds(parameters.source) if name.isupper()}
    assert not {name for cell in below for name in binds(cell.source) & settings}


def test_no_assert_can_stop_a_readers_run(chapter):
    code = "\n".join(cell.source for cell in code_cells(chapter))
    assert not re.findall(r"^ *assert .*", code, re.M), "Use helpers.claim."


def test_code_on_the_page_needs_no_removed_cell_or_solution(chapter):
    cells = list(code_cells(chapter))
    out_of_reach = [
        f"{name}, in the cell that starts {cell.source[:40]!r}"
        for cell, needed in zip(cells, needs([c.source for c in cells]), strict=True)
        for name, origin in needed.items()
        if not tags(cell) & REMOVED and tags(cells[origin]) & {*REMOVED, "solution"}
    ]
    assert not out_of_reach, "Set these in a cell that the site shows, or rename them."


def test_a_solution_shows_a_result_without_its_explanation(chapter):
    for cell in tagged(chapter, "solution"):
        explained = without_explanation(cell.source) != cell.source
        assert len(cell.outputs) > explained, f"Print the result of:\n{cell.source}"


def test_it_closes_with_the_usual_sections(chapter):
    headings = re.findall(r"^## (.+)", prose(chapter), re.MULTILINE)
    assert headings[-4:] == ["Takeaways", "Exercises", "Quiz", "Further reading"]


def test_it_has_three_exercises_with_solutions(chapter):
    exercises = prose(chapter).split("## Exercises")[1].split("## Quiz")[0]
    assert re.findall(r"^\*\*(\d)\. ", exercises, re.MULTILINE) == ["1", "2", "3"]
    assert sum(bool(cell.outputs) for cell in tagged(chapter, "solution")) >= 3


def test_stored_simulations_ship_for_the_seeds_that_are_checked():
    names = {path.name.split("-seed")[0] for path in RESULTS_FOLDER.glob("*-seed*")}
    wanted = {f"{name}-seed{seed}.csv.gz" for name in names for seed in (0, 1, 2)}
    assert wanted == {path.name for path in RESULTS_FOLDER.glob("*-seed*")}
