#!/bin/sh
# Puts Grumblebox in this user's menu of applications. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/grumblebox.png" "$data/icons/hicolor/256x256/apps/"
{
    grep -v -e '^Exec=' -e '^#' "$here/grumblebox.desktop"
    # In Path, unlike Exec, only a backslash needs escaping.
    printf 'Path=%s\n' "$here" | sed 's/\\/\\\\/g'
    echo 'Exec=env ./grumblebox'
} >"$data/applications/grumblebox.desktop"
echo "Grumblebox is in the menu. To take it out, delete $data/applications/grumblebox.desktop"
