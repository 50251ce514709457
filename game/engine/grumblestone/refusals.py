"""Why GrumbleStone's rules refuse a move, worded for programs."""

from enum import Enum


class GolemRefusal(Enum):
    IMPOSSIBLE_DRAW = "the bag gives {count} of the tiles still in it, each once, not {drawn}"
    NO_FREEZE_DIE = "only Frostbite with his power rolls a freeze die"
    LAST_HEART = "it costs {price} of {hearts} hearts, and the last heart can never be paid"
    NO_WRAP = "a die cannot be nudged below 1 or above 6"
    BAD_ASSIGNMENT = "the dice {dice} cannot go on rows {rows} and columns {columns}"
    FROZEN = "row and column {number} are frozen"
    NOT_A_RIVAL = "seat {seat} is not a living rival"
    NO_GIANT = "there is no giant in this game"
    NOT_THE_GIANTS = "tile {tile!r} is not on the giant's mat"
    TOO_BIG_TO_SMASH = "the tile has {cells} cells, and the attack is {attack}"
    NOT_AN_ALLY = "seat {seat} is not an ally"
    NO_BOOST = "this golem has no boost"
    NOT_FOR_SALE = "tile {tile!r} is not on the upgrade board"
    TOO_DEAR = "it costs {price} grumbles, and the player has {grumbles}"
    SOLD_OUT = "there are no {kind} perpetuals left"
    OFF_THE_MAT = "the tile hangs off the mat"
    WRONG_SHAPE = "those cells are not the shape of tile {tile!r}, in its reading order"
    OVERLAP = "the tile overlaps another"
