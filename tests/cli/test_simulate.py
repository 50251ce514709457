import json

import pytest

from game.cli import main
from game.storage.paths import assets
from tests.support.examples import EXAMPLES


def test_the_json_has_the_promised_keys_and_adds_up(run):
    status, out, err = run("simulate", "--bots", "normal,random,random", "--games", 15, "--jobs", 1, "--json")

    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert list(figures) == ["games", "moves", "wins_by_bot", "wins_by_seat", "golems", "endings", "median_rounds"]
    assert (figures["wins_by_bot"], figures["wins_by_seat"]) == ([15, 0, 0], [5, 5, 5])
    assert list(figures["golems"].values()) == [{"games": 9, "wins": 3}] * 5
    assert list(figures["endings"]) == ["knockout", "full_mat", "landslide"]
    assert sum(figures["endings"].values()) == figures["games"] == 15


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(run):
    def result(seed, jobs):
        words = ("--bots", "hard,easy", "--games", 6, "--components", EXAMPLES / "components.toml", "--json")
        return run("simulate", *words, "--seed", seed, "--jobs", jobs)

    assert result(1, 1) == result(1, 3) != result(2, 1)


def test_the_report_gives_intervals(run):
    out = run("simulate", "--bots", "easy,random", "--games", 10, "--jobs", 1, "--head-start")[1]

    assert "easy 10/10 100.0% (72.2–100.0)" in " ".join(out.split())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--bots", "easy"], "2 to 4 levels, not 1"),
        (["--bots", "easy,wizard"], "unknown level 'wizard'"),
        (["--bots", "easy,easy", "--games", "0"], "'0' is not a whole number"),
        (["--bots", "easy,easy", "--jobs", "many"], "'many' is not a whole number"),
    ],
)
def test_bad_usage_is_named(run, words, said):
    status, _, err = run("simulate", *words)

    assert (status, said in err) == (2, True)


def test_a_set_that_cannot_be_used_is_named(run, tmp_path):
    text = (EXAMPLES / "components.toml").read_text(encoding="utf-8")
    (two := tmp_path / "two.toml").write_text(text[: text.index("[golems.petrox]")] + text[text.index("[tiles]") :])

    for path, cause in ((two, "it has 2 golems"), (assets() / "gruble" / "en.toml", "this is a Gruble set")):
        status, _, err = run("simulate", "--bots", "easy,easy,easy", "--components", path)
        assert (status, f"{path}: {cause}" in err) == (1, True)


@pytest.mark.parametrize("bots", ["easy", "easy,easy"])
def test_one_to_four_bots_fight_a_giant_together(capsys, bots):
    assert main(["simulate", "--bots", bots, "--giant", "old-crag", "--games", "3", "--jobs", "1", "--json"]) == 0

    figures = json.loads(capsys.readouterr().out)
    assert figures["endings"]["toppled"] + figures["endings"]["crumbled"] == 3
    assert set(figures["wins_by_seat"]) == {figures["endings"]["toppled"]}


@pytest.mark.parametrize(
    ("flags", "words"), [(["--giant", "troll"], "old-crag"), (["--giant", "old-crag", "--head-start"], "house rules")]
)
def test_an_unknown_giant_or_a_house_rule_against_one_is_bad_usage(capsys, flags, words):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "--bots", "easy", *flags])

    assert words in capsys.readouterr().err
