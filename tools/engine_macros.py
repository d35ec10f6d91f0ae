"""What the engine takes from game/rules.json, as C macros for setup.py and build_wasm.py to define."""

import json
from pathlib import Path

TABLE = Path(__file__).parent.parent / "src" / "pyramid_solitaire" / "game" / "rules.json"


def engine_macros() -> dict[str, str]:
    table = json.loads(TABLE.read_bytes())
    redeals = table["switches"]["redeals"]["values"]
    macros = {"MOST_REDEALS": str(max(count for count in redeals if isinstance(count, int)))}
    for name, points in table["points"].items():
        rows = ",".join(map(str, points["rows"]))
        # As the struct Points, in prizes.pxd.
        macros[f"{name.upper()}_POINTS"] = f"{points['pair']},{points['king']},{{{rows}}}"
    return macros
