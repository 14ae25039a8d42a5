"""Why a command is refused, in words. A screen has its own, in its language, under the same codes."""

from fracas.games.dungeon.rules.lineup import VERBS, Lineup
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, unknown

REASONS = {
    "wrong_way": "there is no going back; move right or down",
    "wall": "there is a wall that way",
    "unresolved": "this room must be resolved first",
    "wrong_time": "this is not the time for it",
    "found_first": "a consumable has been found; swap or pass first",
    "no_die": "there is no such die on the table",
    "no_crit": "that die is not showing a crit",
    "no_feat_left": "that die has had its feat this round",
    "cant_pay": "you can't pay for it",
    "last_hp": "the last HP can't be spent",
    "cooldown": "the skill is on cooldown until a rest or the next area",
    "boss": "a boss can't be evaded",
    "too_late": "it is too late for that in this room",
    "no_effect": "it would change nothing",
    "bag_full": "the bag is full; use or drop something first",
    "duplicate": "you can't hold two of the same consumable",
    "not_held": "you don't have that",
    "edge": "the event die has no face that way",
    "closed": "it is not on offer here",
    "no_peeks": "you have no rooms left to turn over",
    "not_hidden": "that room is already revealed",
}


def refusal(command: Command, reason: str) -> IllegalCommand:
    return IllegalCommand(f'"{command}" is refused: {REASONS[reason]}')


def nonsense(lineup: Lineup, command: Command) -> IllegalCommand:
    if command.verb not in VERBS:
        return IllegalCommand(unknown("verb", command.verb, VERBS))
    alike = [str(known) for known in lineup.moves if known.verb == command.verb]
    return IllegalCommand(unknown("command", command, alike))
