"""`Predictions`: all that is kept of a model. Everything else is computed from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .._base.data import Data
from .._base.partition import Partition
from .target import NUMBER, YES_OR_NO, Kind, Target

_PERIODS_IN_ONE_WINDOW = 5


@dataclass(frozen=True, eq=False)
class Predictions:
    """Each array has an entry for each test row of each split.

    A finished model has one split, which tests every row.

    `outputs` holds some of: "label", what `predict` gave; "probability", with a column
    for each class or label; "decision", which for two classes ranks the second;
    "number", a given probability as it came; and "score", a given score for each row.
    """

    data: Data  # where the rows came from, without their features
    target: Target
    outputs: dict[Any, np.ndarray]
    row: np.ndarray  # a position in `data`
    split: np.ndarray  # from 0, in order
    y: np.ndarray
    weight: np.ndarray | None
    group: np.ndarray | None
    time: np.ndarray  # a rank. With no times, the rows' order stands for them.

    @classmethod
    def of_all_rows(cls, data: Data, target: Target, outputs: dict) -> "Predictions":
        row = np.arange(len(data))
        split = np.zeros(len(data), dtype=np.intp)
        time = row if data.times is None else data.times
        return cls(
            data, target, outputs, row, split, data.y, data.weights, data.groups, time
        )

    @classmethod
    def of_splits(
        cls,
        data: Data,
        target: Target,
        outputs: dict,
        row: np.ndarray,
        split: np.ndarray,
    ) -> "Predictions":
        weight = _taken(data.weights, row)
        group = _taken(data.groups, row)
        time = row if data.times is None else data.times[row]
        return cls(data, target, outputs, row, split, data.y[row], weight, group, time)

    def __len__(self) -> int:
        return len(self.row)

    def take(self, index: Any, split: np.ndarray | None = None) -> "Predictions":
        """Some of the predictions, in their own splits or in new ones."""
        return replace(
            self,
            outputs={name: output[index] for name, output in self.outputs.items()},
            row=self.row[index],
            split=Partition.by(self.split[index]).codes if split is None else split,
            y=self.y[index],
            weight=_taken(self.weight, index),
            group=_taken(self.group, index),
            time=self.time[index],
        )

    def without_zero_weights(self) -> "Predictions":
        if self.weight is None or self.weight.all() or not self.weight.any():
            return self
        return self.take(np.flatnonzero(self.weight))

    # What the model said

    def output(self, names: Sequence[Any]) -> np.ndarray:
        """The first of these outputs that was kept."""
        return next(self.outputs[name] for name in names if name in self.outputs)

    @cached_property
    def true_class(self) -> np.ndarray:
        return self.target.codes(self.y)

    @cached_property
    def predicted_class(self) -> np.ndarray:
        """A code of −1 is a stray answer, which is wrong and belongs to no class."""
        return self.target.codes(self.outputs["label"])

    def of_true_class(self, table: np.ndarray) -> np.ndarray:
        """From a table with a column for each class, the entries of the true ones."""
        return table[np.arange(len(table)), self.true_class]

    def confidence_in(self, label: Any, names: Sequence[str]) -> np.ndarray:
        """Of two classes, the probability of one, or a decision value that ranks it."""
        output = self.output(names)
        code = self.target.code_of(label)
        if output.ndim == 2:
            return output[:, code]
        return output if code == 1 else -output

    def column(self, position: int) -> "Predictions":
        """One output alone, one label alone, or one class against the rest."""
        outputs = {
            name: output[:, position]
            for name, output in self.outputs.items()
            if output.ndim == 2
        }
        if self.target.kind is Kind.MULTIOUTPUT:
            return replace(self, target=NUMBER, y=self.y[:, position], outputs=outputs)
        if self.target.kind is Kind.MULTILABEL:
            y = self.y[:, position] == 1
        else:
            y = self.true_class == position
        return replace(self, target=YES_OR_NO, y=y, outputs=outputs)

    # How the predictions belong together

    @property
    def unit(self) -> np.ndarray:
        return self.row if self.group is None else self.group

    @property
    def n_splits(self) -> int:
        return int(self.split[-1]) + 1

    @cached_property
    def n_rows(self) -> int:
        return len(self) if self.n_splits == 1 else Partition.by(self.row).n_sets

    @cached_property
    def n_units(self) -> int:
        return self.n_rows if self.group is None else Partition.by(self.group).n_sets

    @cached_property
    def splits(self) -> Partition:
        return Partition(self.split, self.n_splits)

    @cached_property
    def repeats(self) -> Partition:
        """Runs of splits that together test each row about once, as k folds do."""
        n_repeats = round(len(self) / self.n_rows)
        if n_repeats == 1:
            return Partition.whole(len(self))
        n_before_split = self.splits.starts
        of_split = Partition.by(n_before_split * n_repeats // len(self))
        return Partition(of_split.codes[self.split], of_split.n_sets)

    @cached_property
    def periods(self) -> Partition:
        """The test windows of splits in time. A lone window is cut into five."""
        windows = self.splits if self.group is None else self._shared_windows()
        if windows.n_sets > 1:
            return windows
        return self.runs_of_time(_PERIODS_IN_ONE_WINDOW)

    def runs_of_time(self, n_runs: int) -> Partition:
        """Consecutive runs, with equally many of the tested times in each."""
        times = Partition.by(self.time)
        return Partition.by(times.codes * n_runs // times.n_sets)

    def _shared_windows(self) -> Partition:
        """Splits whose times overlap test one window, each on other groups."""
        starts = self.splits.starts
        earliest = np.minimum.reduceat(self.time, starts)
        latest = np.maximum.reduceat(self.time, starts)
        latest_so_far = np.maximum.accumulate(latest)
        earliest_to_come = np.minimum.accumulate(earliest[::-1])[::-1]
        opens_window = earliest_to_come[1:] > latest_so_far[:-1]
        return Partition.by(np.append(0, opens_window.cumsum())[self.split])


def _taken(values: np.ndarray | None, index: Any) -> np.ndarray | None:
    return None if values is None else values[index]
