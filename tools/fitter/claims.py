"""Fits the network that says whether a pair of sentences has the relation that is open to it.

Reads {"features", "labels", "weights", "groups"} as JSON on standard input. Writes the network, and
for each example the log-odds that a network fitted without its group gives it.
"""

import json
import sys
import warnings

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

Floats = NDArray[np.float64]

# The mean of several small networks is itself a network, and steadier than one of its size.
MEMBERS = 5
UNITS = 6
PENALTY = 6.0
FOLDS = 5


def fit(features: Floats, labels: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The hidden and the output layer, each row with its bias last, for raw features."""
    mean, spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.2)
    hidden, output, bias = [], [], 0.0
    for seed in range(MEMBERS):
        member = MLPClassifier((UNITS,), solver="lbfgs", alpha=PENALTY, random_state=seed)
        member.fit((features - mean) / spread, labels, sample_weight=weights)
        first = member.coefs_[0].T / spread
        hidden.append(np.column_stack([first, member.intercepts_[0] - first @ mean]))
        output.append(member.coefs_[1][:, 0] / MEMBERS)
        bias += member.intercepts_[1][0] / MEMBERS
    return np.concatenate(hidden), np.append(np.concatenate(output), bias)


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)
    job = json.load(sys.stdin)
    features, labels, weights, groups = (
        np.array(job[name], dtype=np.float64)
        for name in ("features", "labels", "weights", "groups")
    )
    held_out = np.zeros(len(labels))
    for fold in range(FOLDS):
        out = groups % FOLDS == fold
        hidden, output = fit(features[~out], labels[~out], weights[~out])
        units = np.maximum(features[out] @ hidden[:, :-1].T + hidden[:, -1], 0)
        held_out[out] = units @ output[:-1] + output[-1]
    hidden, output = fit(features, labels, weights)
    layers = {"hidden": hidden.round(4).tolist(), "output": output.round(4).tolist()}
    json.dump({**layers, "heldOut": held_out.tolist()}, sys.stdout)


if __name__ == "__main__":
    main()
