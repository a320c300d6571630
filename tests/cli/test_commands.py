"""The commands that open no window."""

import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from qtcards.engine.dailies import known_deal
from support.cases import FOLDER, case
from support.dropins import process, python, source, write
from support.toys import BUNDLED, play, start
from support.whist import REQUEST

SAMPLES = Path(__file__).parents[1] / "samples/version-1"
PATIENCE = "hearts-and-spades"
NOISY = """def solve(self, state): print("noise"); return Solution("winnable", ("AH>f1", "2H>f1"))
    def bot(self, request, options, seed): print("noise"); return [options["level"], seed]"""
LEVELS = ', options=(Option("level", "Level", 1, {1: "Weak", 2: "Strong"}, level=True),)'


def lines(run):
    assert run.code == 0, run
    return [json.loads(line) for line in run.out.splitlines()]


def test_list(qtcards, home_folder):
    write(home_folder / "plugins", {"mine.py": source(name="<b>\x1b[2J", top="print(1)"), "bad.py": "1/0"})
    run = qtcards("list", "--json")
    [games] = lines(run)
    assert games[0] == {"id": PATIENCE, "name": "Hearts & Spades", "source": "bundled"}
    assert games[-1] == {"id": "mine", "name": "<b>\x1b[2J", "source": "drop-in"}
    assert "“bad” failed: ZeroDivisionError" in run.err
    assert "\x1b" not in qtcards("list").out


@pytest.mark.parametrize("arguments", [("--safe-mode", "list"), ("list", "--safe-mode")])
def test_safe_mode_runs_no_drop_in(qtcards, home_folder, arguments):
    write(home_folder / "plugins/bad.py", "1/0")
    run = qtcards(*arguments)
    assert (run.code, run.err, len(run.out.splitlines())) == (0, "", len(BUNDLED))


def test_deal_prints_a_board_or_else_the_piles_as_the_player_sees_them(qtcards):
    assert qtcards("deal", PATIENCE, 1).out == start(BUNDLED[PATIENCE]).board()
    assert "column 3: ?? ?? 9S\n" in qtcards("deal", "klondike", 1).out


def test_solve_gives_lines_that_run_to_the_last_card(qtcards):
    answers = lines(qtcards("solve", PATIENCE, "--deal", "1-40", "--json"))
    assert [answer["deal"] for answer in answers] == list(range(1, 41))
    assert {answer["verdict"] for answer in answers} == {"winnable", "lost"}
    assert play(start(BUNDLED[PATIENCE]), " ".join(answers[0]["moves"])).record.result == "won"
    assert qtcards("solve", PATIENCE, "--deal", 1).out.startswith("deal 1: winnable ")


def test_solve_reads_a_file_or_standard_input(qtcards, tmp_path):
    board = qtcards("deal", PATIENCE, 1).out.encode("utf-16")
    (tmp_path / "board.txt").write_bytes(board)
    [answer] = lines(qtcards("solve", PATIENCE, "--deal", 1, "--json"))
    for arguments in (("board.txt", "--json"), ("--json", "board.txt"), ("--json", "-")):
        assert lines(qtcards("solve", PATIENCE, *arguments, stdin=board)) == [answer | {"deal": None}]


def test_several_jobs_give_the_same_lines_in_order(qtcards):
    command = ("solve", PATIENCE, "--deal", "1-60", "--json")
    assert lines(process(*command, "--jobs", 2)) == lines(qtcards(*command))


def test_a_solver_that_dies_is_reported(home_folder):
    write(home_folder / "plugins/mine.py", source(body="def solve(self, s): import os; os._exit(1)"))
    assert "ended the thinking process" in process("solve", "mine", "--deal", 1, "--jobs", 2).complaint


