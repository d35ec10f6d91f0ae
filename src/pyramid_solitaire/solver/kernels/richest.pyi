from ..packing import Layout, Prizes, Step

def find_richest(
    packed: Layout, prizes: Prizes, target: int, budget: int
) -> tuple[bool, int, list[Step], int, int]: ...
