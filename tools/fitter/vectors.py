"""Fits word vectors so that the sum over each sentence points where the teacher's vector does."""

import numpy as np
from numpy.typing import NDArray

from exchange import Job

Floats = NDArray[np.float32]
Integers = NDArray[np.uint32]

BATCH = 256
EPOCHS = 4
RATE = 0.3
# Draws each term back to the teacher's vector of the word alone, as most terms are rare.
PULL = 0.02
# A term of this frequency starts at half the weight of a rare one (Arora, Liang and Ma 2017).
HALF_WEIGHT_FREQUENCY = 0.001
# Halfway to whitening: the first components say more of a text's kind than of its subject.
WHITENING = 0.25


def unit(rows: Floats) -> Floats:
    lengths: Floats = np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
    return rows / lengths


def projection(centred: Floats, dimensions: int) -> Floats:
    variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    kept = np.argsort(-variances)[:dimensions]
    scaled: Floats = axes[:, kept] * np.maximum(variances[kept], 1e-6) ** -WHITENING
    return scaled


def counts_of(sentences: list[Integers]) -> tuple[Integers, Floats]:
    """The distinct terms of some sentences, and how often each sentence has each."""
    terms, columns = np.unique(np.concatenate(sentences), return_inverse=True)
    rows = np.repeat(np.arange(len(sentences)), [len(sentence) for sentence in sentences])
    counts = np.zeros((len(sentences), len(terms)), np.float32)
    np.add.at(counts, (rows, columns), 1)
    return terms, counts


def fit(
    job: Job, start: Floats, weights: Floats, sentences: list[Integers], targets: Floats
) -> Floats:
    """Raises the cosine of each sentence with its target, by Adagrad with one rate for a term."""
    random = np.random.default_rng(job.seed)
    table = start.copy()
    squares = np.full((len(table), 1), 0.01, np.float32)
    for epoch in range(EPOCHS):
        job.progress("fitting", epoch, EPOCHS)
        order = random.permutation(len(sentences))
        for batch in np.array_split(order, -(-len(order) // BATCH)):
            terms, counts = counts_of([sentences[i] for i in batch])
            counts *= weights[terms].T
            sums = counts @ table[terms]
            lengths = np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6
            cosines = (sums * targets[batch]).sum(axis=1, keepdims=True) / lengths
            gradient = counts.T @ ((targets[batch] - cosines * sums / lengths) / lengths)
            gradient -= PULL * (table[terms] - start[terms])
            squares[terms] += (gradient**2).sum(axis=1, keepdims=True)
            table[terms] += RATE * (1 - epoch / EPOCHS) * gradient / np.sqrt(squares[terms])
    return table * weights


def main() -> None:
    job = Job()
    term_count, training = job.settings["terms"], job.settings["training"]
    tokens, word_terms = job.array("tokens"), job.array("wordTerms")
    sentences = np.split(tokens, job.array("offsets")[1:-1])
    teacher = job.array("sentenceVectors").reshape(len(sentences), -1)
    teacher -= teacher.mean(axis=0)
    words = job.array("wordVectors").reshape(len(word_terms), -1)
    axes = projection(teacher[:training], job.settings["dimensions"])
    targets = unit(teacher @ axes)

    # A term that no word stands for is left out of the table. Here it keeps a random direction.
    random = np.random.default_rng(job.seed)
    start = random.standard_normal((term_count, axes.shape[1]), np.float32)
    start[word_terms] = 0
    np.add.at(start, word_terms, (words - words.mean(axis=0)) @ axes)
    frequencies = np.bincount(tokens, minlength=term_count)[:, None] / len(tokens)
    weights = (HALF_WEIGHT_FREQUENCY / (HALF_WEIGHT_FREQUENCY + frequencies)).astype(np.float32)

    table = fit(job, unit(start), weights, sentences[:training], targets[:training])
    table.astype("<f4").tofile(job.output / "table.bin")
    sums = np.stack([table[sentence].sum(axis=0) for sentence in sentences[training:]])
    cosine = (unit(sums) * targets[training:]).sum(axis=1).mean()
    job.finish({"dimensions": table.shape[1], "teacherCosine": round(float(cosine), 4)})


main()
