"""Statistical signs of groups, time and leakage in a table's values."""

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype
from scipy import stats
from sklearn.linear_model import Ridge

from .._fitting.suspicions import is_sorted

MANY_VALUES = 20
_ALPHA = 1e-5  # the tests' level: strict, since real columns are far from normal
_FEWEST_GROUPS, _MOST_COLUMNS, _MOST_LABELS, _MOST_ROWS_IN_A_GROUP = 7, 50, 10, 50


def encoded(frame: pd.DataFrame) -> pd.DataFrame:
    """Ranks for numbers, and a column of 0 and 1 for each common label."""
    parts = {}
    for name, column in frame.iloc[:, :_MOST_COLUMNS].items():
        if is_numeric_dtype(column):
            parts[name] = column.rank(pct=True).fillna(0.5).to_frame()
        else:
            common = column.value_counts().index[:_MOST_LABELS]
            codes = common.get_indexer(column)
            is_label = codes[:, np.newaxis] == np.arange(len(common))
            parts[name] = pd.DataFrame(is_label, frame.index, dtype=float)
    return pd.concat(parts, axis=1)


def marks_groups(column: pd.Series, evidence: pd.DataFrame) -> bool:
    """Whether rows with one value are alike, and unlike those with the next value.

    People aged 40 resemble those aged 41 as much as each other. The rows of
    customer 40 resemble only each other. This is a one-way analysis of variance,
    with the differences between neighbours in place of the spread of all the means.
    """
    counts = column.value_counts()
    repeated = counts[counts > 1]
    n_groups = len(repeated)
    if n_groups < _FEWEST_GROUPS or counts.max() > counts.sum() / 2:
        return False
    in_blocks = (column != column.shift()).sum() == len(counts)
    equal_sizes = counts.nunique() == 1
    if n_groups < MANY_VALUES and not (in_blocks or equal_sizes):
        return False

    # One common value, such as the mean that fills the gaps, must not speak for all.
    column = column[column.isin(repeated.index)].sample(frac=1, random_state=0)
    most_rows = min(repeated.median(), _MOST_ROWS_IN_A_GROUP)
    column = column[column.groupby(column).cumcount() < most_rows]
    rows = evidence.loc[column.index]
    rows = rows.loc[:, (rows != rows.median()).sum() >= MANY_VALUES]

    between, within = _mean_squares(rows, column)
    variance = rows.var()
    intraclass_correlation = (between - within) / (len(rows) / n_groups) / variance
    # Measurements and rare repeats count only if something never varies within them.
    is_measurement = is_numeric_dtype(column) and (column % 1).any()
    if is_measurement or n_groups < len(counts) / 2:
        is_large = (within < 0.02 * variance) & (intraclass_correlation > 0.5)
    else:
        is_large = intraclass_correlation > 0.15
    level = _ALPHA / max(rows.shape[1], 1)  # Bonferroni
    # Successive differences overlap, which costs a third of the degrees of freedom.
    critical_f = stats.f.isf(level, 2 * n_groups / 3, len(rows) - n_groups)
    return bool((is_large & (between > critical_f * within)).any())


def _mean_squares(rows: pd.DataFrame, labels: pd.Series) -> tuple[pd.Series, pd.Series]:
    """Between neighbouring groups and within groups, for each column."""
    by_group = rows.groupby(pd.factorize(labels, sort=True)[0])
    squared_steps = by_group.mean().diff() ** 2
    variance_of_step = (1 / by_group.size()).rolling(2).sum()
    between = squared_steps.div(variance_of_step, axis=0).mean()
    residuals = rows - by_group.transform("mean")
    within = (residuals**2).sum() / (len(rows) - by_group.ngroups)
    return between, within


def holds_years(column: pd.Series) -> bool:
    values = column.dropna()
    if not values.between(1900, 2100).all():
        return False
    return bool((values % 1 == 0).all() and values.nunique() > 1)


def counts_time(column: pd.Series, y: pd.Series, evidence: pd.DataFrame) -> bool:
    """Whether numbers count up, and a linear model's residuals are autocorrelated."""
    values, counts = np.unique(column.dropna(), return_counts=True)
    if len(values) < MANY_VALUES:
        return False
    evenly_spaced = np.ptp(counts) == 0 and np.ptp(np.diff(values)) == 0
    in_order = column.is_monotonic_increasing or column.is_monotonic_decreasing
    if not (evenly_spaced or in_order):
        return False
    in_that_order = y[column.sort_values(kind="stable").index].to_numpy()
    if is_sorted(in_that_order, of_classes=y.dtype == object):
        return False  # the rows were put in order by their target, not by time

    features = evidence.drop(columns=[y.name, column.name], level=0, errors="ignore")
    X = np.column_stack([features, np.ones(len(y))])
    target = evidence[y.name]
    residuals = target - Ridge().fit(X, target).predict(X).reshape(target.shape)
    means = residuals.groupby(column).mean().to_numpy()
    autocorrelation = (means[1:] * means[:-1]).sum() / (means**2).sum()
    critical = stats.norm.isf(_ALPHA) / np.sqrt(len(means))
    return bool(autocorrelation > max(0.3, critical))


def leaking(features: pd.DataFrame, y: pd.Series, groups: pd.Series) -> list[str]:
    """The features that, once sorted, give each row nearly its neighbour's target."""
    shuffled = features.sample(frac=1, random_state=0)  # so that ties fall at random
    of_classes = y.dtype == object
    y = y[shuffled.index]
    target = pd.factorize(y)[0] if of_classes else stats.rankdata(y)
    group_codes = pd.factorize(groups[shuffled.index], use_na_sentinel=False)[0]
    return [
        str(name)
        for name, column in shuffled.items()
        if _predicts_neighbours(column, target, group_codes, of_classes)
    ]


def _predicts_neighbours(
    column: pd.Series, target: np.ndarray, groups: np.ndarray, of_classes: bool
) -> bool:
    """`target` holds class codes, or the ranks of a numeric target."""
    codes, values = pd.factorize(column, sort=True, use_na_sentinel=False)
    order = np.argsort(codes, kind="stable")
    n_groups = groups.max() + 1
    has_order = is_numeric_dtype(column) and len(values) > n_groups / 10

    is_pair = np.diff(groups[order]) != 0  # one customer's rows are alike anyway
    if not has_order:
        is_pair &= np.diff(codes[order]) == 0
    if is_pair.sum() < n_groups / 2:
        return False

    steps = np.diff(target[order])[is_pair]
    if of_classes:
        shares = np.bincount(target) / len(target)
        unavoidable = len(shares) - 1 if has_order else 0  # each class has to start
        observed = float(np.count_nonzero(steps) - unavoidable)
        expected = (1 - shares @ shares) * len(steps)
    else:
        observed = float((steps**2).sum())
        expected = 2 * target.var() * len(steps)
    return bool(max(observed, 0.5) < 0.03 * expected)
