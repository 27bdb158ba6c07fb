"""What each sort of group plays, and the bot's own few words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cardrules
from cardrules import Card, Game, describe, doudizhu
from commands import Command


@dataclass(frozen=True)
class Style:
    lang: str
    game: str
    options: Mapping[str, Any]
    has_buttons: bool
    counts_by_rank: bool
    commands: Mapping[str, Command]
    robots: tuple[str, ...]
    """Names for the bots in the empty seats."""
    help: str
    write_first: str
    how_to_play: str
    joined: str
    cannot_join: str
    not_playing: str
    timed_out: str
    try_again: str

    def new_game(self) -> Game[Any, Any]:
        return cardrules.new_game(self.game, reveal_hands=True, **self.options)

    def counted(self, cards: Sequence[Card]) -> str:
        if not self.counts_by_rank:
            return describe(cards, self.lang)
        counts = Counter(describe(card.rank, self.lang) for card in cards)
        return " ".join(f"{rank}×{count}" for rank, count in counts.items())


CHINESE = Style(
    lang="zh",
    game="doudizhu",
    options=doudizhu.TABLES["wild"],
    has_buttons=False,
    counts_by_rank=True,
    commands={
        "/加入": Command.JOIN,
        "/开始": Command.START,
        "/出": Command.PLAY,
        "/手牌": Command.HAND,
        "/提示": Command.HINT,
        "/记牌器": Command.COUNT,
        "/认输": Command.RESIGN,
        "/帮助": Command.HELP,
    },
    robots=("机器人甲", "机器人乙"),
    help="在群里入座，手牌会私聊发给你。命令：{commands}",
    write_first="请先私聊机器人，它才能把手牌发给你。然后再发送 {join}",
    how_to_play="请私聊出牌，或者在群里把要出的牌写在这个命令后面：{play}",
    joined="已有{count}人入座。命令：{commands}",
    cannot_join="你已经入座，或者这一桌已经开始了。",
    not_playing="你不在这局游戏中。命令：{commands}",
    timed_out="时间到，已自动代打。",
    try_again="暂时无法保存，请再试一次。",
)

PERSIAN = Style(
    lang="fa",
    game="hokm",
    options={"players": 4},
    has_buttons=True,
    counts_by_rank=False,
    commands={
        "/ورود": Command.JOIN,
        "/شروع": Command.START,
        "/بازی": Command.PLAY,
        "/دست": Command.HAND,
        "/کمک": Command.HINT,
        "/شمارش": Command.COUNT,
        "/تسلیم": Command.RESIGN,
        "/راهنما": Command.HELP,
    },
    robots=("ربات الف", "ربات ب", "ربات پ"),
    help="در گروه سر میز بنشینید. دستتان خصوصی فرستاده می‌شود. فرمان‌ها: {commands}",
    write_first="اول به ربات پیام خصوصی بدهید تا بتواند دستتان را بفرستد. سپس بنویسید: {join}",
    how_to_play="حرکتتان را خصوصی بفرستید، یا در گروه پس از این فرمان بنویسید: {play}",
    joined="یک نفر سر میز نشست. فرمان‌ها: {commands}",
    cannot_join="شما سر یک میز هستید، یا این بازی شروع شده است.",
    not_playing="شما در این بازی نیستید. فرمان‌ها: {commands}",
    timed_out="وقت تمام شد و ربات به جای بازیکن بازی کرد.",
    try_again="اکنون ذخیره نشد. دوباره تلاش کنید.",
)

STYLES = {style.lang: style for style in (CHINESE, PERSIAN)}
