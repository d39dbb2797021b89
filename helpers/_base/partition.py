"""`Partition`: items sorted into numbered sets, to sum over each set in one call."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

_DENSE = 8  # up to this many possible keys an item, counting is quicker than sorting


@dataclass(frozen=True, eq=False)
class Partition:
    """Each item is in one of `n_sets` sets.

    Examples
    --------
    >>> by_day = Partition.by(np.array([7, 3, 7]))
    >>> by_day.codes, by_day.total(np.array([1, 10, 100]))
    (array([1, 0, 1]), array([ 10., 101.]))
    """

    codes: np.ndarray  # each item's set, from 0
    n_sets: int

    @classmethod
    def whole(cls, n_items: int) -> "Partition":
        """One set that holds every item."""
        return cls(np.zeros(n_items, dtype=np.intp), 1)

    @classmethod
    def by(cls, keys: np.ndarray) -> "Partition":
        """A set for each distinct key, in the keys' order. Keys are 0 or more."""
        if keys.max(initial=0) > _DENSE * len(keys):
            distinct, codes = np.unique(keys, return_inverse=True)
            return cls(codes, len(distinct))
        is_used = np.bincount(keys) > 0
        n_sets = int(np.count_nonzero(is_used))
        return cls(keys if is_used.all() else (is_used.cumsum() - 1)[keys], n_sets)

    @cached_property
    def sizes(self) -> np.ndarray:
        if self.n_sets == 1:
            return np.array([len(self.codes)])
        return np.bincount(self.codes, minlength=self.n_sets)

    @property
    def starts(self) -> np.ndarray:
        """Each set's first position, when the items are sorted by set."""
        return self.sizes.cumsum() - self.sizes

    def total(self, values: np.ndarray | None) -> np.ndarray:
        """Each set's sum. None stands for a 1 for every item, as with no weights."""
        if values is None:
            return self.sizes
        if self.n_sets == 1:
            return np.array([values.sum(dtype=float)])
        return np.bincount(self.codes, values, self.n_sets)

    def mean(self, values: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
        return self.total(weighted(values, weights)) / self.total(weights)

    def for_items(self, of_sets: np.ndarray) -> np.ndarray:
        """Each item's copy of its set's value, or one value that broadcasts."""
        return of_sets if self.n_sets == 1 else of_sets[self.codes]

    def for_sets(self, of_items: np.ndarray) -> np.ndarray:
        """Each set's copy of a value that all its items share."""
        of_sets = np.zeros(self.n_sets, dtype=of_items.dtype)
        of_sets[self.codes] = of_items
        return of_sets

    def members(self) -> list[Any]:
        """For each set, an index of its items."""
        if self.n_sets == 1:
            return [slice(None)]
        return np.split(self.codes.argsort(kind="stable"), self.starts[1:])


def weighted(values: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
    return values if weights is None else weights * values