def test_a_terminal_gets_a_progress_bar(qtcards, monkeypatch):
    assert qtcards("solve", PATIENCE, "--deal", "1-3").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "] 1/3" in qtcards("solve", PATIENCE, "--deal", "1-3").err


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("kill", [False, True], ids=["reader leaves", "killed"])
def test_a_long_solve_ends_quietly_with_all_its_processes(jobs, kill):
    command = [sys.executable, "-m", "qtcards", "solve", PATIENCE, "--deal", "1-2000000000", "--jobs", jobs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as solver:
        assert solver.stdout.readline().startswith(b"deal 1:")
        solver.kill() if kill else solver.stdout.close()
        # Standard error ends only when the last process that shares it has.
        assert b"Traceback" not in solver.stderr.read()
    assert kill or solver.returncode == 0


def test_bot_answers_each_line_until_one_is_bad(qtcards):
    request = json.dumps(REQUEST).encode()
    assert lines(qtcards("bot", "micro-whist", stdin=request + b"\r\n\n" + request)) == ["TH", "TH"]
    run = qtcards("bot", "micro-whist", stdin=request + b"\n{}")
    assert run.out == '"TH"\n'
    assert "line 2: " in run.complaint


def test_a_drop_in_solves_and_answers_cleanly_at_its_strongest_level(qtcards, home_folder):
    write(home_folder / "plugins/mine.py", source(body=NOISY, info=LEVELS))
    assert lines(qtcards("solve", "mine", "--deal", 1, "--json"))[0]["moves"] == ["AH>f1", "2H>f1"]
    assert lines(process("bot", "mine", stdin="{}")) == [[2, 0]]
    assert lines(process("bot", "mine", "--level", 1, "--seed", 5, stdin="{}")) == [[1, 5]]


def test_deal_prints_what_it_always_did_unless_a_board_is_asked_for(qtcards):
    assert qtcards("deal", "freecell", 617).out.startswith("cell 1:\n")
    assert qtcards("deal", "freecell", 617, "--board").out == case("freecell-board.txt")


def test_every_patience_is_solved_with_its_options(qtcards):
    board = case("freecell-board.txt").encode()
    [answer] = lines(qtcards("solve", "freecell", "-", "--json", stdin=board))
    assert play(start(BUNDLED["freecell"], 617), " ".join(answer["moves"])).record.result == "won"
    [answer] = lines(qtcards("solve", "klondike", "--deal", 2, "--option", "draw=3", "--json"))
    assert play(start(BUNDLED["klondike"], 2, draw=3), " ".join(answer["moves"])).record.result == "won"
    assert qtcards("solve", "freecell", "--deal", 11982).out == "deal 11982: lost\n"
    assert "a game of FreeCell" in qtcards("solve", PATIENCE, "-", stdin=board).complaint


def test_an_option_reaches_the_bot(qtcards, home_folder):
    write(home_folder / "plugins/mine.py", source(body=NOISY, info=LEVELS))
    assert lines(qtcards("bot", "mine", "--option", "level=1", stdin=b"{}")) == [[1, 0]]


def test_replay_reports_a_dead_game_as_no_moves(qtcards):
    assert lines(qtcards("replay", FOLDER / "klondike-dead-draw3.code", "--json"))[0]["result"] == "no moves"


def test_a_plugin_keeps_an_id_that_a_bundled_game_has_too(qtcards, tmp_path):
    run = qtcards("plugins", "add", write(tmp_path / "golf.py", source("golf")))
    assert (run.out, "golf-bundled" in run.err) == ("Added golf, with golf.\n", True)
    [games] = lines(process("list", "--json"))
    assert [(game["id"], game["source"]) for game in games if "golf" in game["id"]] == [
        ("golf-bundled", "bundled"),
        ("golf", "drop-in"),
    ]
    for id, last_move in (("golf", "2H>f1"), ("golf-bundled", ">d1")):
        answers = lines(process("solve", id, "--deal", "1-4", "--json", "--jobs", 2))
        assert any(answer["moves"][-1].endswith(last_move) for answer in answers if answer["moves"])


def test_stats(qtcards, home_folder):
    assert qtcards("stats").out == "No game has been counted yet.\n"
    shutil.copytree(SAMPLES / "home", home_folder, dirs_exist_ok=True)
    win, given_up = lines(qtcards("stats", "--json"))
    assert list(win) == ["game", "level", "result", "assisted", "seconds", "moves", "deal", "score"]
    assert (win["game"], win["level"], win["seconds"], win["score"]) == (PATIENCE, "Winnable deal", 200, None)
    assert lines(qtcards("stats", "klondike", "--json")) == [given_up]
    assert (
        qtcards("stats", PATIENCE).out == "Hearts & Spades, Winnable deal: won 1 of 1, streak 1, longest 1\n"
    )
    assert "no game 'chess'" in qtcards("stats", "chess").complaint


def test_text_for_another_game_names_that_game(qtcards):
    assert "a game of Spider" in qtcards("solve", PATIENCE, SAMPLES / "spider.code").complaint


def test_replay(qtcards):
    assert qtcards("replay", SAMPLES / "spider.json").out == "spider, deal 3, 11 moves, in progress\n"
    assert lines(qtcards("replay", SAMPLES / "board.code", "--json")) == [
        {"game": PATIENCE, "deal": None, "moves": 4, "result": "in progress"}
    ]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("shuffle", "invalid choice"),
        ("list extra", "unrecognized"),
        ("deal", "required"),
        ("deal chess 1", "no game 'chess'"),
        ("deal spider 0", "from 1 to 2147483647"),
        ("deal spider 2147483648", "from 1 to 2147483647"),
        ("deal spider one", "whole number"),
        ("deal broken 1", "“broken” failed: SyntaxError"),
        ("deal mine 1", "“mine” failed: a board must be str"),
        ("play chess", "no game 'chess'"),
        ("open nothing.json", "nothing.json: It cannot be read"),
        ("solve oh-hell --deal 1", "no solver"),
        ("deal klondike 1 --option drew=3", "its options are: draw, passes"),
        ("solve klondike --deal 1 --option draw=2", "its values are: 1, 3"),
        ("play freecell --option bakers", "its values are: true, false"),
        ("bot micro-whist --option swapped=true", "no option 'swapped'"),
        ("screenshot spider --deal 1 --option suits=3 -o a.png", "its values are: 1, 2, 4"),
        ("deal klondike 1 --board", "no board text"),
        (f"solve {PATIENCE}", "either"),
        (f"solve {PATIENCE} cut.json --deal 1", "either"),
        (f"solve {PATIENCE} --deal 5-3", "backwards"),
        (f"solve {PATIENCE} --deal 5-", "whole number"),
        (f"solve {PATIENCE} --deal 1 --jobs 0", "from 1 to 60"),
        (f"solve {PATIENCE} .", "not a regular file"),
        (f"solve {PATIENCE} board.txt", "board.txt: Line 2"),
        (f"solve {PATIENCE} -", "standard input: It is larger than the limit of 64 KiB"),
        ("bot spider", "no bot"),
        ("bot micro-whist --level best", "its levels are"),
        ("bot micro-whist", "line 1: It is larger than the limit of 64 KiB"),
        ("replay cut.json", "cut.json: It is damaged or cut short"),
        ("replay cheat.json", "Move 1, AH>c1, breaks the rules"),
        ("screenshot spider --deal 1 --size 5x5 -o a.png", "from 100 to 8000"),
        ("new-plugin ../up", "cannot be a game's id"),
        ("new-plugin spider", "already taken"),
        ("new-plugin resources", "already taken"),
        ("new-plugin home", "already exists"),
        ("check chess", "no game 'chess'"),
        ("plugins", "required"),
        ("plugins add nothing.py", "no such file"),
        ("plugins add .", "A plugin is"),
        ("plugins add bad.py", "“bad” failed: it called sys.exit"),
        ("plugins remove chess", "no plugin 'chess'"),
        ("plugins remove spider", "part of qtcards"),
        ("--safe-mode plugins add bad.py", "safe mode"),
    ],
)
def test_bad_input_gets_exit_2_and_one_line(qtcards, tmp_path, command, cause):
    save = json.loads((SAMPLES / "spider.json").read_bytes())
    files = {
        "cut.json": json.dumps(save)[:99],
        "cheat.json": json.dumps(save | {"moves": [["AH>c1", "player"]], "at": 1}),
        "board.txt": ": AH\n: AH",
        "bad.py": "raise SystemExit",
        "home/plugins/broken.py": "def (:",
        "home/plugins/mine.py": source(body="def write_board(self, state): return 1"),
    }
    write(tmp_path, files)
    run = qtcards(*command.split(), stdin=b"x" * 70_000)
    assert cause in run.complaint
    assert run.out == ""


