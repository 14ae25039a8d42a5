"""The state of a match that is played on a scene."""

from fracas.combat.events import Ended
from fracas.combat.saving import save
from fracas.combat.scene import Scene
from fracas.kernel.errors import require
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.result import Result
from fracas.kernel.rng import Rng
from fracas.kernel.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class SceneState(State):
    """A subclass that is `stateful` needs no `save` or `clone`, nor a `redraw` if it hides only its luck."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def warnings(self) -> list[str]:
        return [halted.sentence() for halted in self.scene().halts]

    def hp_by_side(self, sides: int) -> list[int]:
        scene = self.scene()
        return [_total_hp(scene, side) for side in range(sides)]

    def end(self, result: Result) -> None:
        self.result = result
        if self.events is not None:
            self.events.append(Ended(result.winner, self.length))

    def concede(self, result: Result) -> None:
        self.end(result)

    def redraw(self, seat: int, rng: Rng) -> None:
        self.scene().rng = rng

    def save(self) -> object:
        return save(self)

    def restored(self) -> None:
        require(self.result is None or len(self.result.ranks) == self.side_count(), "the result")

    def __deepcopy__(self, memo: object) -> State:
        """A game's own `clone` knows which of its parts are rows, to be shared."""
        return self.clone()


def _total_hp(scene: Scene, side: i64) -> int:
    total = 0
    for unit in scene.roster(side):
        total += int(unit.hp)
    return total
