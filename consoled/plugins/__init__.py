"""Finding and loading games, and keeping a bad one from taking the cabinet down."""

from .loader import MENU_ORDER, Library, LoadError, game_called, games_of, load, load_games

__all__ = ["MENU_ORDER", "Library", "LoadError", "game_called", "games_of", "load", "load_games"]
