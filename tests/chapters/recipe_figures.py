"""What each recipe should print, worked out without `helpers`.

Each function takes the recipe's table, and returns figures in its sentence's order.
A pair is a figure and how far off it may be, besides rounding. Intervals are held to
the textbook's, which are a little narrower than the book's.
"""

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.special import logit
from scipy.stats import hypergeom, rankdata, sem
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import ndcg_score, roc_auc_score
from sklearn.model_selection import (
    GridSearchCV,
    LeaveOneGroupOut,
    TimeSeriesSplit,
    cross_val_score,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

FIGURES = {}


def recipe(heading):
    return lambda function: FIGURES.setdefault(heading, function)


def with_interval(estimate, error, scale=1):
    estimate, error = scale * estimate, scale * error
    ends = estimate - 1.96 * error, estimate + 1.96 * error
    return [estimate, *((end, 0.6 * error) for end in ends)]


def clustered_mean(values, groups):
    """A mean and its cluster-robust standard error."""
    model = sm.OLS(np.asarray(values, dtype=float), np.ones(len(values)))
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": pd.factorize(groups)[0]})
    return fit.params[0], fit.bse[0]


def auc_by_row(df, column="risk"):
    """DeLong's placements, scaled so that the AUC behaves as their mean does."""
    y, risk = df["readmitted"].to_numpy() == 1, df[column].to_numpy()
    auc, ranks, values = roc_auc_score(y, risk), rankdata(risk), np.empty(len(y))
    values[y] = ((ranks[y] - rankdata(risk[y])) / np.sum(~y) - auc) / y.mean()
    values[~y] = (1 - (ranks[~y] - rankdata(risk[~y])) / y.sum() - auc) / np.mean(~y)
    return auc + values


def auc_gain(df):
    return clustered_mean(auc_by_row(df) - auc_by_row(df, "old_risk"), df["patient"])


@recipe("I have predictions in a CSV file")
def _(df):
    auc = clustered_mean(auc_by_row(df), df["patient"])
    return [len(df), df["patient"].nunique(), *with_interval(*auc)]


@recipe("The positive class is rare")
def _(df):
    events, flagged = df.query("readmitted == 1"), df.query("risk >= 0.125")
    recall = clustered_mean(events["risk"] >= 0.125, events["patient"])
    precision = clustered_mean(flagged["readmitted"], flagged["patient"])
    prevalence = 100 * df["readmitted"].mean()
    return [prevalence, *with_interval(*recall, 100), *with_interval(*precision, 100)]


@recipe("Is the new model better?")
def _(df):
    old, new = (roc_auc_score(df["readmitted"], df[c]) for c in ("old_risk", "risk"))
    return [old, new, *with_interval(*auc_gain(df))]


@recipe("How many test rows do I need?")
def _(df):
    n_rows = len(df) * (2.8 * auc_gain(df)[1] / 0.01) ** 2
    return [(n_rows, 0.2 * n_rows)]


@recipe("Is my risk model calibrated?")
def _(df):
    y, z = df["readmitted"].to_numpy(), logit(df["risk"].to_numpy())
    models = [
        sm.GLM(y, np.ones(len(y)), sm.families.Binomial(), offset=z),
        sm.GLM(y, sm.add_constant(z), sm.families.Binomial()),
    ]
    fits = [
        m.fit(cov_type="cluster", cov_kwds={"groups": df["patient"]}) for m in models
    ]
    return [x for fit in fits for x in with_interval(fit.params[-1], fit.bse[-1])]


@recipe("Is the model worth acting on?")
def _(df):
    benefits = (df["risk"] >= 0.125) * np.where(df["readmitted"], 1, -1 / 7)
    net_benefit, error = clustered_mean(benefits, df["patient"])
    # The event is rarer than the threshold, so treating none is the better baseline.
    return [1000 * net_benefit, *with_interval(net_benefit, error, 1000)]


@recipe("Does it work for each subgroup?")
def _(df):
    parts = (part for _, part in df.groupby("age_band", observed=True))
    aucs = (clustered_mean(auc_by_row(part), part["patient"]) for part in parts)
    return [figure for auc in aucs for figure in with_interval(*auc)]


def cross_validated_accuracy(model, df):
    accuracy = cross_val_score(model, df.drop(columns="target"), df["target"]).mean()
    margin = 196 * np.sqrt(accuracy * (1 - accuracy) / len(df))
    ends = ((100 * accuracy + side * 1.5 * margin, margin) for side in (-1, 1))
    return [(100 * accuracy, 1.5), *ends]


@recipe("Cross-validate a model")
def _(df):
    model = make_pipeline(StandardScaler(), LogisticRegression())
    return [len(df), *cross_validated_accuracy(model, df)]


@recipe("Score a tuned model")
def _(df):
    model = make_pipeline(StandardScaler(), SVC())
    return cross_validated_accuracy(GridSearchCV(model, {"svc__C": [0.1, 1, 10]}), df)


@recipe("My rows come in groups")
def _(df):
    X, model = df.filter(regex=r"f\d"), LinearDiscriminantAnalysis()
    folds = LeaveOneGroupOut().split(X, groups=df["speaker"])
    scores = pd.Series(100 * cross_val_score(model, X, df["vowel"], cv=folds))
    # With 15 groups, an end may lie from 2 to 5 of the folds' standard errors away.
    mean, error = scores.mean(), scores.sem()
    ends = ((mean + side * 3.5 * error, 1.5 * error) for side in (-1, 1))
    return [len(scores), (mean, 2.5), *ends]


@recipe("My rows are in time order")
def _(df):
    df = df.sort_values(["date", "hour"])
    X = df[["hour", "working_day", "year", "temperature", "humidity"]]
    model = HistGradientBoostingRegressor(max_iter=50, early_stopping=False)
    options = {"cv": TimeSeriesSplit(), "scoring": "neg_mean_absolute_error"}
    error = -cross_val_score(model, X, df["count"], **options).mean()
    return [(error, 0.15 * error)]


@recipe("Is the new data different?")
def _(df):
    X, is_new = df[["alcohol", "ph", "sulphates"]], df["colour"] == "red"
    forest = RandomForestClassifier(15, min_samples_leaf=20, random_state=0)
    auc = cross_val_score(forest, X, is_new, cv=3, scoring="roc_auc").mean()
    return [is_new.sum(), np.sum(~is_new), (auc, 0.03)]


@recipe("An interval for each prediction")
def _(df):
    # Both the calibration rows and the test rows add noise to the coverage.
    error = 100 * np.sqrt(2 * 0.9 * 0.1 / (len(df) / 4))
    return [90, (90, 3 * error), (len(df) / 4, 1)]


@recipe("Compare prompts on a benchmark")
def _(df):
    rivals = ["Qwen1.5-72B-Chat", "Yi-34B", "Mixtral-8x7B-Instruct-v0.1", "gemma-7b"]
    scores = sorted(100 * (df[name] == df["answer"]).mean() for name in rivals)
    ranks = [(4, 4), (2, 3), (2, 3), (1, 1)]  # only Yi and Mixtral are close
    best_first = reversed(list(zip(scores, ranks, strict=True)))
    return [figure for score, span in best_first for figure in (score, *span)]


@recipe("Correct a model judge")
def _(df):
    judge, few = df["judge"].astype(float), df.dropna(subset="human")
    # The survey statistician's regression estimator: the line's value at the mean.
    centred = sm.add_constant(judge[few.index] - judge.mean())
    fit = sm.OLS(few["human"].astype(float), centred).fit()
    estimate, *ends = with_interval(fit.params["const"], fit.bse["const"])
    return [judge.mean(), len(few), (estimate, 0.002), *ends]


@recipe("Report pass@k for generated code")
def _(df):
    # The chance that ten samples, drawn without replacement, include one that passes.
    chances = hypergeom.sf(0, df["samples"], df["passed_long"], 10)
    return [len(df), *with_interval(chances.mean(), sem(chances), 100)]


@recipe("Compare two training recipes")
def _(df):
    new, old = (df[df["recipe"] == name] for name in ("new", "old"))
    by_row = new.groupby("row")["correct"].mean() - old.groupby("row")["correct"].mean()
    by_seed = [runs.groupby("seed")["correct"].mean().sem() for runs in (new, old)]
    # The seeds add between nothing and all of their own variance to that of the rows.
    least, most = 196 * by_row.sem(), 260 * np.linalg.norm([by_row.sem(), *by_seed])
    gain, margin, slack = 100 * by_row.mean(), (most + least) / 2, (most - least) / 2
    return [new["seed"].nunique(), gain, (gain - margin, slack), (gain + margin, slack)]


@recipe("Compare two methods on many datasets")
def _(df):
    lead = (df["HC2"] - df["ROCKET"]).groupby(df["dataset"]).mean()
    counts = [np.sum(lead > 1e-9), len(lead), np.sum(lead < -1e-9)]
    # A few leads are very large, and the book's interval allows for more like them.
    return [*counts, *with_interval(lead.mean(), 1.25 * lead.sem())]


@recipe("Compare two search systems")
def _(df):
    def ndcg(query, system):
        return ndcg_score([query["grade"]], [-query[system].fillna(10**6)], k=10)

    leads = [
        ndcg(q, "waterloo_b") - ndcg(q, "qut_bool") for _, q in df.groupby("topic")
    ]
    return [len(leads), *with_interval(np.mean(leads), 1.15 * sem(leads))]


@recipe("Analyse an A/B test")
def _(df):
    model = sm.OLS(1.0 * df["outcome"], sm.add_constant(1.0 * (df["arm"] == "new")))
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": df["user"]})
    return [
        df["user"].nunique(),
        *with_interval(fit.params["arm"], fit.bse["arm"], 100),
    ]
