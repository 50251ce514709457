"""Why Gruble's rules refuse a move, worded for programs."""

from enum import Enum


class GrubleRefusal(Enum):
    NO_SUCH_FACE = "die {die} has no face {face!r}"
    NOT_IN_ALPHABET = "{letter!r} is not a letter of the alphabet"
    LETTER_TAKEN = "{letter} is already on the sheet"
    USED_EARLIER = "{part!r} was on an earlier sheet of this match"
    NOT_IN_DECK = "card {card!r} is not in the deck"
    NO_CATEGORY = "a category cannot be blank"
    LONG_CATEGORY = "a category has at most {limit:,} characters"
    NO_SUCH_SEAT = "there is no seat {seat}"
    NO_SUCH_BOX = "this sheet has {size} rows and {size} columns"
    TOO_LONG = "an answer has at most {limit} characters, not {length}"
    FINISHED = "seat {seat} has finished writing"
    STILL_WRITING = "seat {seat} has not finished writing"
    JUDGING_BEGUN = "no seat can be reopened once a box has been judged"
    FACE_DOWN = "row {row}, column {column} has not been reached yet"
    BAD_GROUPS = "a group cannot be empty, and no seat can be named twice"
    BLANK_ANSWER = "seat {seat} left this box blank"
    NOT_ON_PAPER = "totals can be given only when every seat is on paper"
    BAD_TOTALS = "each of the {seats} seats needs a total from 0 to {most}"
    TALLIED = "the totals have been given, so no box is judged"
    ALL_JUDGED = "every box has been judged, so the totals are known"
