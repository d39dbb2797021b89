"""Three learners in a few lines of NumPy, for simulations of many thousand fits.

They take numeric arrays and skip most of scikit-learn's input checks, which on a
hundred rows cost ten times as much as the arithmetic.

Each can also fit many splits in one pass. `_predict_splits` takes a table of how often
each split trains on each row, and the split and row of each line to predict. It returns
None wherever rounding might change a prediction, and the splits are fitted one by one.
"""

from contextlib import suppress
from typing import Any, Self

import numpy as np
from scipy.linalg.lapack import dposv
from scipy.spatial import KDTree
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin

_DISTANCES_AT_ONCE, _CELLS_AT_ONCE = 2**14, 2**23
_NEIGHBOURS, _TREE_FEATURES = 24, 20


class _Fast(BaseEstimator):
    def __sklearn_clone__(self) -> Self:
        # A subclass with parameters needs scikit-learn's slower, general copy.
        plain = type(self).__init__ is object.__init__
        return type(self)() if plain else super().__sklearn_clone__()


def _numbers(X: Any) -> np.ndarray:
    array = np.asarray(X, dtype=float)
    if array.ndim != 2 or not np.isfinite(array.sum()):
        raise ValueError(
            "X must be a table of finite numbers. Fill its gaps first, for example "
            "with SimpleImputer in a pipeline."
        )
    return array


def _solve(scatter: np.ndarray, targets: np.ndarray) -> np.ndarray:
    factor, solution, failed = dposv(scatter, targets)
    if not failed and (factor.diagonal() ** 2 > 1e-10 * scatter.diagonal()).all():
        return solution
    # Some features are redundant. Scaling keeps small-valued ones from being dropped.
    scale = np.sqrt(scatter.diagonal())[:, None]
    scale[scale == 0] = 1
    inverse = np.linalg.pinv(scatter / scale / scale.T, rcond=1e-10, hermitian=True)
    return (inverse / scale / scale.T) @ targets


def _small_table(X: Any, n_splits: int) -> np.ndarray | None:
    with suppress(ValueError, TypeError):
        table = _numbers(X)
        if n_splits * table.shape[1] * max(table.shape) <= _CELLS_AT_ONCE:
            return table
    return None


def _solve_each(
    copies: np.ndarray, centred: np.ndarray, explained: np.ndarray, targets: np.ndarray
) -> np.ndarray | None:
    """Each split's weights, from the rows' products less what its means explain."""
    products = (copies[:, None, :] * centred.T) @ centred
    scatter = products - explained
    with suppress(np.linalg.LinAlgError):
        pivots = np.linalg.cholesky(scatter).diagonal(axis1=1, axis2=2) ** 2
        if (pivots > 1e-6 * products.diagonal(axis1=1, axis2=2)).all():
            return np.linalg.solve(scatter, targets)
    return None


class FastLDA(ClassifierMixin, _Fast):
    """Linear discriminant analysis: the book's stable classifier.

    It predicts as scikit-learn's `LinearDiscriminantAnalysis` does.

    Examples
    --------
    >>> FastLDA().fit([[0], [1], [4], [5]], ["a", "a", "b", "b"]).predict([[2], [3]])
    array(['a', 'b'], dtype='<U1')
    """

    def fit(self, X: Any, y: Any) -> Self:
        """Find each class's mean, and the covariance they share."""
        X, y = _numbers(X), np.asarray(y)
        self.n_features_in_ = X.shape[1]
        ordered = np.sort(y)
        self.classes_ = ordered[np.concatenate(([True], ordered[1:] != ordered[:-1]))]
        members = (self.classes_[:, None] == y).astype(float)
        counts = members.sum(axis=1)
        means = members @ X / counts[:, None]
        residuals = members.T @ means - X  # this way round, NumPy needs no new array
        centre = counts @ means / len(y)
        offsets = means - centre
        self._weights = _solve(residuals.T @ residuals / len(y), offsets.T)
        midpoints = ((centre + offsets / 2) * self._weights.T).sum(axis=1)
        self._intercepts = np.log(counts) - midpoints
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """The log odds of the second class, or a column for each of many classes."""
        scores = self._class_scores(X)
        return scores[:, 1] - scores[:, 0] if scores.shape[1] == 2 else scores

    def predict_proba(self, X: Any) -> np.ndarray:
        """The probability of each class."""
        return softmax(self._class_scores(X), axis=1)

    def predict(self, X: Any) -> np.ndarray:
        """The most probable class."""
        return self.classes_[self._class_scores(X).argmax(axis=1)]

    def _class_scores(self, X: Any) -> np.ndarray:
        return _numbers(X) @ self._weights + self._intercepts

    def _predict_splits(self, X: Any, y: Any, copies: Any, split: Any, row: Any) -> Any:
        classes, label = np.unique(y, return_inverse=True)
        members, copies = np.eye(len(classes))[label], copies.astype(float)
        counts, X = copies @ members, _small_table(X, len(copies) * len(classes))
        if X is None or not counts.all():
            return None
        X = X - X.mean(axis=0)
        overall = members.T @ X / members.sum(axis=0)[:, None]
        residuals = X - overall[label]
        sums = (copies[:, None, :] * members.T) @ residuals
        shifts = sums / counts[:, :, None]
        n_rows = counts.sum(axis=1)[:, None]
        centres = copies @ X / n_rows
        offsets = (overall + shifts - centres[:, None]).transpose(0, 2, 1)
        scaled = offsets * n_rows[:, None]
        weights = _solve_each(
            copies, residuals, sums.transpose(0, 2, 1) @ shifts, scaled
        )
        if weights is None:
            return None
        intercepts = np.log(counts) - (
            (centres[:, :, None] + offsets / 2) * weights
        ).sum(axis=1)
        scores = np.asfortranarray((X @ weights)[split, row] + intercepts[split])
        if (scores > scores.max(axis=1, keepdims=True) - 1e-9).sum() > len(row):
            return None
        return {
            "label": classes[scores.argmax(axis=1)],
            "probability": softmax(scores, axis=1),
            "decision": scores[:, 1] - scores[:, 0] if len(classes) == 2 else scores,
        }


