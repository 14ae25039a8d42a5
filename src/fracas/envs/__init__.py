"""Any game as a PettingZoo or a Gymnasium environment, for learning agents."""

from importlib.util import find_spec

from fracas.extras import install_command

if not all(map(find_spec, ("gymnasium", "numpy", "pettingzoo"))):
    raise ImportError(f"fracas.envs needs PettingZoo and Gymnasium; run: {install_command('envs')}")

from fracas.envs.agents import AgentsEnv, env
from fracas.envs.alone import SoloEnv, solo
from fracas.envs.parallel import ParallelAgentsEnv, parallel_env

__all__ = ["AgentsEnv", "ParallelAgentsEnv", "SoloEnv", "env", "parallel_env", "solo"]
