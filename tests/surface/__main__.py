import logging

from tests.surface.describing import FOLDER, SNAPSHOTS, lines_of

logging.disable()  # A hook fails on purpose.
for name in SNAPSHOTS:
    (FOLDER / name).write_text("".join(f"{line}\n" for line in lines_of(name)), "utf-8")
