"""Any game as a PettingZoo or a Gymnasium environment, for learning agents."""

from importlib.util import find_spec

if not all(map(find_spec, ("gymnasium", "numpy", "pettingzoo"))):
    raise ImportError('fracas.envs needs PettingZoo and Gymnasium; run: pip install "fracas[envs]"')

from fracas.envs.agents import AgentsEnv, env
from fracas.envs.alone import SoloEnv, solo

__all__ = ["AgentsEnv", "SoloEnv", "env", "solo"]
