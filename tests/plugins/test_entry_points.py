"""The console's own reader finds what Python's does."""

from importlib import metadata

from consoled.plugins.entry_points import entry_points, load_entry_point

GROUPS = ("consoled.games", "console_scripts")


def install(folder, name, text):
    (folder / name).mkdir(parents=True)
    (folder / name / "entry_points.txt").write_bytes(text.encode())


def test_it_agrees_with_importlib(tmp_path, monkeypatch):
    install(tmp_path / "old", "my.game-1.dist-info", "[consoled.games]\nhidden = old:Game\n")
    install(
        tmp_path / "new",
        "My_Game.egg-info",
        "[other]\r\nx=y\r\n\r\n[consoled.games]\r\n# a = b\r\n é=m:G [x]\r\n",
    )
    (tmp_path / "new/plain-2.dist-info").mkdir()
    for folder in ("missing", "old", "new"):
        monkeypatch.syspath_prepend(tmp_path / folder)
    found = sorted(entry_points(GROUPS))
    assert ("é", "m:G [x]") in found
    assert found == sorted(
        (one.name, one.value) for group in GROUPS for one in metadata.entry_points(group=group)
    )


def test_a_value_may_have_spaces_dots_and_extras():
    assert load_entry_point("importlib.metadata : EntryPoint.load [extra]") is metadata.EntryPoint.load
    assert load_entry_point("importlib.metadata") is metadata
