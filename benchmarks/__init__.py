"""Timbang beside its peers, in one run: `python -m benchmarks --data FOLDER [PART ...]`."""

import os

# Everyone gets one thread. This must come before numpy loads.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
