"""Runs BERTopic with its defaults, on one thread, over the piles on standard input."""

import json
import sys
import time
from importlib.metadata import version
from typing import TypedDict

import torch
from bertopic import BERTopic
from sentence_transformers import SentenceTransformer


class Result(TypedDict):
    found: list[int]
    told: list[int]
    seconds: float


def cluster(encoder: SentenceTransformer, texts: list[str], count: int) -> Result:
    """Each text's topic or -1, as found and when told the count."""
    model = BERTopic(embedding_model=encoder)
    model.umap_model.random_state = 0
    start = time.process_time()
    found = list(map(int, model.fit_transform(texts)[0]))
    seconds = time.process_time() - start
    # BERTopic counts its outliers as a topic.
    if len(set(found) - {-1}) > count:
        model.reduce_topics(texts, nr_topics=count + (-1 in found))
    return {"found": found, "told": list(map(int, model.topics_)), "seconds": seconds}


def main() -> None:
    torch.set_num_threads(1)
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    piles = json.load(sys.stdin)
    # The first fit also compiles UMAP, which is not timed.
    cluster(encoder, piles[0]["texts"][:300], 300)
    results = [cluster(encoder, pile["texts"], pile["count"]) for pile in piles]
    print(json.dumps({"version": version("bertopic"), "results": results}))


if __name__ == "__main__":
    main()
