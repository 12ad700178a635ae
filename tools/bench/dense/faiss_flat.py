"""Times FAISS's flat index on one thread, over the int8 vectors on standard input."""

import json
import sys
import time

import faiss
import numpy as np


def main() -> None:
    dimensions, threshold, neighbours = int(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3])
    signed_bytes = np.frombuffer(sys.stdin.buffer.read(), dtype=np.int8)
    vectors = signed_bytes.reshape(-1, dimensions).astype(np.float32)
    faiss.omp_set_num_threads(1)
    faiss.normalize_L2(vectors)
    index = faiss.IndexFlatIP(dimensions)
    index.add(vectors)

    start = time.process_time()
    limits, _, _ = index.range_search(vectors, threshold)
    middle = time.process_time()
    index.search(vectors, neighbours + 1)
    result = {
        "version": faiss.__version__,
        "density": middle - start,
        "nearest": time.process_time() - middle,
        # Each vector has also found itself.
        "pairs": int(limits[-1]) - len(vectors),
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
