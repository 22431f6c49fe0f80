"""`consoled sounds`, into folders and onto real FAT images."""

import os
import struct
import subprocess
import wave
from hashlib import sha256
from io import BytesIO
from itertools import pairwise

import pytest

from consoled.cli import main
from consoled.daemon.plugins import MENU_ORDER, Library
from consoled.daemon.sound_card import programme, render, volume
from consoled.daemon.sound_card.programme import Programme
from consoled.daemon.sound_card.volume import Volume
from consoled.engine import Cartridge, Game, Sound
from consoled.errors import UserError
from consoled.hal.dysv5w.tracks import BUILT_IN, RESERVED
from consoled.store import Store
from tests.support.arcade import installed_games

GOAL = BUILT_IN.index("soccer-pong/goal") + 1
BUILT_IN_GAMES = {name: installed_games()[name] for name in MENU_ORDER}


class Image(Volume):
    """A FAT image, worked with mtools as a kernel would work a mounted card."""

    def __init__(self, path, bits):
        super().__init__(path, is_card=True)
        self._written = {}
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

    def write(self, name, data):
        if self._written.get(name) != data:  # mcopy would move the file, and a kernel does not
            self.tool("mcopy", "-o", "-", f"::{name}", data=data)
            self._written[name] = data

    def delete(self, name):
        self.tool("mdel", f"::{name}")
        del self._written[name]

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
    sounds = [Sound(sound, f"{hertz}:300") for sound, hertz in pitches.items()]
    return {name: Cartridge(name, type("Plugin", (Game,), {"sounds": sounds}))}


def write(card, state=None, plugins=None, own=None, kind="wav", failures=None):
    library = Library(BUILT_IN_GAMES | (plugins or {}), failures or {})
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


def recording(path, hertz, kind="wav"):
    path.parent.mkdir(parents=True, exist_ok=True)
    tone = render.generators.Sine(hertz, sample_rate=48000).to_audio_segment(200, -6).set_channels(2)
    tone.export(path, format=kind).close()


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    return tmp_path / "card"


def test_built_in_tracks_only_ever_grow():
    """Cards in use rely on these numbers. Append a new sound, and leave a retired one's line where it is."""
    assert RESERVED == 200
    assert sha256(" ".join(BUILT_IN[:70]).encode()).hexdigest()[:16] == "ca1c796a7d85dea5"
    assert len(set(BUILT_IN)) == len(BUILT_IN) <= RESERVED
    assert Programme(Library(BUILT_IN_GAMES, {}), None).left_out == [], "append these to built_in_tracks.txt"


@pytest.mark.parametrize("bits", [16, 32])
def test_a_fat_card_has_its_tracks_in_order_through_holes_and_additions(tmp_path, bits):
    image, state = Image(tmp_path / "card.img", bits), tmp_path / "state"
    for name in ("A.TXT", "a long name.txt", "NOTES.TXT", "B.TXT"):
        image.write(name, b"mine")
    image.delete("A.TXT")
    image.delete("a long name.txt")
    write(image, state)
    image.delete("B.TXT")  # a hole before the tracks, which a new file falls into
    image.delete("00150.WAV")
    write(image, state, plugin("toy", ping=1000))
    assert image.tracks() == [f"{number:05}.WAV" for number in range(1, RESERVED + 2)]
    assert [pitch(image.read(image.tracks()[number - 1])) for number in (GOAL, 150, 201)] == [550, 0, 1000]
    assert image.read("NOTES.TXT") == b"mine"


def test_every_sound_is_as_long_as_its_notes_and_can_be_heard(card, capsys):
    assert main(["sounds", str(card)]) == 0
    assert "not a FAT card" in capsys.readouterr().out
    for key, sound in Programme(Library(BUILT_IN_GAMES, {}), None).sounds.items():
        with wave.open(str(card / f"{BUILT_IN.index(key) + 1:05}.WAV")) as file:
            assert 1000 * file.getnframes() / file.getframerate() == pytest.approx(sound.milliseconds, abs=3)
            assert 4000 < max(memoryview(file.readframes(10**6)).cast("h")) < 25000, key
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
    laptops = write(tmp_path / "laptop", plugins=plugin("ant", step=2000)).tracks
    assert [track.data for track in laptops] == [
        cabinets[card / f"{n:05}.WAV"] for n in range(1, RESERVED + 1)
    ]
    write(card, plugins=plugin("ant", step=2000))
    assert contents(card) == cabinets


def test_an_older_release_leaves_a_newer_ones_sounds_on_the_card(card, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr("consoled.hal.dysv5w.tracks.BUILT_IN", (*BUILT_IN, "toy/ping"))
        newer.setattr(programme, "BUILT_IN", (*BUILT_IN, "toy/ping"))
        write(card, plugins=plugin("toy", ping=1000))
    write(card)
    assert pitches(card, len(BUILT_IN) + 1) == [1000]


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


def test_a_card_pulled_out_part_way_is_finished_next_time(card, tmp_path):
    class Pulled(Volume):
        def write(self, name, data):
            super().write(name, data[:10] if name == "00030.WAV" else data)
            if name == "00030.WAV":
                raise OSError(5, "Input/output error")

    with pytest.raises(OSError):
        write(Pulled(card, is_card=False), tmp_path / "state", plugin("toy", ping=1000))
    store = Store(tmp_path / "state")
    store.close()
    assert store.tracks == []
    for track, name in zip(write(card).tracks, sorted(card.glob("*.WAV")), strict=True):
        assert name.read_bytes() == track.data


def test_own_sounds_replace_ours_and_stay_until_others_are_given(card, tmp_path):
    recording(tmp_path / "own/Soccer-Pong/GOAL.WAV", 1500)
    recording(tmp_path / "own/console/hello.flac", 2500, "flac")
    (tmp_path / "own/console/._hello.flac").write_bytes(b"")
    assert main(["sounds", str(card), "--own", str(tmp_path / "own")]) == 0
    store = Store(tmp_path / "state")
    store.close()
    assert store.recall("card")["own"].splitlines() == ["console/hello", "soccer-pong/goal"]
    write(card)
    assert pitches(card, GOAL, 1) == [1500, 2500]
    (tmp_path / "own/Soccer-Pong/GOAL.WAV").unlink()
    write(card, own=tmp_path / "own")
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
    mp3 = render.rendered(Sound("beep", "1000:300"), "mp3")
    assert pitch(render.converted(mp3, tmp_path / "beep.mp3", "wav"), 0.25) == pytest.approx(1000, abs=150)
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
