"""Ask a model what it predicts, and a fitted one for its outputs."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.base import is_classifier, is_regressor
from sklearn.linear_model import LogisticRegressionCV
from sklearn.pipeline import Pipeline

from .._base.data import Data
from .choosing import check_outputs, check_target, metric_for
from .metric import Metric
from .predictions import Predictions
from .scorers import OUTPUT_OF, scorers_of
from .target import Kind, Target, categorical_target, class_codes, plain_target

_METHOD_OF = {output: method for method, output in OUTPUT_OF.items()}
_SEARCH_SPACES = ("param_grid", "param_distributions", "search_spaces")


def search_space(estimator: Any) -> Any:
    """The candidates of a search, from whichever library. None for any other model."""
    settings = getattr(estimator, "__dict__", {})
    return next((settings[name] for name in _SEARCH_SPACES if name in settings), None)


def predictor_of(estimator: Any) -> Any:
    """The model at the end of any pipelines and searches."""
    if isinstance(estimator, Pipeline):
        return predictor_of(estimator.steps[-1][1])
    if search_space(estimator) is not None:
        return predictor_of(estimator.estimator)
    return estimator


def default_scoring(estimator: Any) -> Any:
    """A search's own metric, or else accuracy or R²."""
    if isinstance(estimator, Pipeline):
        return default_scoring(estimator.steps[-1][1])
    is_search = search_space(estimator) is not None
    if is_search or isinstance(estimator, LogisticRegressionCV):
        own = estimator.scoring
        if isinstance(own, list | tuple | set | dict) and estimator.refit in own:
            return own[estimator.refit] if isinstance(own, dict) else estimator.refit
        if callable(own) or (isinstance(own, str) and own != "warn"):  # "not set"
            return own
    if is_search:
        return default_scoring(estimator.estimator)
    if is_classifier(estimator):
        return "accuracy"
    if is_regressor(estimator):
        return "r2"
    raise ValueError(
        f"{type(estimator).__name__} is neither a classifier nor a regressor, so it "
        "has no default metric. Pass one, as in scoring='accuracy'."
    )


def target_and_metrics(
    estimator: Any, data: Data, scoring: Any, pos_label: Any
) -> tuple[Target, list[Metric]]:
    """The model and the metrics declare what kind of target y is."""
    scorers = scorers_of(default_scoring(estimator) if scoring is None else scoring)
    for scorer in scorers:
        check_target(scorer, data.y)
    predictor = predictor_of(estimator)
    of_classes = [scorer.name for scorer in scorers if scorer.scores_classes]
    if of_classes and is_regressor(predictor):
        raise ValueError(
            f"{of_classes[0]} scores classes, but {type(predictor).__name__} is a "
            "regressor. Use a metric such as 'r2' or 'neg_mean_absolute_error'."
        )
    if of_classes or is_classifier(estimator) or is_classifier(predictor):
        target = categorical_target(data)
        if len(target.classes) < 2:
            raise ValueError(
                f"Every row has the class {target.classes.tolist()[0]!r}. Evaluating a "
                "classifier takes rows from at least two classes."
            )
    else:
        target = plain_target(data)
    return target, [metric_for(s, target, data.y, pos_label) for s in scorers]


class ModelOutputs:
    """What one fitted model says about some test rows. Each method is called once."""

    def __init__(self, model: Any, test: Data, target: Target) -> None:
        self.model, self.test, self.target = model, test, target
        self.found: dict[Any, np.ndarray] = {}

    def ask_for_metrics(self, metrics: Sequence[Metric]) -> None:
        for metric in metrics:
            if not any(map(self._ask, metric.reads)):
                check_outputs(metric.name, metric.reads, self.found, is_finished=False)

    def ask_for_the_rest(self) -> None:
        """What another metric might read later. A model need not have it."""
        with config_context(assume_finite=True):  # the first call checked these rows
            for name in _METHOD_OF:
                with suppress(ValueError, AttributeError, NotImplementedError):
                    self._ask(name)

    def _ask(self, name: Any) -> bool:
        if name not in self.found:
            output = self._score(name) if callable(name) else self._output(name)
            if output is not None:
                self.found[name] = output
        return name in self.found

    def _score(self, function: Any) -> np.ndarray:
        test = self.test
        y = test.y if test.y_as_given is None else test.y_as_given
        weighting = {} if test.weights is None else {"sample_weight": test.weights}
        return np.full(len(test), float(function(self.model, test.X, y, **weighting)))

    def _output(self, name: str) -> np.ndarray | None:
        if name not in _METHOD_OF or not (
            name == "label" or self.target.is_categorical
        ):
            return None
        method = getattr(self.model, _METHOD_OF[name], None)
        if method is None:
            return None
        output = method(self.test.X)
        if name == "probability" and isinstance(output, list):
            output = self._of_each_label(output)
        output = np.asarray(output.toarray() if hasattr(output, "toarray") else output)
        if output.dtype.kind == "f" and np.isnan(output).any():
            raise ValueError(f"{_METHOD_OF[name]} gave NaN.")
        if name == "label":
            return output.reshape(self.test.y.shape)
        if self.target.kind is Kind.MULTILABEL:
            return output
        return self._for_all_classes(name, output)

    def _of_each_label(self, tables: list[np.ndarray]) -> np.ndarray:
        """Some models give a table for each label, with a column for no and for yes."""
        pairs = zip(tables, self.model.classes_, strict=True)
        return np.column_stack([table @ (seen == 1) for table, seen in pairs])

    def _for_all_classes(self, name: str, output: np.ndarray) -> np.ndarray | None:
        """A model knows only the classes that it was trained on, in its own order."""
        classes = self.target.classes
        seen = np.asarray(getattr(self.model, "classes_", classes))
        if np.array_equal(seen, classes):
            return output
        codes = class_codes(seen, classes)
        if (codes < 0).any():
            raise ValueError(f"Its classes_, {seen[:5].tolist()}, are not those of y.")
        if name == "decision":
            if len(seen) < len(classes):
                return None
            return -output if output.ndim == 1 else output[:, codes.argsort()]
        table = np.zeros((len(output), len(classes)), dtype=output.dtype)
        table[:, codes] = output
        return table


def score_model(
    model: Any, X: Any, y: Any, scoring: Any, pos_label: Any = None
) -> float:
    """A fitted model's score on one test set."""
    y = np.asarray(y)
    test = Data(X, y, y_columns=list(range(y.shape[1])) if y.ndim == 2 else None)
    target, metrics = target_and_metrics(model, test, scoring, pos_label)
    outputs = ModelOutputs(model, test, target)
    outputs.ask_for_metrics(metrics)
    predictions = Predictions.of_all_rows(test, target, outputs.found)
    return float(metrics[0].split_scores(predictions)[0])
