"""The Chinese and Persian that is read. What the package writes in them is free."""

import cardrules
from cardrules import doudizhu

CHINESE_SUITS = {
    "s": ["黑桃"],
    "h": ["红桃", "红心"],
    "d": ["方块", "方片"],
    "c": ["梅花", "草花"],
}
CHINESE_RANKS = {"A": ["A", "尖"], "Q": ["Q", "圈"], "J": ["J", "勾", "钩"], "T": ["10"]}
PERSIAN_SUITS = {
    "s": ["پیک", "پيك"],
    "h": ["دل", "دِل"],
    "d": ["خشت"],
    "c": ["گشنیز", "گیشنیز", "خاج"],
}
PERSIAN_RANKS = {
    "A": ["آس", "تک"],
    "K": ["شاه"],
    "Q": ["بی\u200cبی", "بی بی", "بیبی"],
    "J": ["سرباز"],
    "T": ["ده", "ده\u200cلو", "۱۰"],
    "9": ["نه", "۹"],
    "8": ["هشت", "8"],
    "7": ["هفت", "۷لو"],
    "6": ["شش", "شش لو"],
    "5": ["پنج"],
    "4": ["چهار"],
    "3": ["سه"],
    "2": ["دو", "دولو"],
}
JOKER_WORDS = {"LJ": ["小王", "小鬼", "جوکر کوچک"], "BJ": ["大王", "大鬼", "جوکر بزرگ", "جوکر"]}

MOVE_WORDS = {
    "pass": ["不出", "不要", "过", "要不起", "不叫", "不抢", "不加倍", "不明牌", "پاس"],
    "bid 1": ["1分", "叫1分", "一分", "پیشنهاد ۱"],
    "bid 2": ["2分", "叫2分", "پیشنهاد ۲"],
    "bid 3": ["3分", "叫3分", "三分", "پیشنهاد ۳"],
    "call": ["叫地主", "叫", "ارباب می\u200cشوم"],
    "rob": ["抢地主", "抢", "我抢", "می\u200cقاپم"],
    "double": ["加倍", "دوبل"],
    "super": ["超级加倍", "سوپر دوبل"],
    "redouble": ["再加倍", "ردوبل"],
    "show": ["明牌", "رو می\u200cکنم"],
    "trump h": ["主牌 红桃", "红桃", "حکم دل", "دل"],
    "trump s": ["主牌 黑桃", "黑桃", "حکم پیک", "پیک"],
    "trump d": ["主牌 方块", "方片", "حکم خشت", "خشت"],
    "trump c": ["主牌 梅花", "草花", "حکم گشنیز", "خاج"],
    "trump saras": ["主牌 无主", "无主", "حکم سرس", "سرس"],
    "trump naras": ["主牌 无主比小", "无主比小", "حکم نرس", "نرس"],
    "trump taknaras": ["主牌 无主尖小", "无主尖小", "حکم تک\u200cنرس", "تک نرس"],
    "redeal": ["重新发牌", "ده\u200cلو کم"],
    "keep": ["留下", "نگه می\u200cدارم"],
    "skip": ["换一张", "نمی\u200cخواهم"],
    "claim": ["宣告获胜", "پر شدم"],
    "draw 0": ["抽牌 0", "کشیدن ۰"],
    "draw 1": ["抽牌 1", "کشیدن ۱"],
}


def in_chinese(face):
    rank, suit = face
    return [name + word for name in CHINESE_SUITS[suit] for word in CHINESE_RANKS.get(rank, rank)]


def in_persian(face):
    rank, suit = face
    return [f"{word} {name}" for name in PERSIAN_SUITS[suit] for word in PERSIAN_RANKS[rank]]


def in_words(move, chooser):
    """The move as a player would type it in one of the two languages."""
    text = str(move)
    if text in MOVE_WORDS:
        return chooser.pick(MOVE_WORDS[text])
    if isinstance(move, doudizhu.Move):
        return move if " as " in text else "出" + text
    spell, discard, takes = chooser.pick(
        [(in_chinese, "弃牌", "吃"), (in_persian, "سوزاندن", "با")]
    )
    if not move.cards:
        return text
    verbs = {"discard": discard, "x": takes}
    return " ".join(verbs.get(word) or chooser.pick(spell(word)) for word in text.split())


def note_move_words(log, game, tried):
    """Tries every word for each move, the first time that the move is legal."""
    moves = game.legal_moves()
    # A long list is of card plays, and then perhaps a word.
    for text in map(str, moves if len(moves) < 10 else moves[-1:]):
        if text in MOVE_WORDS and text not in tried:
            tried.add(text)
            read = [str(game.check(game.turn, word).move) for word in MOVE_WORDS[text]]
            log.value("words", text, read)


def run_card_words(log, seed, faces):
    face = faces[seed]
    texts = JOKER_WORDS.get(face) or in_chinese(face) + in_persian(face)
    for text in *texts, "، ".join(texts):
        log.call("words", text, cardrules.parse_cards, text)


def run_play_words(log, seed, plays):
    """Each of `plays` is a text and its wild ranks."""
    text, wild = plays[seed]
    log.call("words", f"patterns of {text}", doudizhu.patterns, text, wild=wild)
    log.call("words", "as a Play", doudizhu.Play, text, wild=wild)
