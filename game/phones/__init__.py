"""The web server for sheets on phones. It knows no window, and plays no move: it leaves them on the desk."""
