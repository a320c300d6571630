import pytest

from qtcards.flow.par import find_par
from qtcards.thinking import solving
from support.patiences import dealt


def pars(player):
    found = []
    clean_up = player.flow.settings.clean_up
    find_par(found, player.session, player.thinker, found.append, clean_up=clean_up)
    player.think()
    return found


@pytest.mark.parametrize(("clean_up", "finish"), [(True, False), (False, False), (False, True)])
def test_a_player_who_follows_the_shortest_line_makes_the_par(launch, clean_up, finish):
    player = launch(clean_up=clean_up, live_verdict=False).deal("freecell", 1004, bakers=False)
    line = solving.solve(*dealt("freecell", 1004), "par").moves
    while not player.session.now.outcome:
        if finish and player.flow.coach.finisher.can_finish:
            player.flow.coach.finisher.finish()
        else:
            player.play(line[player.record.at])
    assert pars(player) == [player.record.player_moves]


def test_the_par_leaves_to_clean_up_what_a_hint_would_send_home_by_hand():
    game, state = dealt("freecell", 1004)
    hints, by_hand, now = solving.solve(game, state, "hint").moves, 0, state
    for move in hints:
        by_hand += not any(offer.safe for offer in game.offers(now))
        now = game.play(now, move)
    assert solving.par(game, state, "safe moves") < by_hand


@pytest.mark.parametrize(("game", "deal"), [("klondike", 1), ("freecell", 11982), ("hearts", 1)])
def test_a_deal_that_hides_cards_or_is_lost_has_no_par(launch, game, deal):
    assert pars(launch(live_verdict=False).deal(game, deal)) == []