def test_plugins_are_added_listed_and_removed(qtcards, tmp_path, home_folder):
    assert qtcards("plugins", "path").out == f"{home_folder / 'plugins'}\n"
    write(tmp_path / "extra.py", source(top="__version__ = '0.3'"))
    for name in ("extra", "extra.py", "mine"):
        assert process("plugins", "add", "extra.py", cwd=tmp_path).out == "Added extra, with mine.\n"
        assert process("plugins", "list").out.split()[-4:] == ["extra", "drop-in", "0.3", "mine"]
        assert qtcards("plugins", "remove", name).code == 0
        assert "mine" not in qtcards("list").out


SEARCH = "       It gets the compiled search for columns, foundations and cells.\n"


def test_check_exits_1_on_a_failure(qtcards, tmp_path):
    faulty = source(body="def play(self, state, move): return {}[move]")
    write(tmp_path, {"good.py": source(), "faulty.py": faulty, "broken.py": "def (:"})
    assert qtcards("check", "good.py") == (0, f"ok     mine\n       endings reached: won\n{SEARCH}", "")
    for name, cause in (("faulty.py", "KeyError"), ("broken.py", "SyntaxError")):
        run = qtcards("check", name)
        assert (run.code, run.out.split()[0], cause in run.out) == (1, "FAILED", True)


