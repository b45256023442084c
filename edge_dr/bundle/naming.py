"""A name for a bundle that people can say over a telephone, such as amber-falcon-42.

It is worked out from the hash, so every bundle has one, and a result's `model` gives it too. The lists and the
arithmetic must never change. Two bundles share a name once in 368,640 times: the hash is what identifies one.
"""

_ADJECTIVES = """
    amber bold brave bright busy calm clever cool coral crisp dry eager early fair fast fine
    fresh gentle glad golden grand green happy honest ivory jolly keen kind lively lucky merry mild
    neat noble olive open plain polite proud purple quiet rapid ready round royal sandy sharp shiny
    silver simple smooth snowy soft solid steady sunny sweet tall tidy violet warm wide wise young
""".split()  # noqa: SIM905
_NOUNS = """
    anchor apple bamboo basket bridge button camel candle canoe castle cedar cloud comet cotton dolphin drum
    eagle falcon feather forest garden ginger giraffe guitar hammer island jasmine kettle ladder lantern lemon lion
    lotus mango meadow melon mountain ocean orchid otter panda parrot pebble pencil pepper piano planet rabbit
    river rocket saddle sparrow spoon tiger tomato tower tulip turtle valley wagon walnut willow window zebra
""".split()  # noqa: SIM905
_DIGITS = 12  # of the hash: as many as messages show


def name_of(bundle_hash: str) -> str:
    rest, adjective = divmod(int(bundle_hash[:_DIGITS], 16), len(_ADJECTIVES))
    rest, noun = divmod(rest, len(_NOUNS))
    return f"{_ADJECTIVES[adjective]}-{_NOUNS[noun]}-{10 + rest % 90}"


def name_and_hash(bundle_hash: str) -> str:
    return f"{name_of(bundle_hash)} ({bundle_hash[:_DIGITS]})"
