import pytest

from qtcards.api import Solution
from qtcards.flow.events import Banner
from qtcards_hearts_and_spades import HeartsAndSpades
from support.toys import Tiny, host


@pytest.mark.parametrize("kind", ["easy", "medium", "hard"])
def test_new_deals_have_the_chosen_grade(launch, kind):
    player = launch(deals=kind)
    player.flow.open(player.games["hearts-and-spades"])
    player.settle()
    assert HeartsAndSpades().grade(player.session.moment(0).state) == kind


@pytest.mark.parametrize(("game", "kind"), [("klondike", "winnable"), ("freecell", "hard"), ("golf", "easy")])
def test_every_patience_has_winnable_and_graded_deals(launch, game, kind):
    player = launch(deals=kind)
    player.flow.open(player.games[game])
    player.think()
    assert (player.record.picked, player.flow.coach.verdict) == (kind, "winnable")


class Hopeless(Tiny):
    def solve(self, state):
        return Solution("lost")


@pytest.fixture
def searching(player):
    """With the progress on show."""
    player.flow.dealer.new_game(host(Hopeless()))
    player.thinker.answer_next()
    assert player.emitted(Banner) == []
    player.scheduler.run_next()
    player.thinker.answer_next()
    assert [banner.text for banner in player.emitted(Banner)] == [
        f"Looking for a deal: {n} tried" for n in (1, 2)
    ]
    return player


def test_one_long_wait_does_not_end_a_search(player):
    player.flow.dealer.new_game(player.games["forty-thieves"])
    player.scheduler.time += 30
    player.thinker.questions.pop()[4](False)
    assert player.flow.dealer.is_searching


@pytest.mark.parametrize("seconds_each", [1, 0])
def test_a_search_in_vain_falls_back_to_any_deal_with_a_word(searching, seconds_each):
    tried = 2
    while searching.flow.dealer.is_searching:
        searching.scheduler.time += seconds_each
        searching.thinker.answer_next()
        tried += 1
    assert tried < 30 if seconds_each else tried == 500
    assert (searching.record.picked, searching.told("warning"), searching.emitted(Banner)[-1].text) == (
        "any",
        [],
        "",
    )
    assert searching.told("remark") == ["No such deal was found in time, so this one is any deal"]


@pytest.mark.parametrize(("button", "dealt"), [("Cancel", False), ("Take Any Deal", True)])
def test_a_search_can_be_ended(searching, button, dealt):
    searching.emitted(Banner)[-1].buttons[button]()
    searching.settle()
    assert (searching.flow.is_playing, searching.flow.dealer.is_searching) == (dealt, False)
