"""Ships, as the registry sees it."""

from fracas.games.ships.entries import ShipsCodex
from fracas.games.ships.events import ShipsEvent
from fracas.games.ships.views import Forecast, ShipsView
from fracas.kernel.game import Game


class Ships(Game):
    name = "ships"
    wire_types = {
        "ShipsView": ShipsView,
        "ShipsEvent": ShipsEvent,
        "Forecast": Forecast,
        "ShipsCodex": ShipsCodex,
    }
