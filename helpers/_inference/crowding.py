"""Crowding: how near a model comes to having as many features as training rows.

A fit is at its least stable there, and gains the most from further rows.
"""

_AT_MOST = 4  # chosen on the study's tuning cases, as was the square


def crowding_of(n_features: float, n_training_rows: float) -> float:
    """From 0 to 1. It falls again past 1, where a learner must be regularised."""
    return min(n_features, n_training_rows) / max(n_features, n_training_rows)


def added_variance(crowding: float) -> float:
    """What crowding adds to a variance, as a multiple of it."""
    return _AT_MOST * crowding**2
