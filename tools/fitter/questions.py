"""Fits the two networks that answer a query: one ranks sentences, one tells if any bears on it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from exchange import Job

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.int64]
# Takes a batch of examples, and returns its rows and the loss's gradient by the rows' scores.
Objective = Callable[[Indices], tuple[Floats, Callable[[Floats], Floats]]]

BATCH = 64
RATE = 0.006
DECAY = 0.2
GATE_UNITS = 16


class Network:
    """One hidden layer of rectified units, on inputs that it standardises."""

    def __init__(self, rows: Floats, units: int, random: np.random.Generator) -> None:
        self.mean, self.scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 0.1)
        width = rows.shape[1]
        self.hidden = random.standard_normal((width, units), np.float32) / np.float32(
            2 * width**0.5
        )
        self.biases = np.zeros(units, np.float32)
        self.output = random.standard_normal(units, np.float32) / units
        self.bias = np.zeros(1, np.float32)

    def forward(self, rows: Floats) -> tuple[Floats, Floats, Floats]:
        inputs = (rows - self.mean) / self.scale
        units = np.maximum(inputs @ self.hidden + self.biases, 0)
        return inputs, units, units @ self.output + self.bias

    def fit(
        self, objective: Objective, count: int, steps: int, random: np.random.Generator
    ) -> None:
        """AdamW, with a rate that falls to zero."""
        weights = [self.hidden, self.biases, self.output, self.bias]
        means, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
        for step in range(1, steps + 1):
            rows, gradient_of = objective(random.integers(count, size=BATCH))
            inputs, units, scores = self.forward(rows)
            error = gradient_of(scores) / BATCH
            back = error[:, None] * self.output * (units > 0)
            gradients = [inputs.T @ back, back.sum(axis=0), error @ units, error.sum()]
            rate = RATE * (1 - step / steps)
            for weight, mean, square, gradient in zip(
                weights, means, squares, gradients, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                size = np.sqrt(square / (1 - 0.99**step)) + 1e-8
                weight -= rate * (mean / size + DECAY * weight)

    def export(self) -> dict[str, object]:
        """The weights for raw inputs."""
        hidden = self.hidden / self.scale[:, None]
        rows = np.vstack([hidden, self.biases - self.mean @ hidden]).T
        output = np.append(self.output, self.bias)
        return {
            name: np.round(values.astype(float), 4).tolist()
            for name, values in (("hidden", rows), ("output", output))
        }


class Lists:
    """Questions, each with a list of candidates of which some hold the answer."""

    def __init__(self, job: Job, part: str) -> None:
        self.sizes = job.array(f"{part}Sizes").astype(np.int64)
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.answers = job.array(f"{part}Answers")
        self.rows = job.array(f"{part}Features").reshape(len(self.answers), -1)

    def objective(self, batch: Indices) -> tuple[Floats, Callable[[Floats], Floats]]:
        """The loss is -log of the chance that a softmax gives to all the answers together."""
        sizes = self.sizes[batch]
        starts = np.cumsum(sizes) - sizes
        chosen = np.repeat(self.starts[batch] - starts, sizes) + np.arange(sizes.sum())

        def softmax(scores: Floats) -> Floats:
            odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
            totals = np.repeat(np.add.reduceat(odds, starts), sizes)
            chances: Floats = odds / totals
            return chances

        def gradient(scores: Floats) -> Floats:
            return softmax(scores) - softmax(np.where(self.answers[chosen], scores, -np.inf))

        return self.rows[chosen], gradient

    def accuracy(self, network: Network) -> float:
        lists = np.split(network.forward(self.rows)[2], self.starts[1:])
        return float(self.answers[self.starts + [scores.argmax() for scores in lists]].mean())


def queries(job: Job, part: str) -> tuple[Floats, Flags, Flags]:
    """Each query's features, whether it has an answer, and whether it is as it was given."""
    answerable, plain = (job.array(part + name).astype(bool) for name in ("Answerable", "Plain"))
    return job.array(f"{part}Queries").reshape(len(answerable), -1), answerable, plain


def fit_gate(job: Job, random: np.random.Generator) -> Network:
    rows, answerable, _ = queries(job, "training")
    gate = Network(rows, GATE_UNITS, random)

    def objective(batch: Indices) -> tuple[Floats, Callable[[Floats], Floats]]:
        return rows[batch], lambda scores: (1 + np.tanh(scores / 2)) / 2 - answerable[batch]

    gate.fit(objective, len(rows), job.settings["steps"], random)
    return gate


def thresholds_of(job: Job, gate: Network) -> dict[str, float]:
    """Other languages match less than English does, so theirs is set on the harder queries too."""
    rows, answerable, plain = queries(job, "training")
    scores, rate = gate.forward(rows)[2], job.settings["falseRefusals"]
    by_spelling = rows[:, -1] == 1
    return {
        name: round(float(np.quantile(scores[chosen if chosen.any() else answerable], rate)), 4)
        for name, chosen in (
            ("byVectors", answerable & plain & ~by_spelling),
            ("bySpelling", answerable & by_spelling),
        )
    }


def main() -> None:
    job = Job()
    random = np.random.default_rng(job.seed)
    training = Lists(job, "training")
    ranker = Network(training.rows, job.settings["units"], random)
    ranker.fit(training.objective, len(training.sizes), job.settings["steps"], random)
    gate = fit_gate(job, random)
    rows, answerable, plain = queries(job, "validation")
    thresholds = thresholds_of(job, gate)
    least = np.where(rows[:, -1] == 1, thresholds["bySpelling"], thresholds["byVectors"])
    refused = gate.forward(rows)[2] < least
    scores = {
        "answerFirst": Lists(job, "validation").accuracy(ranker),
        "refusedAnswerable": float(refused[answerable & plain].mean()),
        "refusedUnrelated": float(refused[~answerable & plain].mean()),
    }
    rounded = {name: round(score, 4) for name, score in scores.items()}
    networks = {"ranker": ranker.export(), "gate": gate.export()}
    job.finish({**networks, "thresholds": thresholds, "scores": rounded})


main()