class Fast1NN(ClassifierMixin, _Fast):
    """One nearest neighbour: the book's quick classifier that memorises its rows.

    Examples
    --------
    >>> Fast1NN().fit([[0], [3], [4]], [0, 1, 0]).predict([[1], [3.2]])
    array([0, 1])
    """

    def fit(self, X: Any, y: Any) -> Self:
        """Remember the rows."""
        self._rows, self._labels = _numbers(X).copy(), np.array(y)
        self.n_features_in_ = self._rows.shape[1]
        self.classes_ = np.unique(self._labels)
        return self

    def predict(self, X: Any) -> np.ndarray:
        """The class of the closest training row."""
        origin = self._rows[0]  # far from zero, the sums below would lose precision
        X, rows = _numbers(X) - origin, self._rows - origin
        # |x − r|² = |x|² − 2(x·r − |r|²/2), and |x|² is the same for every r.
        half_norms = (rows**2).sum(axis=1) / 2
        step = max(1, _DISTANCES_AT_ONCE // len(rows))
        nearest = [
            (X[start : start + step] @ rows.T - half_norms).argmax(axis=1)
            for start in range(0, len(X), step)
        ]
        return self._labels[np.concatenate(nearest)]

    def predict_proba(self, X: Any) -> np.ndarray:
        """1 for the predicted class, and 0 for the others."""
        return (self.predict(X)[:, None] == self.classes_).astype(float)

    def _predict_splits(self, X: Any, y: Any, copies: Any, split: Any, row: Any) -> Any:
        X = _small_table(X, 1)
        if X is None or X.shape[1] > _TREE_FEATURES:
            return None
        distances, near = KDTree(X).query(X, min(_NEIGHBOURS, len(X)))
        distances, near = distances[row], near[row]
        trained = copies[split[:, None], near] > 0
        lines, first = np.arange(len(row)), trained.argmax(axis=1)
        labels = y[near[lines, first]]
        as_near = distances <= distances[lines, first, None] + 1e-6 * distances[:, -1:]
        rivals = trained & as_near & (y[near] != labels[:, None])
        if rivals.any() or as_near[:, -1].any() or not trained.any(axis=1).all():
            return None
        chances = (labels[:, None] == np.unique(y)).astype(float)
        return {"label": labels, "probability": chances}


class FastLinearRegression(RegressorMixin, _Fast):
    """Ordinary least squares: the book's stable regressor.

    Examples
    --------
    >>> FastLinearRegression().fit([[0], [1], [2]], [1, 3, 5]).predict([[3]]).round(6)
    array([7.])
    """

    def fit(self, X: Any, y: Any) -> Self:
        """Find the slopes and intercept with the least squared error."""
        X, y = _numbers(X), np.asarray(y, dtype=float)
        self.n_features_in_ = X.shape[1]
        centre = X.mean(axis=0)
        centred = X - centre
        self.coef_ = _solve(centred.T @ centred, centred.T @ y)
        self.intercept_ = y.mean() - centre @ self.coef_
        return self

    def predict(self, X: Any) -> np.ndarray:
        """The value of the fitted plane."""
        return _numbers(X) @ self.coef_ + self.intercept_

    def _predict_splits(self, X: Any, y: Any, copies: Any, split: Any, row: Any) -> Any:
        if (X := _small_table(X, len(copies))) is None:
            return None
        X, centred, copies = X - X.mean(axis=0), y - y.mean(), copies.astype(float)
        counts, sums = copies.sum(axis=1), copies @ X
        means, mean_y = sums / counts[:, None], copies @ centred / counts
        targets = (copies * centred) @ X - sums * mean_y[:, None]
        explained = sums[:, :, None] * means[:, None, :]
        slopes = _solve_each(copies, X, explained, targets[:, :, None])
        if slopes is None:
            return None
        from_mean = ((X[row] - means[split]) * slopes[split, :, 0]).sum(axis=1)
        return {"label": y.mean() + mean_y[split] + from_mean}
