"""`consoled sounds`, into folders and onto real FAT images."""

import json
import os
import shutil
import sqlite3
import struct
import subprocess
import tracemalloc
import wave
from contextlib import closing, suppress
from hashlib import sha256
from io import BytesIO
from itertools import count, pairwise
from math import sin, tau
from pathlib import Path

import pytest

from consoled.appliance.sound_card import programme, render, volume
from consoled.appliance.sound_card.programme import Programme
from consoled.appliance.sound_card.volume import Volume
from consoled.cli import main
from consoled.engine import Cartridge, Game, Sound
from consoled.errors import UserError
from consoled.hal.speakers.dysv5w.tracks import (
    ALSO_RESERVED,
    BLOCKS,
    BUILT_IN,
    RESERVED,
    card_order,
    is_reserved,
    track_numbers,
)
from consoled.plugins.library import Library
from consoled.shell import sounds
from consoled.store import Store
from tests.support.arcade import installed_games
from tests.support.fuzzing import first_everyday

GOAL = BUILT_IN["soccer-pong/goal"]
BUILT_IN_GAMES = dict(installed_games())
LAST = len(card_order([]))
FIRST_RANGE = {key: number for key, number in BUILT_IN.items() if number <= RESERVED}


class Image(Volume):
    """A FAT image, worked with mtools as a kernel would work a mounted card."""

    def __init__(self, path, bits):
        super().__init__(path, is_card=True)
        environment = {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
        command = ["mkfs.vfat", "-C", "-F", str(bits), "-n", "SOUNDS", path, "40000"]
        subprocess.run(command, check=True, capture_output=True, env=environment)

    def tool(self, name, *arguments, data=None):
        return subprocess.run(
            [name, "-i", self.folder, *arguments], input=data, check=True, capture_output=True
        ).stdout

    def files(self):
        listing = subprocess.run(
            ["mdir", "-i", self.folder, "-/", "-a", "-b"], capture_output=True, text=True
        )
        return (line[3:] for line in listing.stdout.splitlines() if not line.endswith("/"))

    def read(self, name):
        return self.tool("mcopy", f"::{name}", "-")

    def open(self, name):
        return BytesIO(self.read(name))

    def room(self):
        return 30 * 2**20

    def write(self, name, source, in_place=False):
        if "/" in name:
            with suppress(subprocess.CalledProcessError):
                self.tool("mmd", "-D", "s", f"::{name.partition('/')[0]}")
        self.tool("mcopy", "-o", "-", f"::{name}", data=source.read())

    def delete(self, name):
        self.tool("mdel", f"::{name}")

    def tracks(self):
        """The sound files among the root directory's own entries, read from the image's bytes."""
        disk = self.folder.read_bytes()
        sector, per_cluster, reserved, fats, entries, _, _, fat_size = struct.unpack_from(
            "<HBHBHHBH", disk, 11
        )
        if entries:
            root = disk[(reserved + fats * fat_size) * sector :][: entries * 32]
        else:
            fat_size, _, cluster = struct.unpack_from("<III", disk, 36)
            root = b""
            while cluster < 0x0FFFFFF8:
                start = (reserved + fats * fat_size + (cluster - 2) * per_cluster) * sector
                root += disk[start : start + per_cluster * sector]
                (cluster,) = struct.unpack_from("<I", disk, reserved * sector + 4 * cluster)
        names = (root[at : at + 12] for at in range(0, len(root), 32))
        live = (name for name in names if name[0] != 0xE5 and name[11] != 0x0F and name[8:11] == b"WAV")
        return [f"{name[:8].decode().strip()}.WAV" for name in live]


def plugin(name, **pitches):
    made = [Sound(sound, f"{hertz}:300") for sound, hertz in pitches.items()]
    return {name: Cartridge(name, type("Plugin", (Game,), {"sounds": made}))}


def one_game():
    """Making every game's tunes takes long."""
    return {"soccer-pong": BUILT_IN_GAMES["soccer-pong"]}


def write(card, state=None, plugins=None, own=None, kind="wav", failures=None):
    library = Library(one_game() | (plugins or {}), failures or {})
    card = card if isinstance(card, Volume) else Volume(card, is_card=False)
    store = state and Store(state)
    try:
        return Programme(library, store).write(card, kind, own)
    finally:
        if store:
            store.close()


def pitch(data, seconds=0.06):
    """Of a WAV file's beginning, to the nearest 50 Hz; 0 for silence."""
    with wave.open(BytesIO(data)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert file.getframerate() in (22050, 44100)
        samples = memoryview(file.readframes(int(file.getframerate() * seconds))).cast("h")
    return round(sum(a <= 0 < b for a, b in pairwise(samples)) / seconds / 50) * 50


def pitches(folder, *numbers):
    return [pitch((folder / f"{number:05}.WAV").read_bytes()) for number in numbers]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def recording(path, hertz, *options):
    """A fifth of a second, at half of full height."""
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = f"aevalsrc=0.5*sin(2*PI*{hertz}*t):d=0.2:s=48000"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", tone, *options, path], check=True)


def converted(path):
    render.convert(path, path.with_name("converted.wav"))
    return path.with_name("converted.wav").read_bytes()


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    monkeypatch.setattr("consoled.cli.sounds.games_of", lambda _: Library(one_game(), {}))
    return tmp_path / "card"


def test_built_in_tracks_only_ever_grow():
    """Cards in use rely on these numbers. Append a new sound, and leave a retired one's line where it is."""
    assert (200, range(301, 451)) == (RESERVED, ALSO_RESERVED)
    assert sha256(" ".join(card_order([])[:70]).encode()).hexdigest()[:16] == "ca1c796a7d85dea5"
    assert len(set(BUILT_IN.values())) == sum(map(len, BLOCKS.values())), (
        "a block runs on, or has a name twice"
    )
    assert all(map(is_reserved, BUILT_IN.values())), "a block runs into the owners' numbers"
    assert Programme(Library(BUILT_IN_GAMES, {}), None).left_out == [], "append these to dysv5w/built_in/"


@pytest.fixture
def late_game(monkeypatch):
    """A built-in game whose two sounds are tracks 301 and 302."""
    numbers = FIRST_RANGE | {"late/a": 301, "late/b": 302}
    monkeypatch.setattr("consoled.hal.speakers.dysv5w.tracks.BUILT_IN", numbers)
    return plugin("late", a=1500, b=2500)


def stored_table(state, *keys):
    with closing(Store(state)) as store:
        for key in keys:
            store.add_track(key)
        return store.tracks


def test_owners_sounds_step_over_the_later_built_in_tracks(card, tmp_path, late_game):
    state = tmp_path / "state"
    stored_table(state, *(f"gone/{n}" for n in range(99)))
    write(card, state, late_game | plugin("toy", ping=1000, pong=2000))
    assert pitches(card, 300, 301, 302, 451) == [1000, 1500, 2500, 2000]
    assert track_numbers(stored_table(state))["toy/pong"] == 451


def test_a_first_release_table_that_reaches_a_built_in_track_keeps_it(card, tmp_path, late_game):
    state = tmp_path / "state"
    table = stored_table(state, *(f"gone/{n}" for n in range(100)), "toy/ping")
    assert "late/a" not in track_numbers(table)  # or the old card would play the toy's sound for it
    write(card, state, late_game | plugin("toy", ping=1000))
    assert pitches(card, 301, 302, 451) == [1000, 2500, 1500]
    cabinets = contents(card)
    write(card, plugins=late_game)
    assert contents(card) == cabinets


def test_an_owners_sound_keeps_its_number_when_a_built_in_one_takes_its_name(late_game):
    assert track_numbers(["late/b"])["late/b"] == 201


@pytest.mark.slow
@pytest.mark.parametrize("bits", [32, 16])
def test_a_fat_card_has_its_tracks_in_order_through_holes_and_additions(tmp_path, bits, monkeypatch):
    monkeypatch.setattr("consoled.hal.speakers.dysv5w.tracks.BUILT_IN", FIRST_RANGE)  # each file is a process
    image, state = Image(tmp_path / "card.img", bits), tmp_path / "state"
    for name in ("A.TXT", "a long name.txt", "NOTES.TXT", "B.TXT"):
        image.write(name, BytesIO(b"mine"))
    image.delete("A.TXT")
    image.delete("a long name.txt")
    write(image, state)
    image.delete("B.TXT")  # a hole before the tracks, which a new file falls into
    image.delete("00090.WAV")
    write(image, state, plugin("toy", ping=1000))
    assert image.tracks() == [f"{number:05}.WAV" for number in range(1, RESERVED + 2)]
    assert [pitch(image.read(image.tracks()[number - 1])) for number in (GOAL, 90, 201)] == [550, 0, 1000]
    assert image.read("NOTES.TXT") == b"mine"


@pytest.mark.parametrize("games", first_everyday(["one game", "all games"]))
def test_every_sound_is_as_long_as_its_notes_and_can_be_heard(tmp_path, capsys, monkeypatch, games):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    library = Library(BUILT_IN_GAMES if games == "all games" else one_game(), {})
    if games == "one game":
        monkeypatch.setattr("consoled.cli.sounds.games_of", lambda _: library)
    card = tmp_path / "card"
    assert main(["sounds", str(card)]) == 0
    assert "not a FAT card" in capsys.readouterr().out
    for key, sound in Programme(library, None).sounds.items():
        with wave.open(str(card / f"{BUILT_IN[key]:05}.WAV")) as file:
            assert 1000 * file.getnframes() / file.getframerate() == pytest.approx(
                sound.milliseconds, abs=3, rel=0.001
            )
            assert 4000 < max(memoryview(file.readframes(10**6)).cast("h")) <= 29000, key
    main(["sounds", str(card)])
    assert "Wrote 0 files" in capsys.readouterr().out
    main(["sounds", "--list"])
    assert f"{GOAL:4} soccer-pong/goal\n" in capsys.readouterr().out


def test_numbers_never_move_as_games_come_break_and_go(card, tmp_path):
    state, zebra, ant = tmp_path / "state", plugin("zebra", neigh=1000), plugin("ant", step=2000)
    write(card, state, zebra)
    write(card, state, ant | zebra)
    assert pitches(card, 201, 202) == [1000, 2000]
    write(card, state, ant, failures={"zebra": "SyntaxError"})
    assert pitches(card, 201, 202) == [1000, 2000]
    write(card, state, ant)
    assert pitches(card, 201, 202) == [0, 2000]
    write(tmp_path / "another", state, ant | zebra)
    assert pitches(tmp_path / "another", 201, 202) == [1000, 2000]


def test_a_laptops_card_is_right_on_any_cabinet(card, tmp_path, monkeypatch):
    write(card, tmp_path / "state", plugin("zebra", neigh=1000))
    cabinets = contents(card)
    write(tmp_path / "laptop", plugins=plugin("ant", step=2000))
    laptops = [path.read_bytes() for path in sorted((tmp_path / "laptop").glob("*.WAV"))]
    assert len(laptops) == LAST
    assert all(laptops[n - 1] == cabinets[card / f"{n:05}.WAV"] for n in BUILT_IN.values())
    write(card, plugins=plugin("ant", step=2000))
    assert contents(card) == cabinets


def test_an_older_release_leaves_a_newer_ones_sounds_on_the_card(card, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setitem(BUILT_IN, "toy/ping", 90)
        write(card, plugins=plugin("toy", ping=1000))
    write(card)
    assert pitches(card, 90) == [1000]


@pytest.mark.parametrize(
    "name", ["song.MP3", "._00001.WAV", ".Trashes/501/old.wav", "00201.WAV", "00001.WAV"]
)
def test_a_strangers_sound_file_is_named_and_nothing_is_touched(card, capsys, name):
    write(card)
    (card / name).parent.mkdir(parents=True, exist_ok=True)
    (card / name).write_bytes(b"precious")
    before = contents(card)
    assert main(["sounds", str(card)]) == 1
    assert name in capsys.readouterr().err
    assert contents(card) == before


class Pulled(Volume):
    """Fails at one of the steps that change it, half way through any file that is written in place."""

    def __init__(self, folder, steps):
        super().__init__(folder, is_card=False)
        self._steps = steps

    def write(self, name, source, in_place=False):
        if in_place:
            (self.folder / name).write_bytes(b"RIFF")
        self._step()
        super().write(name, source, in_place)

    def delete(self, name):
        self._step()
        super().delete(name)

    def _step(self):
        self._steps -= 1
        if self._steps < 0:
            raise OSError(5, "Input/output error")


@pytest.fixture
def tiny(monkeypatch):
    """Cards of three reserved tracks, so that every step of writing one can be tried."""
    for module in ("consoled.hal.speakers.dysv5w.tracks", programme.__name__):
        monkeypatch.setattr(f"{module}.RESERVED", 3)
    monkeypatch.setattr(
        "consoled.hal.speakers.dysv5w.tracks.BUILT_IN", {"console/hello": 1, "console/move": 2}
    )
    monkeypatch.setattr("consoled.shell.sounds.ALL", [sounds.HELLO, sounds.MOVE])
    monkeypatch.setitem(BUILT_IN_GAMES, "soccer-pong", plugin("soccer-pong")["soccer-pong"])


def test_recordings_outlive_a_card_that_is_pulled_out_at_any_step_even_twice(tiny, card, tmp_path):
    toy, more = plugin("toy", ping=1000), plugin("toy", ping=1000) | plugin("ant", step=2000)
    recording(tmp_path / "own/console/hello.wav", 1500)
    recording(tmp_path / "own/toy/ping.wav", 2500)
    write(tmp_path / "0/card", tmp_path / "0/state", toy, tmp_path / "own")
    for steps in count(1):
        here = shutil.copytree(tmp_path / "0", tmp_path / str(steps))
        failures = 0
        for allowed in (steps - 1, steps * 7 % 20):
            try:
                write(Pulled(here / "card", allowed), here / "state", more)
            except OSError:
                failures += 1
        tracks = write(here / "card", here / "state", more).tracks
        assert pitches(here / "card", 1, 4, 5) == [1500, 2500, 2000]
        assert [track.key for track in tracks if track.own] == ["console/hello", "toy/ping"]
        assert len(os.listdir(here / "card")) == 6
        if not failures:
            break
    assert steps > 15


def test_a_failed_card_gives_no_game_a_number(card, tmp_path):
    with pytest.raises(OSError):
        write(Pulled(card, 100), tmp_path / "state", plugin("toy", ping=1000))
    with closing(Store(tmp_path / "state")) as store:
        assert store.tracks == []


def test_a_full_card_is_left_as_it_was(card, tmp_path, monkeypatch):
    write(card)
    before = contents(card)
    monkeypatch.setattr(Volume, "room", lambda _: 2**15)
    with pytest.raises(UserError, match=r"needs \d+ MiB free"):
        write(card, tmp_path / "state", plugin("toy", ping=1000))
    assert contents(card) == before


def test_a_recording_outlives_its_game_and_follows_the_card_to_another_cabinet(card, tmp_path):
    recording(tmp_path / "own/toy/ping.wav", 2500)
    write(card, tmp_path / "state", plugin("toy", ping=1000), tmp_path / "own")
    write(card, tmp_path / "state")
    assert pitches(card, 201) == [2500]
    write(card, tmp_path / "other", plugin("ant", step=2000))
    assert pitches(card, 201, 202) == [2000, 2500]


def test_a_card_in_format_1_keeps_its_recordings_and_numbers(card, tmp_path):
    """The first release wrote these files. The tracks that it made from notes are left out, for size."""
    shutil.copytree(Path(__file__).with_name("format-1"), card)
    recordings = {path: path.read_bytes() for path in card.glob("*.WAV")}
    (tmp_path / "state").mkdir()
    with closing(sqlite3.connect(tmp_path / "state/console.db")) as database:
        database.executescript((card / "store.sql").read_text())
    record = json.loads((card / "CONSOLED.TXT").read_text())["files"]
    games = plugin("ant", step=3000) | plugin("toy", pong=2000, ping=1000)
    tracks = write(card, tmp_path / "state", games).tracks
    assert len(tracks) == max(LAST, 203)
    for name, entry in record.items():
        if "sound" in entry:
            assert tracks[int(name[:5]) - 1][:3] == (entry["sound"], "wav", "own" in entry)
    assert {path: path.read_bytes() for path in recordings} == recordings
    assert pitches(card, 1, 201, 202, 203) == [1500, 1000, 2500, 3000]
    with closing(Store(tmp_path / "state")) as store:
        assert store.recall("card")["own"].splitlines() == ["console/hello", "toy/pong"]


def assert_is_the_tone(data):
    with wave.open(BytesIO(data)) as file:
        samples = memoryview(file.readframes(10**6)).cast("h")
    assert len(samples) == pytest.approx(8820, rel=0.02)
    loudness = (sum(sample**2 for sample in samples) / len(samples)) ** 0.5
    assert (pitch(data), loudness) == (1000, pytest.approx(16384 / 2**0.5, rel=0.07))


@pytest.mark.parametrize(
    "options",
    [
        *(
            f"-c:a pcm_{form}"
            for form in ("u8", "s16le", "s24le", "s32le", "f32le", "f64le", "alaw", "mulaw")
        ),
        "-c:a pcm_f32le -af pan=stereo|c0=c0|c1=c0 -ar 96000",
        "-c:a pcm_s24le -af pan=5.1|c0=c0|c1=c0|c2=c0|c3=c0|c4=c0|c5=c0",
        "-ar 8000",
        "-rf64 always -write_bext 1 -metadata title=odd",
        "-seekable 0",
        "-c:a adpcm_ima_wav -block_size 64",
    ],
)
def test_any_ordinary_wav_gives_the_same_tone_without_ffmpeg(tmp_path, monkeypatch, options):
    recording(tmp_path / "tone.wav", 1000, *options.split())
    monkeypatch.setenv("PATH", str(tmp_path))
    assert_is_the_tone(converted(tmp_path / "tone.wav"))


def test_a_plain_float_wav_with_odd_chunks_gives_the_same_tone(tmp_path):
    samples = struct.pack("<8820f", *(sin(tau * 1000 * at / 44100) / 2 for at in range(8820)))
    form = struct.pack("<HHIIHH", 3, 1, 44100, 4 * 44100, 4, 32)
    chunks = [
        (b"JUNK", b"odd"),
        (b"fmt ", form),
        (b"note", b"x"),
        (b"data", samples),
        (b"id3 ", b"\x7f" * 999),
    ]
    body = b"".join(
        name + struct.pack("<I", len(data)) + data + bytes(len(data) % 2) for name, data in chunks
    )
    (tmp_path / "tone.wav").write_bytes(b"RIFF" + struct.pack("<I", len(body) + 4) + b"WAVE" + body)
    assert_is_the_tone(converted(tmp_path / "tone.wav"))


def test_other_formats_are_read_by_ffmpeg(tmp_path, monkeypatch):
    recording(tmp_path / "tone.opus", 1000)
    assert_is_the_tone(converted(tmp_path / "tone.opus"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="install ffmpeg"):
        converted(tmp_path / "tone.opus")


def test_a_long_recording_takes_little_memory_and_a_very_long_one_is_refused(tiny, card, tmp_path):
    def write_minutes(minutes):
        with wave.open(str(tmp_path / "own/console/hello.wav"), "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(bytes(8000 * 60 * minutes))
        write(card, own=tmp_path / "own")

    (tmp_path / "own/console").mkdir(parents=True)
    with pytest.raises(UserError, match="over 20 minutes"):
        write_minutes(21)
    tracemalloc.start()
    try:
        write_minutes(4)
        write(card)
        assert tracemalloc.get_traced_memory()[1] < (card / "00001.WAV").stat().st_size / 4
    finally:
        tracemalloc.stop()


def test_own_sounds_replace_ours_and_stay_until_others_are_given(card, tmp_path):
    recording(tmp_path / "own/Soccer-Pong/GOAL.WAV", 1500)
    recording(tmp_path / "own/console/hello.flac", 2500)
    (tmp_path / "own/console/._hello.flac").write_bytes(b"")
    assert main(["sounds", str(card), "--own", str(tmp_path / "own")]) == 0
    store = Store(tmp_path / "state")
    store.close()
    assert store.recall("card")["own"].splitlines() == ["console/hello", "soccer-pong/goal"]
    write(card)
    assert pitches(card, GOAL, 1) == [1500, 2500]
    (tmp_path / "own/Soccer-Pong/GOAL.WAV").unlink()
    assert write(card, own=tmp_path / "own").removed == ["soccer-pong/goal"]
    assert pitches(card, GOAL, 1) == [550, 2500]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("soccer-pong/gaol.wav", "Did you mean soccer-pong/goal?"),
        ("x.wav", "`consoled sounds --list` names them all"),
        ("soccer-pong/goal.wav", "cannot be read as sound"),
        ("soccer-pong/goal.mp3", "cannot be read as sound"),
        ("notes.txt", "has no sound files"),
    ],
)
def test_a_bad_recording_is_explained(card, tmp_path, capsys, name, message):
    (tmp_path / "own/soccer-pong").mkdir(parents=True)
    (tmp_path / "own" / name).write_text("not sound")
    assert main(["sounds", str(card), "--own", str(tmp_path / "own")]) == 1
    assert message in capsys.readouterr().err
    assert not card.exists()


def test_mp3_needs_ffmpeg_and_wav_does_not(card, tmp_path, capsys, monkeypatch):
    render.render(Sound("beep", "1000:300"), tmp_path / "beep.mp3")
    assert pitch(converted(tmp_path / "beep.mp3"), 0.25) == pytest.approx(1000, abs=150)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["sounds", str(card), "--mp3"]) == 1
    assert "ffmpeg is needed" in capsys.readouterr().err
    assert main(["sounds", str(card)]) == 0


@pytest.mark.parametrize(
    ("record", "message"), [('{"version": 2, "files": 0}', "newer release"), ("\0\0", "is damaged")]
)
def test_a_record_that_cannot_be_read_is_left_alone(card, record, message):
    card.mkdir()
    (card / "CONSOLED.TXT").write_text(record)
    with pytest.raises(UserError, match=message):
        write(card)
    assert list(contents(card).values()) == [record.encode()]


def test_only_the_top_of_a_fat_card_will_do(tmp_path, monkeypatch):
    table = f"""/dev/sda2 on / type ext4 (rw)
/dev/sdb1 on {tmp_path}/NO NAME type vfat (rw,nosuid)
/dev/disk4s1 on {tmp_path}/MAC (msdos, local, nodev)
/dev/sdc1 on {tmp_path}/BIG type exfat (rw)"""
    monkeypatch.setattr(volume, "_mount_table", lambda: table)
    assert [Volume.at(tmp_path / name).is_card for name in ("NO NAME", "MAC", "plain")] == [True, True, False]
    with pytest.raises(UserError, match="top of the card"):
        Volume.at(tmp_path / "MAC/sounds")
    (tmp_path / "card.img").touch()
    with pytest.raises(UserError, match="not a folder"):
        Volume.at(tmp_path / "card.img")
    with pytest.raises(UserError, match="FAT32"):
        Volume.at(tmp_path / "BIG")
