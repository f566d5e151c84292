"""The palette, and the two tones that every material gets."""

INK = "#2a1a12"
PAPER = "#f1e0b8"
RUST = "#b5482a"
BRASS = "#d9a441"
DUSK = "#3b2a4d"
SAGE = "#6f8a5b"
WHITE = "#fff6e0"
TEAL = "#35e0d0"  # for the Traveler's technology only


def mix(first: str, second: str, amount: float) -> str:
    """The colour that lies `amount` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def darker(colour: str) -> str:
    """A material's cel shadow: towards plum, since black would look muddy."""
    return mix(colour, "#3f1428", 0.33)


def lighter(colour: str) -> str:
    """A material's highlight."""
    return mix(colour, WHITE, 0.35)
