"""Hearts & Spades boards for tests."""

RUN_OF_FOUR = """Foundations: H-K C-K D-3 S-0
Freecells: 2S 3S - -
: 4D 9S 8S 7S 6S
: AS TS
: 5D 4S
: 6D 5S
: 7D JS
: 8D QS
: 9D KS
: TD
: JD
: QD KD
"""

LONGEST_COLUMN = """Foundations: H-K C-K D-0 S-0
Freecells: - - - -
: AD 2D 3D 4D KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS
: 5D
: 6D
: 7D
: 8D
: 9D
: TD
: JD
: QD
: KD
"""

ONLY_CLEAN_UP = "Foundations: H-K C-K D-K S-T\nFreecells: - - - -\n: KS QS JS\n" + ":\n" * 9
