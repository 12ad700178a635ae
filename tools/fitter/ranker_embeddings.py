"""Where the ranker's word embeddings start."""

import numpy as np
from numpy.typing import NDArray

from exchange import Job
from ranker_data import Leads

Vectors = NDArray[np.float32]

FIRST_LEMMA = 2
SPREAD = 0.3
# fastText goes over a small text several times, until it has read about this many tokens.
FASTTEXT_TOKENS = 8_000_000
MAX_FASTTEXT_EPOCHS = 10


def starting_embeddings(job: Job, leads: Leads, random: np.random.Generator) -> Vectors:
    """A row for each token id. It is random where the chosen start has no vector."""
    shape = job.settings["vocabularySize"], job.settings["dimensions"]
    embeddings = random.normal(0, SPREAD, shape).astype(np.float32)
    if job.settings["start"] == "random":
        return embeddings
    if job.settings["start"] == "vectors":
        ids = job.array("vector-ids")
        vectors = job.array("vectors").reshape(len(ids), -1)
    else:
        vectors = _fasttext(job, leads)
        ids = FIRST_LEMMA + np.arange(len(vectors))
    components = _principal_components(vectors, shape[1])
    embeddings[ids, : components.shape[1]] = components * SPREAD / (components.std() or 1)
    return embeddings


def _principal_components(vectors: Vectors, most: int) -> Vectors:
    """The vectors centred, and projected on their leading axes if they are too wide."""
    centred: Vectors = vectors - vectors.mean(axis=0)
    if vectors.shape[1] <= most:
        return centred
    _, axes = np.linalg.eigh(centred.T @ centred)
    return np.asarray(centred @ axes[:, -most:], dtype=np.float32)


def _fasttext(job: Job, leads: Leads) -> Vectors:
    """Skip-gram with subwords, on one thread, since more would not repeat with the seed."""
    from gensim.models import FastText

    lemmas: list[str] = job.settings["lemmas"]
    names = np.array(lemmas, dtype=object)
    texts = [names[lead[lead >= FIRST_LEMMA] - FIRST_LEMMA].tolist() for lead in leads.each()]
    job.tell("Training fastText on the documents.")
    model = FastText(
        texts,
        vector_size=job.settings["dimensions"],
        epochs=int(np.clip(FASTTEXT_TOKENS // leads.lengths.sum(), 1, MAX_FASTTEXT_EPOCHS)),
        sg=1,
        alpha=0.05,
        sample=1e-4,
        min_count=1,
        min_n=4,
        max_n=5,
        bucket=100_000,
        seed=job.seed,
        workers=1,
    )
    return np.asarray(model.wv[lemmas], dtype=np.float32)
