import json

import pytest

from game.storage.gruble import WriterChair
from game.storage.grumblestone import GolemChair
from game.storage.settings import Settings, SettingsFile
from tests.support.disk import block, failing_in_mid_write, files_in


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content).encode()


def settings_from(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(as_bytes(content))
    return SettingsFile(home)


def chairs(*golems):
    return {"grumblestone": {"chairs": [{"golem": golem} for golem in golems]}}


def test_a_first_start_has_the_defaults_of_the_rules(home):
    settings = SettingsFile(home)

    assert settings.trouble is None
    assert (settings.values.grumblestone.landslide, settings.values.gruble.seconds) == (False, 300)


def test_the_last_table_is_remembered(tmp_path):
    home = tmp_path / "Åse Ødegård"
    settings = SettingsFile(home)
    settings.values.fast_play = True
    settings.values.grumblestone.chairs.append(GolemChair("petrox", "Åse"))
    settings.values.gruble.chairs[0] = WriterChair("Øy", "paper", 60)
    settings.values.gruble.seconds = None
    settings.values.gruble.left_out.append("river")

    settings.save()

    assert SettingsFile(home).values == settings.values != Settings()


def test_settings_carry_a_version(home):
    SettingsFile(home).save()

    assert json.loads((home / "settings.json").read_bytes())["format"] == 1


def test_keys_that_are_missing_get_their_defaults_and_added_ones_do_no_harm(home):
    settings = settings_from(home, {"format": 1, "fast_play": True, "weather": 3})

    assert (settings.trouble, settings.values) == (None, Settings(fast_play=True))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_may_have_been_through_notepad(home, encoding):
    text = '{"gruble": {"chairs": [{"name": "Åse"}, {}]}}\r\n'

    assert settings_from(home, text.encode(encoding)).values.gruble.chairs[0].name == "Åse"


def test_a_keyword_may_be_typed_in_any_case_and_a_name_keeps_its_own(home):
    chair = {"name": " Åse", "way": "Paper ", "bot": "EASY"}

    settings = settings_from(home, {"language": " NB", "gruble": {"chairs": [chair, {}]}, **chairs("Amber", "PETROX")})

    assert settings.values.language == "nb"
    assert settings.values.gruble.chairs[0] == WriterChair(" Åse", "paper", bot="easy")
    assert [chair.golem for chair in settings.values.grumblestone.chairs] == ["amber", "petrox"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"fast_play": tr', "not valid JSON"),
        ([], "a table of keys"),
        ({"format": "one"}, "format"),
        ({"fast_play": "yes"}, "fast_play"),
        ({"gruble": {"language": "sv"}}, "gruble.language"),
        ({"gruble": {"seconds": -5}}, "gruble.seconds"),
        ({"gruble": {"chairs": [{}] * 9}}, "gruble.chairs"),
        (chairs("amber"), "grumblestone.chairs"),
        (chairs("amber", "petrocks"), "grumblestone.chairs[1]: unknown golem 'petrocks'"),
        ({"grumblestone": {"giants": {"chairs": []}}}, "grumblestone.giants.chairs"),
        ({"grumblestone": {"giants": chairs("imp")["grumblestone"]}}, "grumblestone.giants.chairs[0]: unknown golem"),
        (chairs("amber", "amber"), "grumblestone.chairs[1]: two players cannot share"),
    ],
)
def test_damaged_settings_give_the_defaults_and_are_kept_aside_with_the_cause_named(home, content, cause):
    settings = settings_from(home, content)
    settings.save()

    assert settings.values == Settings()
    assert cause in str(settings.trouble)
    assert settings.trouble.path.read_bytes() == as_bytes(content)
    assert SettingsFile(home).trouble is None


def test_settings_from_a_newer_version_are_neither_read_nor_written_over(home):
    newer = {"format": 2, "fast_play": "sometimes"}
    settings = settings_from(home, newer)

    settings.save()

    assert (settings.values, "newer version" in str(settings.trouble)) == (Settings(), True)
    assert [json.loads(path.read_bytes()) for path in files_in(home)] == [newer]


def test_a_failure_in_mid_write_keeps_the_last_good_settings(home):
    settings = settings_from(home, {"fast_play": True})
    settings.values.fast_play = False

    with failing_in_mid_write(), pytest.raises(OSError, match="No space"):
        settings.save()

    assert SettingsFile(home).values.fast_play


def test_an_unwritable_home_gives_the_defaults_and_says_so_on_saving(home):
    block(home)
    settings = SettingsFile(home)

    assert settings.values == Settings()
    with pytest.raises((NotADirectoryError, FileExistsError)):
        settings.save()


def test_two_copies_each_write_only_what_was_changed_in_them(home):
    one, other = SettingsFile(home), SettingsFile(home)
    other.values.text_size, other.values.muted, other.values.gruble.seconds = 150, True, 60
    other.save()

    one.values.fast_play, one.values.gruble.classroom = True, True
    one.save()
    one.values.volume = 20
    one.save()

    both = SettingsFile(home).values
    assert (both.text_size, both.muted, both.fast_play, both.volume) == (150, True, True, 20)
    assert (both.gruble.seconds, both.gruble.classroom) == (60, True)


def test_settings_that_would_be_called_damaged_are_not_written(home):
    settings = settings_from(home, {"fast_play": True})
    settings.values.gruble.left_out = ["x" * 1001]

    with pytest.raises(OSError, match="longer than 1,000 characters"):
        settings.save()

    assert SettingsFile(home).values == Settings(fast_play=True)
