"""The rules and layout of Yukon."""

from qtcards import api
from qtcards.api import Cards, Options, Seed, Stack
from qtcards_patiences.about.yukon import INFO


class Yukon(api.Patience):
    """No stock: a face-up card takes along whatever lies on it."""

    info = INFO

    def stacks(self, options: Options) -> list[Stack]:
        build = api.IN_SUIT if options["russian"] else api.ALTERNATE_COLOURS
        return [
            *(
                api.Column(n + 1, n, 0, build, run=api.ANY_ORDER, kings_only=True, face_down=n)
                for n in range(7)
            ),
            *(api.Foundation(n + 1, 7.4, n, suit) for n, suit in enumerate("HCDS")),
        ]

    def lay_out(self, seed: Seed, options: Options) -> dict[str, Cards]:
        cards = iter(seed.shuffled(api.deck()))
        return {f"c{n + 1}": tuple(next(cards) for _ in range(n + 5 if n else 1)) for n in range(7)}

    def has_grades(self, options: Options) -> bool:
        """In Russian Solitaire, too few deals lie between easy and hard."""
        return not options.get("russian")


@api.hookimpl
def qtcards_games() -> list[Yukon]:
    return [Yukon()]
