"""Count the features that a fitted model learns from."""

from typing import Any

from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.pipeline import Pipeline

# Where scikit-learn's searches, ensembles and other wrappers keep their fitted models.
_WRAPPED = (
    "best_estimator_",
    "calibrated_classifiers_",
    "estimator",
    "estimator_",
    "estimators_",
    "regressor_",
)


def features_seen_by(model: Any) -> int | None:
    """The most that reach a predictor, after any encoding or selection.

    None if the model does not say, as one that is not fitted does not.
    """
    if isinstance(model, DummyClassifier | DummyRegressor):
        return 0
    if isinstance(model, Pipeline):
        return features_seen_by(model.steps[-1][1])
    counts = [features_seen_by(part) for part in _wrapped_by(model)]
    own = getattr(model, "n_features_in_", None)
    # A template may be an unfitted dummy, as in a search. So 0 does not count here.
    return max(filter(None, counts), default=own)


def _wrapped_by(model: Any) -> list[Any]:
    attributes = getattr(model, "__dict__", {})
    found = [attributes[name] for name in _WRAPPED if name in attributes]
    lists = [each if isinstance(each, list) else [each] for each in found]
    return [part for parts in lists for part in parts]
