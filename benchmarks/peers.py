"""The other tools, set up as their documentation suggests."""

import lightgbm
import mlpack
import pandas as pd
from sklearn.ensemble import AdaBoostClassifier


def frame(columns):
    return pd.DataFrame(
        {
            name: pd.Categorical(values) if values.dtype.kind == "U" else values
            for name, values in columns.items()
        }
    )


def numbers_only(table):
    """scikit-learn's AdaBoost takes neither categories nor gaps."""
    return pd.get_dummies(table).astype(float).fillna(-1e9)


def stumps(rows):
    return lightgbm.LGBMClassifier(
        n_estimators=200, max_depth=1, learning_rate=0.3 if rows > 4000 else 0.1, n_jobs=1, verbose=-1
    )


def additive_ebm():
    from interpret.glassbox import ExplainableBoostingClassifier

    return ExplainableBoostingClassifier(interactions=0, outer_bags=2, n_jobs=1)


def adaboost():
    return AdaBoostClassifier(random_state=0)


def mlpack_mean_shift(points, bandwidth):
    return mlpack.mean_shift(input_=points.copy(), radius=float(bandwidth))
