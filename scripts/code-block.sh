#!/bin/sh
# Usage: code-block.sh PAGE LANGUAGE NUMBER
# Prints a page's block of code in this language and with this number.
exec awk -v fence="\`\`\`$2" -v wanted="$3" '$0 == fence { on = ++seen == wanted; next } /^```/ { on = 0 } on' "$1"
