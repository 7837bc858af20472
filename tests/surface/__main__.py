from tests.surface.describing import FOLDER, SNAPSHOTS

for name, describe in SNAPSHOTS.items():
    (FOLDER / name).write_text(describe(), "utf-8")
