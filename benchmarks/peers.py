"""The other tools, set up as their documentation suggests."""

import lightgbm
import mlpack
import pandas as pd
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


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

    return ExplainableBoostingClassifier(interactions=0, n_jobs=-1)


class BinnedScorecard:
    """optbinning's, with its defaults and a logistic regression."""

    def fit(self, table, good):
        from optbinning import BinningProcess, Scorecard

        worded = list(table.select_dtypes("category"))
        self.card = Scorecard(BinningProcess(list(table), categorical_variables=worded), LogisticRegression())
        self.card.fit(table.astype(dict.fromkeys(worded, object)), good.astype(int))
        return self

    def predict_proba(self, table):
        return self.card.predict_proba(table.astype(dict.fromkeys(table.select_dtypes("category"), object)))


def forest():
    return RandomForestClassifier(300, random_state=0)


def logistic():
    """Over columns whose gaps are filled and marked."""
    return make_pipeline(
        SimpleImputer(missing_values=-1e9, add_indicator=True), StandardScaler(), LogisticRegression()
    )


def adaboost():
    return AdaBoostClassifier(random_state=0)


def mlpack_mean_shift(points, bandwidth):
    return mlpack.mean_shift(input_=points.copy(), radius=float(bandwidth))
