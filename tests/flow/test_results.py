"""The statistics tell what the player did."""

import errno
import json
import shutil

import pytest

from qtcards.api import InputError
from qtcards.engine import record as records
from qtcards.engine.importing import resume
from qtcards.flow.events import Banner, Ended, Hinted
from qtcards.storage import files
from qtcards.storage.results import Selection
from support.cases import FOLDER, case
from support.storage import entries
from support.toys import BUNDLED

RELEASED = FOLDER.parent / "samples/release-1.1/home"


def new_game(player):
    player.flow.new_game()


def look_at(player, entry):
    player.flow.look_at(resume(player.files.history.record(entry), player.games))


def streaks(player):
    return player.files.history.read(lambda results: results.streaks(Selection()))


def play_out(player):
    while player.session.now.choices:
        player.play(player.session.now.choices[-1])
    return player


@pytest.fixture
def veteran(launch, home_folder):
    """Has won, given up, won and won."""
    home_folder.mkdir(exist_ok=True)
    shutil.copy(FOLDER / "streak-statistics.sqlite", home_folder / "statistics.sqlite")
    return launch(deals="any")


@pytest.mark.parametrize("moves", ["", "s1"])
def test_a_game_given_up_keeps_its_row_unless_it_is_played_to_its_end(veteran, moves):
    before = entries(veteran.files)
    look_at(veteran, before[1])
    veteran.flow.turns.attend(True)
    veteran.scheduler.time += 60
    new_game(veteran.play(moves))
    veteran.flow.bring_back()
    assert [entry for entry in entries(veteran.files) if entry.counts] == before
    assert streaks(veteran) == (2, 2)


def test_looking_at_an_old_game_gives_up_no_game_in_progress(veteran, launch):
    before = entries(veteran.deal("klondike", 1).play("s1").files)
    look_at(veteran, before[1])
    assert veteran.emitted(Banner)[-1].text == "Your other game is waiting."
    new_game(veteran)
    assert (veteran.record.deal, veteran.moves[-1], entries(veteran.files)) == (1, "s1", before)
    look_at(veteran, before[1])
    veteran.flow.close()
    (later := launch()).flow.resume_last()
    assert later.record.deal == 1


def test_help_that_was_had_while_looking_is_not_forgotten(veteran):
    given_up = entries(veteran.files)[1]
    look_at(veteran, given_up)
    veteran.flow.coach.hint()
    new_game(veteran)
    assert (veteran.files.history.record(given_up).assisted, entries(veteran.files)[1]) == (True, given_up)


@pytest.mark.parametrize(("game", "deal", "score"), [("golf", 1341892099, 35), ("tripeaks", 1, None)])
def test_a_game_with_no_move_left_is_finished(launch, game, deal, score):
    player = play_out(launch(deals="any").deal(game, deal))
    score = score or player.record.score
    new_game(player)
    [entry] = entries(player.files)
    assert (entry.result, entry.score, player.flow.replaced) == ("lost", score, None)


def test_so_is_one_with_nothing_more_to_gain_even_after_a_restart_of_the_app(launch):
    first = launch()
    first.flow.open_text(case("klondike-dead-draw3.code"))
    first.settle()
    assert first.emitted(Ended)[-1].proof and not first.session.now.stuck
    first.flow.close()
    second = launch(deals="any")
    second.flow.dealer.new_game(second.games["klondike"])
    assert [entry.result for entry in entries(second.files)] == ["lost"]


@pytest.mark.parametrize("way_out", ["undo", "restart"])
def test_going_back_and_then_giving_up_hides_no_loss(launch, way_out):
    player = play_out(launch(deals="any").deal("golf", 1))
    score = player.record.score
    player.flow.turns.undo() if way_out == "undo" else player.flow.restart()
    new_game(player)
    assert [(e.result, e.score) for e in entries(player.files) if e.counts] == [("lost", score)]


