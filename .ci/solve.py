"""A solver of day 13 for `check` to try from the installed wheel. It walks one step too far."""

from __future__ import annotations

import sys
from pathlib import Path

number: int = int(Path(sys.argv[1]).read_text())
seen: set[tuple[int, int]] = {(1, 1)}
for _ in range(51):
    around = {(x + dx, y + dy) for x, y in seen for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    seen |= {
        (x, y)
        for x, y in around
        if min(x, y) >= 0 and bin(x * x + 3 * x + 2 * x * y + y + y * y + number).count("1") % 2 == 0
    }
print("Part 2:", len(seen))
