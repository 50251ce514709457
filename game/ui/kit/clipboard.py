"""The system's clipboard, which another program may be holding."""

import pygame


def copy(text: str) -> bool:
    """Returns whether the clipboard took it."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
