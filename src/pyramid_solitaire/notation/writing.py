"""Deals and rules as text that the reader reads back."""

from ..game import PRESETS, Rules
from ..game.picture import as_text
from .reading import Reading


def rules_query(rules: Rules) -> dict[str, str]:
    """The nearest preset and the switches that differ from it, as the parameters of a link."""

    def differences(preset: str) -> dict[str, str]:
        base = PRESETS[preset].to_json()
        return {name: str(value).lower() for name, value in rules.to_json().items() if value != base[name]}

    nearest = min(PRESETS, key=lambda preset: len(differences(preset)))
    return {"rules": nearest, **differences(nearest)}


def deal_text(reading: Reading, *, with_rules: bool = True) -> str:
    """A triangle with its piles, its ID as a comment, and its rules unless they are the standard ones."""
    lines = [f"# Deal {reading.id}"] if reading.id else []
    lines.append(
        as_text(
            reading.position,
            lambda card: "??" if card in reading.unseen else card if reading.suits else card[0],
        )
    )
    if with_rules and reading.position.rules != Rules():
        query = rules_query(reading.position.rules)
        lines.append(" ".join(["rules:", query.pop("rules"), *map("=".join, query.items())]))
    return "\n".join(lines)
