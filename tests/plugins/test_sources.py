from consoled.plugins import sources
from consoled.plugins.sources import find_sources


def test_an_owners_game_keeps_its_name_when_a_later_built_in_one_takes_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MENU_ORDER", ("soccer-pong",))  # as if Tennis were new
    for name in ("tennis.py", "soccer_pong.py"):
        (tmp_path / name).touch()
    found, failures = find_sources(tmp_path)
    assert found["tennis"].script == tmp_path / "tennis.py" and found["soccer-pong"].is_built_in
    assert "tennis.py has the same name, and plays in its place" in str(failures["tennis (built in)"])