def test_check_reads_the_given_source_and_not_an_installed_copy(qtcards, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(write(tmp_path / "site", {"mine_game.py": source("old")}))
    write(tmp_path / "project", {"mine_game.py": source("new")})
    assert qtcards("check", "project", "--moves", 9).out == f"ok     new\n{SEARCH}"


def test_the_text_commands_load_no_qt():
    commands = [
        ["list"],
        ["deal", PATIENCE, "1"],
        ["solve", PATIENCE, "--deal", "1"],
        ["bot", "micro-whist"],
        ["replay", str(SAMPLES / "oh-hell.json")],
    ]
    script = f"import sys, qtcards.cli as c; print([c.main(a) for a in {commands}], 'PySide6' in sys.modules)"
    assert python("-c", script, stdin=json.dumps(REQUEST)).out.endswith("[0, 0, 0, 0, 0] False\n")


def test_an_interrupted_command_exits_130(qtcards, home_folder):
    write(home_folder / "plugins/mine.py", source(body="def solve(self, state): raise KeyboardInterrupt"))
    assert qtcards("solve", "mine", "--deal", 1) == (130, "", "")


@pytest.mark.parametrize(("moves", "result"), [("AH>f1 2H>f1", "won"), ("AH>w1", "no moves")])
def test_replay_tells_how_a_game_ended(qtcards, tmp_path, moves, result):
    rule = "def refusal(self, s, *move): return 'no' if s.piles['w1'] else super().refusal(s, *move)"
    save = json.loads((SAMPLES / "spider.json").read_bytes()) | {"game": "mine", "options": {}}
    steps = [[move, "player"] for move in moves.split()]
    save |= {"moves": steps, "at": len(steps)}
    write(tmp_path, {"home/plugins/mine.py": source(body=rule), "save.json": json.dumps(save)})
    assert lines(qtcards("replay", "save.json", "--json"))[0]["result"] == result


def test_daily_prints_the_deal_that_the_window_opens(qtcards):
    done = qtcards("daily", "hearts-and-spades", "--date", "2027-01-01", "--json")
    assert json.loads(done.out) == {"game": "hearts-and-spades", "date": "2027-01-01", "deal": 523902365}
    assert qtcards("daily", "golf").out == f"{known_deal(BUNDLED['golf'], date.today())}\n"


@pytest.mark.parametrize("day", ["2027-02-30", "1.1.2027", "today"])
def test_daily_names_a_wrong_date(qtcards, day):
    done = qtcards("daily", "golf", "--date", day)
    assert (done.code, "YYYY-MM-DD" in done.err, day in done.err) == (2, True, True)


def test_stats_corrects_old_games_that_had_no_move_left(qtcards, home_folder):
    shutil.copytree(Path(__file__).parents[1] / "samples/release-1.1/home", home_folder)
    rows = map(json.loads, qtcards("stats", "golf", "--json").out.splitlines())
    assert [(row["result"], row["score"]) for row in rows] == [("lost", 35), ("abandoned", 35)]
    assert "mean score 35.0, best score 35" in qtcards("stats", "golf").out
