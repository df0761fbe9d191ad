"""Solves a day as a beginner would, and runs the given line wherever `compare` asks for a print."""
import sys

day, part, line = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
grid = [list(row) for row in sys.stdin.read().split()]
cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
start = next((at for at, cell in cells.items() if cell == "S"), None)
WAYS = {(-1, 0): "|LJS", (0, 1): "-LFS", (1, 0): "|7FS", (0, -1): "-J7S"}

if day == 10:

    def joins(r, c, dr, dc):
        return cells[r, c] in WAYS[dr, dc] and cells.get((r + dr, c + dc), ".") in WAYS[-dr, -dc]

    loop, todo = {start}, [start]
    for r, c in todo:
        for at in {(r + dr, c + dc) for dr, dc in WAYS if joins(r, c, dr, dc)} - loop:
            loop.add(at)
            todo.append(at)
    crossings = {at for at in loop if joins(*at, -1, 0)}
    inside = {(r, c) for r, c in cells.keys() - loop if sum((r, x) in crossings for x in range(c)) % 2}
    exec(line)
elif day == 11:

    def sees(r, c, dr, dc):
        r, c = r + dr, c + dc
        return sees(r, c, dr, dc) if part == 2 and cells.get((r, c)) == "." else cells.get((r, c)) == "#"

    def after(r, c):
        crowd = sum(sees(r, c, dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc)
        return {".": ".", "L": "L" if crowd else "#", "#": "#" if crowd < 3 + part else "L"}[cells[r, c]]

    for _ in range(4):
        grid = [[after(r, c) for c in range(len(row))] for r, row in enumerate(grid)]
        cells = {(r, c): grid[r][c] for r, c in cells}
        exec(line)
elif day == 13:
    number, seen, todo = int("".join(grid[0])), {(1, 1)}, [(1, 1, 0)]
    for x, y, steps in todo:
        if (x, y) == (31, 39) if part == 1 else steps == 50:
            break
        for x, y in {(x + dx, y + dy) for dx, dy in WAYS} - seen:
            if min(x, y) >= 0 and bin(x * x + 3 * x + 2 * x * y + y + y * y + number).count("1") % 2 == 0:
                seen.add((x, y))
                todo.append((x, y, steps + 1))
    exec(line)
elif day == 14:
    for _ in range(1 if part == 1 else 6):
        columns = ("".join(column).split("#") for column in zip(*grid))
        grid = list(zip(*("#".join("".join(sorted(run, reverse=True)) for run in runs) for runs in columns)))
        exec(line)
        grid = list(zip(*grid[::-1]))
else:
    side, rings = len(grid), [set(), {start}]
    for steps in range(1, 65 if part == 1 else 328):
        around = {(r + dr, c + dc) for r, c in rings[-1] for dr, dc in WAYS} - rings[-2]
        rings.append({(r, c) for r, c in around if grid[r % side][c % side] != "#"})
        if part == 1 or steps % side == side // 2:
            plots = set().union(*rings[::-2])
            exec(line)
