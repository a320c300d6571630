import pytest

from support.driver import Driver


@pytest.fixture
def launch(qtbot):
    """Starts the app, as often as a test likes, on the test's own home folder."""
    drivers = []

    def start(**settings):
        drivers.append(Driver(qtbot, **settings))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.dispose()


@pytest.fixture
def app(launch):
    """At the launcher, with animation off."""
    return launch()
