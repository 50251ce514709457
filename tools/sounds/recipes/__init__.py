"""One recipe for each sound. The pitched ones are in C major, so any two can overlap."""

from tools.sounds.recipes import base, expansions
from tools.sounds.recipes.recipe import Recipe

RECIPES = {
    name.replace("_", "-"): found
    for module in (base, expansions)
    for name, found in vars(module).items()
    if isinstance(found, Recipe)
}
