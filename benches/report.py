"""The speed table as Markdown. A missed target is shown as a miss, and fails nothing."""

import statistics
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field


@dataclass(frozen=True)
class PeerTime:
    name: str
    seconds: float
    target: float | None = None
    paired_speed_up: float | None = None
    """Shown instead of the ratio of the two times, where passes were timed in pairs."""


@dataclass(frozen=True)
class Result:
    work: str
    seconds: float
    peers: list[PeerTime]
    bare_seconds: float | None = None


@dataclass
class Report:
    results: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield ""
        yield "| Work | cardrules | Bare Rust | Peer | Peer's time | Speed-up | Target |"
        yield "|---|---|---|---|---|---|---|"
        for result in self.results:
            bare = "" if result.bare_seconds is None else _duration(result.bare_seconds)
            ours = [result.work, _duration(result.seconds), bare]
            if not result.peers:
                yield f"| {' | '.join(ours)} | | | | |"
            for peer in result.peers:
                yield f"| {' | '.join(ours + _peer_cells(peer, result.seconds))} |"
                ours = ["", "", ""]
        yield ""
        yield "Against the release, the speed-up is the median over pairs of neighbouring passes."
        yield from self.notes


def paired_speed_up(ours: Iterable[float], theirs: Iterable[float]) -> float:
    """From times taken in turn. A machine's speed drifts, but it is alike for both of a pair."""
    return statistics.median(their / our for our, their in zip(ours, theirs, strict=True))


def _peer_cells(peer: PeerTime, our_seconds: float) -> list[str]:
    ratio = peer.paired_speed_up
    if ratio is None:
        ratio = peer.seconds / our_seconds
    if peer.target is None:
        target = ""
    elif ratio >= peer.target:
        target = f"{round(peer.target, 2):g}×"
    else:
        target = f"{round(peer.target, 2):g}× MISSED"
    speed_up = f"{ratio:.2f}×" if ratio < 10 else f"{ratio:,.1f}×"
    return [peer.name, _duration(peer.seconds), speed_up, target]


def _duration(seconds: float) -> str:
    for unit, size in ("s", 1), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"
