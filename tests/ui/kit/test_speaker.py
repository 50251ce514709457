"""What reaches the sound device. SDL's disk driver stands in for one, in a process of its own."""

import os
import subprocess
import sys

import numpy as np
import pytest

from game.storage.paths import assets
from tools.sample_games import giant_fight
from tools.sounds.mastering import FULL_SCALE, peak
from tools.sounds.synthesis import mix

OPENING = """
import os, time, pygame
from game.ui.kit.speaker import Speaker
device, speaker = os.environ["SDL_DISKAUDIOFILE"], Speaker()
opening = speaker.open()
"""


def shipped(name):
    return np.fromfile(assets() / "sounds" / f"{name}.wav", np.int16, offset=44) / FULL_SCALE


def run(script, device, driver="disk"):
    environment = os.environ | {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIOFILE": str(device)}
    command = sys.executable, "-c", OPENING + script
    done = subprocess.run(command, env=environment, cwd=assets().parent, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.mark.parametrize(("volume", "share"), [(1, 1), (0.5, 0.25), (0.1, 0.008), (0, 0)])
def test_a_sound_reaches_the_device_at_the_volume(tmp_path, volume, share):
    script = f"""
opening.join()
speaker.volume = {volume}
speaker.play("lift")
enough = os.path.getsize(device) + 40_000
while os.path.getsize(device) < enough:
    time.sleep(0.01)
print(*(name for name, sound in speaker._sounds.items() if sound))"""

    loaded = run(script, tmp_path / "heard")

    assert set(loaded.split()) == {path.stem for path in (assets() / "sounds").iterdir()}
    heard = np.fromfile(tmp_path / "heard", np.int16) / FULL_SCALE
    assert peak(heard) == pytest.approx(share * peak(shipped("lift")), rel=0.1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_the_program_runs_on_for_as_long_as_a_slow_device_takes_to_open(tmp_path):
    """A pipe opens only when it gets a reader. Each try meets a new one, which a frozen main thread never reads."""
    os.mkfifo(tmp_path / "slow")
    script = """
while opening.is_alive():
    time.sleep(0.1)
    speaker.play("dice")
    os.link(device, device + ".old")
    os.mkfifo(device + ".new")
    os.replace(device + ".new", device)
    os.open(device + ".old", os.O_RDONLY | os.O_NONBLOCK)
    os.remove(device + ".old")
print(bool(speaker._sounds), flush=True)
os._exit(0)"""

    assert run(script, tmp_path / "slow") == "True"


def test_with_no_sound_device_nothing_fails(tmp_path):
    assert run("opening.join(); speaker.play('dice'); print(speaker._sounds)", tmp_path, "none-such") == "{}"


def test_the_sounds_that_overlap_in_a_fast_fight_do_not_clip(visitor, monkeypatch):
    played = []
    monkeypatch.setattr(visitor.stage.speaker, "play", lambda name: played.append((visitor.stage.now, name)))
    visitor.app.settings.fast_play = True
    fight = giant_fight("old-crag", None, ["amber", "frostbite", "petrox", "cyclonia"])
    visitor.open({**fight, "moves": [], "seats": [{**seat, "bot": "easy"} for seat in fight["seats"]]})

    for _frame in range(3600):
        visitor.stage.update(1 / 60)

    assert len(played) > 100
    assert peak(mix((when, shipped(name)) for when, name in played)) < 1
