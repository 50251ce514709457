"""argparse's own words, which it looks up in gettext's default domain."""

import gettext

from game.language import DOMAIN, N_
from game.storage.paths import assets

WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("show program's version number and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)


def translate_argparse() -> None:
    gettext.bindtextdomain(DOMAIN, assets() / "locale")
    gettext.textdomain(DOMAIN)
