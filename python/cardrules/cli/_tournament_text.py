"""A tournament as two tables for a terminal."""

from collections.abc import Sequence

from .._analysis.tournament import Tournament
from ._terminal import columns


def show(result: Tournament) -> None:
    print(f"{result.game}: {result.deals:,} deals for each pair, with 95% intervals\n")
    rows = [["Bot", "Rating"]]
    for standing in result.standings:
        low, high = standing.rating_interval
        rows.append([standing.name, f"{standing.rating:+.0f} ({low:+.0f} to {high:+.0f})"])
    _print_table(rows)
    print()
    place = {standing.name: place for place, standing in enumerate(result.standings)}
    rows = [["Bot", "Against", "Role", "Won", "Mean margin"]]
    for pairing in sorted(result.pairings, key=lambda each: (place[each.a], place[each.b])):
        if place[pairing.a] < place[pairing.b]:
            games = pairing.result
            (least, most), (low, high) = games.win_rate_interval, games.mean_score_interval
            won = f"{games.win_rate:.1%} ({least:.1%} to {most:.1%})"
            margin = f"{games.mean_score:+.2f} ({low:+.2f} to {high:+.2f})"
            rows.append([pairing.a, pairing.b, pairing.role, won, margin])
    _print_table(rows)


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [
            cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)
        ]
        print("  ".join(cells).rstrip())
