from ..packing import Layout, Step

def find_shorter(
    packed: Layout, rank: int, may_stay: int, known: int, budget: int
) -> tuple[bool, int, list[Step] | None]: ...