def test_the_clock_stops_when_no_move_is_left(player):
    player.deal("golf", 1).flow.turns.attend(True)
    player.scheduler.time += 5
    play_out(player).scheduler.time += 60
    player.flow.leave()
    assert [entry.seconds for entry in entries(player.files)] == [5]


def test_help_that_was_had_while_looking_outlasts_the_launcher(launch):
    player = launch(deals="any").deal("golf", 1).play("s1")
    new_game(player)
    look_at(player, *entries(player.files))
    player.flow.turns.note_assistance()
    player.flow.leave()
    look_at(player, *entries(player.files))
    assert player.record.assisted


def test_undo_still_saves_a_game_with_no_move_left(launch):
    player = play_out(launch(deals="any").deal("golf", 1341892099))
    while player.flow.turns.undo_stops:
        player.flow.turns.undo()
    while player.session.now.choices:
        player.play(player.session.now.choices[0])
    assert [entry.result for entry in entries(player.files)] == ["won"]


def test_old_rows_are_corrected_from_their_saves_and_keep_their_places(launch, home_folder):
    shutil.copytree(RELEASED, home_folder, ignore=shutil.ignore_patterns("waiting", "saves"))
    player = launch()
    before = entries(player.files)
    player.flow.open(player.games["golf"])
    player.settle()
    player.flow.open(player.games["klondike"])
    player.settle()
    stuck = {1341892099, 5}
    assert [entry.result for entry in before if entry.deal in stuck] == ["abandoned"] * 2
    assert entries(player.files) == [e._replace(result="lost") if e.deal in stuck else e for e in before]
    assert player.files.history.unchecked(BUNDLED["golf"], 9) == {}


def test_a_game_won_by_hand_after_show_me_is_an_assisted_win(player):
    player.flow.open_text(case("show-me-two-moves.qtcards"))
    while not player.record.result:
        player.flow.coach.hint()
        player.think()
        player.play(player.emitted(Hinted)[-1].offer.move)
    assert [(entry.result, entry.assisted) for entry in entries(player.files)] == [("won", True)]


def test_finish_goes_round_a_redeal_that_would_cost_points(player):
    player.flow.open_text(case("finish-costs-points.qtcards"))
    player.think()
    assert player.record.score == 440
    player.flow.coach.finisher.finish()
    assert (player.record.result, player.record.score) == ("won", 495)


@pytest.mark.parametrize("limit", [("MOST_MOVES", 3), ("SAVE_LIMIT", None)])
def test_a_move_that_no_save_could_hold_is_refused(launch, monkeypatch, limit):
    player = launch(clean_up=False).deal("klondike", 1).play("s1 s1 s1")
    monkeypatch.setattr(records, limit[0], limit[1] or len(json.dumps(player.record.document())) + 1030)
    with pytest.raises(InputError, match="too long for another move"):
        player.play("s1")
    player.flow.close()
    (later := launch()).flow.resume_last()
    assert (later.moves, later.told("warning")) == (["s1"] * 3, [])


def fill_the_disk(patch, *, history_too):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(files, "write_atomically", full)
    if history_too:
        patch.setattr("sqlite3.connect", full)


@pytest.mark.parametrize("history_too", [False, True])
def test_a_game_replaced_on_a_full_disk_does_not_come_back(launch, monkeypatch, history_too):
    player = launch(deals="any").deal("klondike", 1).play("s1")
    with monkeypatch.context() as patch:
        fill_the_disk(patch, history_too=history_too)
        new_game(player)
        if not history_too:
            player.flow.close()
    player.flow.close()
    later = launch(deals="any")
    later.flow.open(later.games["klondike"])
    assert (later.record.begun, [entry.deal for entry in entries(later.files)]) == (False, [1])


def test_but_it_is_not_lost_if_the_disk_stays_full(launch, monkeypatch):
    player = launch(deals="any").deal("klondike", 1).play("s1")
    with monkeypatch.context() as patch:
        fill_the_disk(patch, history_too=True)
        new_game(player)
        player.flow.close()
    saved = [json.loads(path.read_text())["deal"] for path in player.files.folders.saves.glob("*.json")]
    assert saved == [1]
