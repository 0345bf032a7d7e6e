"""Words for the old-school game's money, dates and gear, which no single template can hold."""

from collections.abc import Mapping

from pifia.core.terms import added
from pifia.games.oldschool.characters.belongings import in_coins
from pifia.games.oldschool.characters.blows import Blow
from pifia.games.oldschool.exploration.clock import date
from pifia.games.oldschool.model.powers import NO_TRAITS
from pifia.games.oldschool.model.sheet import Coins, Gem, Item, Spell
from pifia.games.oldschool.model.state import Effect, Spoils
from pifia.games.oldschool.powers.wording import traits_text
from pifia.i18n.words import Format, Words, signed


def _piles(words: Words, coins: Coins) -> list[str]:
    piles = {"gold": coins.gold, "silver": coins.silver, "copper": coins.copper}
    return [words(f"coins.{metal}", count=count) for metal, count in piles.items() if count]


def coins_text(words: Words, coins: Coins) -> str:
    return words.listed(_piles(words, coins)) or words("coins.gold", count=0)


def money(words: Words, copper: int) -> str:
    return coins_text(words, in_coins(abs(copper)))


def gem_text(words: Words, gem: Gem) -> str:
    what = f"{gem.count} × {gem.name}" if gem.name else words("gems.plain", count=gem.count)
    return words("gems.worth", what=what, value=gem.value) if gem.value else what


def blow_text(blow: Blow) -> str:
    """`+2 · 1d8+1`."""
    extra = added(blow.to_damage)
    times = f" ×{blow.multiplier}" if blow.multiplier > 1 else ""
    return f"{signed(added(blow.to_hit))} · {blow.damage}{signed(extra) if extra else ''}{times}"


def counted_name(item: Item) -> str:
    return item.name if item.count == 1 else f"{item.count} × {item.name}"


def spoils_text(words: Words, spoils: Spoils) -> str:
    parts = _piles(words, spoils.coins) + [gem_text(words, gem) for gem in spoils.gems]
    parts += [counted_name(item) for item in spoils.items]
    parts += [words("experience", points=spoils.experience)] * bool(spoils.experience)
    return words.listed(parts)


def clock_text(words: Words, clock: int) -> str:
    day, hour, minute = date(clock)
    return words("date", day=day, time=f"{hour}:{minute:02}")


def effect_text(words: Words, effect: Effect | Spell) -> str:
    save = effect.save if isinstance(effect, Effect) else 0
    bonuses = {"attack": effect.attack, "armour": effect.armour, "save": save}
    parts = [words(f"effect.{key}", value=value) for key, value in bonuses.items() if value]
    marks = [words(f"effect.{mark}") for mark in ("helpless", "shines") if getattr(effect, mark)]
    if isinstance(effect, Spell) or effect.traits == NO_TRAITS:
        return ", ".join(parts + marks)
    marks = [words("effect.helpless")] * (effect.helpless and not effect.traits.states)
    return ", ".join([traits_text(words, effect.traits), *parts, *marks])


def seen_effect(words: Words, effect: Effect) -> str:
    """What can be told of it by looking."""
    states = [words.name("state", each) for each in effect.traits.states]
    return f"{effect.name} ({words.listed(states)})" if states else effect.name


def named_effect(words: Words, effect: Effect) -> str:
    what = effect_text(words, effect)
    return f"{effect.name} ({what})" if what else effect.name


def item_text(words: Words, item: Item) -> str:
    """One line that says what it does."""
    parts = [item.damage] * bool(item.damage)
    if item.kind in ("armour", "shield"):
        parts.append(words("effect.armour", value=item.armour + item.magic))
    elif item.magic:
        parts.append(signed(item.magic))
    if item.kind not in ("none", "armour", "shield", "melee"):
        parts.append(words(f"kind.{item.kind}"))
    marks = {
        "range": item.range,
        "shots": item.shots > 1,
        "slow": item.slow,
        "versatile": item.versatile,
        "burns": item.burns,
        "silver_symbol": item.silver_symbol,
        "charges" if item.spell else "turns_left" if item.burns else "shots_left": item.charges
        is not None,
        "uncharged": item.uncharged,
        "silver": item.silver,
        "unidentified": item.unidentified and not item.true_name,
        "true_name": item.true_name,
        "stowed": item.stowed,
    }
    return " · ".join(parts + [words(f"gear.{mark}", item=item) for mark in marks if marks[mark]])


def settings_text(words: Words, changes: Mapping[str, object]) -> str:
    def value(key: str, now: object) -> str:
        return words(f"setting.{key}.{now}") if f"setting.{key}.{now}" in words else str(now)

    return "; ".join(f"{words.name('setting', k)}: {value(k, now)}" for k, now in changes.items())


FORMATS: dict[str, Format] = {
    "money": money,
    "blow_line": lambda _, blow: blow_text(blow),
    "purse": coins_text,
    "spoils": spoils_text,
    "clock": clock_text,
    "effect": named_effect,
    "seen_effect": seen_effect,
    "settings": settings_text,
    "spells": lambda words, spells: words.listed([spell.name for spell in spells]),
    "wares": lambda words, items: words.listed([counted_name(item) for item in items]),
    "minus": lambda _, number: str(number).replace("-", "−"),
    "size": lambda _, number: str(abs(number)),
    "or_someone": lambda words, name: name or words("someone"),
    "against": lambda words, name: words("against", name=name) if name else "",
    "classes": lambda words, names: words.listed([words.name("class", n) for n in names], "or"),
}
