"""The formats of seals, and the sealer, to run in small batches."""

from gate.seal import file_proofs, leaves, sealer, shown_rows, tree
from gate.seal.unsealed import read_progress
from gate.seal.verify import verify
from relay.doctor import seals as doctor_seals
from relay.housekeeping import seals as relay_seals
