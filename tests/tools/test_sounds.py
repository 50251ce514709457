import wave

import numpy as np
import pytest

from tools.sounds.__main__ import OUTPUT, main
from tools.sounds.mastering import FULL_SCALE, decibels, loudness, peak
from tools.sounds.recipes import RECIPES
from tools.sounds.synthesis import RATE, clock, samples

each_sound = pytest.mark.parametrize("name", RECIPES)


def read(name, folder=OUTPUT):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(float)


def pitch(sound, start):
    stretch = sound[samples(start) : samples(start + 0.1)]
    # One second of padding makes each bin one hertz.
    return np.abs(np.fft.rfft(stretch * np.hanning(len(stretch)), RATE)).argmax()


def test_the_folder_holds_one_file_for_each_recipe_and_stays_small():
    files = list(OUTPUT.glob("*.wav"))
    assert {file.stem for file in files} == set(RECIPES)
    assert sum(file.stat().st_size for file in files) < 700_000


def test_the_shipped_files_are_what_the_tool_makes(tmp_path):
    main(["--out", str(tmp_path)])
    for name in RECIPES:
        # Sines and FFTs round differently from one processor to the next.
        np.testing.assert_allclose(read(name, tmp_path), read(name), rtol=0, atol=2, err_msg=name)


def test_one_sound_can_be_made_alone(tmp_path):
    main(["tick", "--out", str(tmp_path / "new")])
    assert [file.name for file in (tmp_path / "new").iterdir()] == ["tick.wav"]
    np.testing.assert_allclose(read("tick", tmp_path / "new"), read("tick"), rtol=0, atol=2)


@pytest.mark.parametrize(("name", "message"), [("kazoo", "no such sound: kazoo"), ("tick", "cannot write to")])
def test_bad_arguments_are_explained(name, message, tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        main([name, "--out", str(tmp_path / "file")])
    assert message in capsys.readouterr().err


@each_sound
def test_a_sound_is_short(name):
    seconds = len(read(name)) / RATE
    expected = {"dice": 0.6, "die": 0.35, "crumble": 1, "crown": 1.5, "pencil": 0.08, "bell": 1.4}
    assert seconds == pytest.approx(expected[name], rel=0.1) if name in expected else seconds < 1


@each_sound
def test_a_sound_reaches_its_loudness_and_leaves_headroom(name):
    sound = read(name) / FULL_SCALE
    assert decibels(peak(sound)) <= -3
    assert loudness(sound) == pytest.approx(RECIPES[name].loudness, abs=0.5)


@each_sound
def test_a_sound_has_no_offset_and_no_click_at_its_ends(name):
    sound = read(name)
    assert abs(sound.mean()) < 0.5
    assert sound[0] == sound[-1] == 0
    assert peak(sound[: samples(0.0005)]) < peak(sound) / 100
    assert peak(sound[-samples(0.003) :]) < peak(sound) / 1000


def test_frequent_sounds_are_quieter_than_rare_ones():
    levels = [loudness(read(name) / FULL_SCALE) for name in ("pencil", "lift", "tick", "tile", "dice", "crown")]
    assert levels == sorted(levels)


def test_loudness_is_a_weighted():
    def level(frequency):
        return loudness(np.sin(2 * np.pi * frequency * clock(0.5)) * np.hanning(samples(0.5)))

    assert level(100) - level(1000) == pytest.approx(-19.1, abs=0.2)


def test_a_power_is_three_rising_notes():
    heard = [pitch(read("power"), start) for start in (0.01, 0.13, 0.25)]
    assert heard == pytest.approx([523, 659, 784], rel=0.01)


def test_the_summit_fanfare_climbs_to_a_high_c():
    heard = [pitch(read("summit"), start) for start in (0, 0.1, 0.2, 0.4)]
    assert heard == pytest.approx([392, 523, 659, 1047], rel=0.02)


def test_an_echo_repeats_one_note_ever_more_softly():
    sound = read("echo")
    starts = (0, 0.075, 0.15)
    assert [pitch(sound, start) for start in starts] == pytest.approx([880] * 3, rel=0.01)
    first, second, third = (peak(sound[samples(start) : samples(start + 0.07)]) for start in starts)
    assert first > second > third


def test_the_giants_are_equally_loud():
    levels = [loudness(read(name) / FULL_SCALE) for name in RECIPES if name.startswith("giant-")]
    assert levels == pytest.approx([levels[0]] * 5, abs=0.5)
