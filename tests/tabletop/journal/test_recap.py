import pytest
from tests.games.oldschool.setups import hero, monster
from tests.tabletop.visibility.seated import Player, campaign_of

import pifia
from pifia.i18n.recap import plural, recap
from pifia.i18n.words import words_for
from pifia.tabletop.journal.deeds import Deed
from pifia.views.journal import JournalReader


def recap_of(campaign, *script):
    campaign.run_script([*script, {"do": "end_evening"}])
    return JournalReader(campaign, Player(campaign).seat).recap()


def test_a_tactics_evening_is_told_from_what_the_party_heard():
    with pifia.new_campaign(demo=True, seed=1) as campaign:
        Player(campaign, "Morvan")
        page = recap_of(
            campaign,
            {"do": "write_page", "name": "Nuño el barquero", "kind": "person"},
            {"do": "show", "page": "Nuño el barquero"},
            {"do": "write_page", "name": "Solo para Ana", "kind": "letter"},
            {"do": "show", "page": "Solo para Ana", "to": ["Ana"]},
            {"do": "correct", "who": "Huargo", "hidden": True},
            {"do": "damage", "who": "Huargo", "amount": 50},
            {"do": "damage", "who": "Bandido", "amount": 50},
            {"do": "damage", "who": "Bandido 2", "amount": 50},
            {"do": "correct", "who": "Hano", "fortune": 0},
            {"do": "damage", "who": "Hano", "amount": 50},
            {
                "do": "end_quest",
                "name": "La aduana",
                "awards": {"treasury": 2},
                "won": ["un carro"],
            },
        )
        assert (page.name, page.kind) == ("Sesión 1", "recap")
        assert page.text.split("\n\n") == [
            "Los héroes se encontraron con Nuño el barquero.",
            "Lucharon contra dos bandidos, y vencieron. Hano quedó fuera de combate.",
            "Terminó la misión «La aduana». Ganaron un carro. "
            "Así se movieron los pilares: Tesorería pasó de 1 a 3.",
        ]
        second = recap_of(campaign, {"do": "damage", "who": "Elian", "amount": 50}, {"do": "undo"})
        assert (second.name, second.text) == ("Sesión 2", "Fue una jornada tranquila.")
        campaign.run_script([{"do": "note", "text": "Seguimos"}] * 30)
        assert JournalReader(campaign, None).recap() is None


def test_an_oldschool_evening():
    figures = [
        hero(),
        hero(name="Bea"),
        *(monster(name=name) for name in ("Wolf", "Wolf 2", "Ogre")),
    ]
    page = recap_of(
        campaign_of(figures, game="oldschool"),
        *({"do": "damage", "who": name, "amount": 99} for name in ("Wolf", "Wolf 2", "Bea")),
        {"do": "add_spoils", "coins": {"gold": 40, "silver": 20}},
    )
    assert page.text.split("\n\n") == [
        "They fought two wolves, and won. Bea is dead.",
        "They won 42 gold coins.",
    ]


def test_however_much_happened_it_is_a_few_lines():
    kinds = ("went", "met", "read", "fought", "fell", "loot", "quest", "won", "lost")
    deeds = [Deed(kind, f"{kind}*{n}") for kind in kinds for n in range(200)]
    told = recap(words_for("es", "tactics"), deeds)
    assert len(told.splitlines()) <= 10 and len(told) < 1000
    assert "went\\*5 y 194 más." in told


@pytest.mark.parametrize(
    ("name", "language", "several"),
    [
        ("Ladrón", "es", "ladrones"),
        ("Perro feroz", "es", "perros feroces"),
        ("Cazador de Orán", "es", "cazadores de Orán"),
        ("Kobold", "es", "kobolds"),
        ("Giant wolf", "en", "giant wolves"),
        ("Harpy of Oran", "en", "harpies of Oran"),
    ],
)
def test_plurals(name, language, several):
    assert plural(name, language) == several
