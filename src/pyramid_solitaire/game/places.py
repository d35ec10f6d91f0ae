"""The pyramid's 28 places, numbered from the apex, row by row, left to right."""

ROW_COUNT = 7
PYRAMID_SIZE = 28
STOCK_SIZE = 24
DECK_SIZE = PYRAMID_SIZE + STOCK_SIZE

ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(ROW_COUNT))
ROW_OF = tuple(row for row, places in enumerate(ROWS) for _ in places)

COVERS: tuple[tuple[int, ...], ...] = tuple(
    (place + row + 1, place + row + 2) if row < ROW_COUNT - 1 else () for place, row in enumerate(ROW_OF)
)
"""The two places that directly cover each place; none in the bottom row."""


def _cone(place: int) -> frozenset[int]:
    return frozenset(COVERS[place]).union(*map(_cone, COVERS[place]))


CONES = tuple(_cone(place) for place in range(PYRAMID_SIZE))
"""Every place that lies on top of each place, directly or not."""


def place_name(place: int) -> str:
    """Such as "row 3, card 2", counting from the apex and from the left."""
    row = ROW_OF[place]
    return f"row {row + 1}, card {place - ROWS[row].start + 1}"
