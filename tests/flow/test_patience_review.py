"""The review of a patience."""

import pytest

from qtcards.flow.patience_review import PatienceReview
from qtcards.i18n import say
from qtcards.thinking import solving


def reviewed(player):
    player.think()
    review = PatienceReview(player.session, player.thinker, lambda: None)
    review.start()
    player.think()
    return review


def marks(review):
    return {row: frame.mark for row, frame in enumerate(review.frames) if frame.mark}


def test_in_an_open_game_the_move_that_lost_it_could_have_been_known(player):
    review = reviewed(player.deal("hearts-and-spades", 1).play("9C>c8 7D>c3 6D>c3"))
    [(row, mark)] = marks(review).items()
    assert mark == "mistake"
    assert [frame.chance for frame in review.frames] == [1] * (row + 1) + [0] * (3 - row)
    assert say(review.summary).startswith(f"Move {row + 1} lost the game, and you could have known. Better: ")
    assert say(review.frames[0].title) == "1. Put the nine of clubs on the ten of clubs"
    player.flow.put(player.session.resumed_at(review.frames[row].resume))
    player.think()
    assert (player.record.player_moves, player.flow.coach.verdict) == (row, "winnable")


def test_a_lost_deal_blames_no_move(player):
    player.deal("hearts-and-spades", 21)
    review = reviewed(player.play(player.session.now.choices[0]))
    assert (marks(review), say(review.summary)) == ({}, "This deal could not be won from the start.")


def test_a_won_game_blames_none_either(launch):
    player = launch(clean_up=False).deal("black-hole", 2)
    with player.session.game.calling() as game:
        line = solving.solve(game, player.session.now.state).moves
    review = reviewed(player.play(" ".join(line)))
    assert (marks(review), {frame.chance for frame in review.frames}) == ({}, {1})
    assert [frame.resume for frame in review.frames] == [*range(len(line)), None]


def test_a_loss_by_the_very_move_that_the_hint_gives_is_bad_luck(player):
    review = reviewed(player.deal("golf", 24).play("JC>d1"))
    assert marks(review) == {0: "luck"}
    assert say(review.summary) == (
        "Move 1 lost the game, but that was bad luck: no other move looked clearly better."
        " The way to win: Play the king of clubs."
    )


@pytest.mark.parametrize(
    ("deal", "turns", "summary"),
    [
        (2, 3, "Move 3 lost the game, and you could have known. Better: Play the eight of clubs."),
        (4, 6, "Move 6 lost the game, and you could have known. Better: Play the two of hearts."),
    ],
)
def test_turning_the_stock_past_a_good_card_is_a_mistake(player, deal, turns, summary):
    review = reviewed(player.deal("golf", deal).play("s1 " * (turns + 2)))
    assert (list(marks(review).values()), say(review.summary)) == (["mistake"], summary)
    first, *later = (frame.chance for frame in review.frames)
    assert 0 < first < 1 and [chance for chance in later if chance is not None][-1] < first
