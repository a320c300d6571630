import sys

import pytest

from outside import kill


@pytest.mark.skipif(sys.platform != "linux", reason="It finds processes in /proc.")
def test_a_killed_app_loses_nothing_that_it_has_shown(home_folder):
    figures = kill.run(home_folder, kills=4, seed=1)
    assert figures["positions shown"]
