"""The usual script for association rules: python baseline.py TABLE SUPPORT CONFIDENCE."""

import json
import sys

import pandas as pd
from mlxtend.frequent_patterns import apriori, association_rules
from mlxtend.preprocessing import TransactionEncoder


def main(table: str, support: float, confidence: float) -> None:
    lists = pd.read_csv(table)["处方"].str.split("、")
    encoder = TransactionEncoder()
    matrix = pd.DataFrame(encoder.fit_transform(lists), columns=encoder.columns_)
    # On tens of thousands of rows the default setting asks for gigabytes at once.
    itemsets = apriori(matrix, min_support=support, use_colnames=True, low_memory=True)
    # Its confidence is a quotient of rounded shares, which can fall just short of an exact threshold.
    for rule in association_rules(itemsets, metric="confidence", min_threshold=confidence - 1e-12).itertuples():
        sides = {"antecedent": list(rule.antecedents), "consequent": list(rule.consequents)}
        print(json.dumps(sides | {"support": rule.support, "confidence": rule.confidence, "lift": rule.lift}))


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]), float(sys.argv[3]))
