"""The judge's side of `guess.rs`, for `--interactor`. A case's input file holds the secret."""

import sys
from pathlib import Path

MOST_GUESSES: int = 10


def main() -> None:
    secret = int(Path(sys.argv[1]).read_text())
    for _ in range(MOST_GUESSES):
        line = sys.stdin.buffer.readline().strip()
        if not line.isdigit() or len(line) > 4:
            sys.exit(f"expected a guess, found {line!r}")
        guess = int(line)
        print("<" if secret < guess else ">" if secret > guess else "=", flush=True)
        if guess == secret:
            return
    sys.exit(f"the secret was not found in {MOST_GUESSES} guesses")


main()
