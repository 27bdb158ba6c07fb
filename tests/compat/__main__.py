"""`python -m tests.compat`: prints a case's transcript, or pins a new release."""

import argparse

from .pins import HOME, Pin, write_pin


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.compat")
    commands = parser.add_subparsers(dest="command", required=True)
    show = commands.add_parser("show", help="print what this build does in one seed of a case")
    show.add_argument("release")
    show.add_argument("case")
    show.add_argument("seed", type=int)
    write = commands.add_parser("write", help="pin this build as a new release")
    write.add_argument("release")
    given = parser.parse_args()

    if given.command == "write":
        try:
            write_pin(HOME / given.release)
        except FileExistsError as error:
            parser.error(str(error))
        return
    pin = Pin(HOME / given.release)
    if given.case not in pin.cases:
        parser.error(f"choose a case from: {' '.join(pin.cases)}")
    for aspect, text in pin.transcript(given.case, given.seed).lines:
        print(f"{aspect}: {text}")


if __name__ == "__main__":
    main()
