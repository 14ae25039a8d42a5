"""The state of a match that is played on a scene."""

from fracas.combat.scene import Scene
from fracas.kernel.native import mypyc_attr
from fracas.kernel.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class SceneState(State):
    def scene(self) -> Scene:
        raise NotImplementedError

    def warnings(self) -> list[str]:
        return [halted.sentence() for halted in self.scene().halts]

    def __deepcopy__(self, memo: object) -> State:
        """A game's own `clone` knows which of its parts are rows, to be shared."""
        return self.clone()
