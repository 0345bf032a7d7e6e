"""Spreadsheets of characters, in each form that people save them."""

import io
import sys
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.cli.terminal import as_json, run
from tests.formats.parties import OLDSCHOOL, TACTICS, changed, delimited, ods, saved, turned, xlsx
from tests.test_docs import ROOT, blocks

import pifia
from pifia.core.text import fold
from pifia.views.import_export.imports import preview, roster_in


def sheets(data, **how):
    return [each.sheet for each in roster_in(data, "es", **how).recruits]


def remarks(data):
    return preview(roster_in(data, "es"), "es").remarks


def complaint(data, language="es"):
    with pytest.raises(pifia.BadInput) as caught:
        roster_in(data, language)
    return pifia.explain(caught.value, language)


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def with_headers(rows, change):
    return [[cell if cell == "Jugador" else change(cell) for cell in rows[0]], *rows[1:]]


FORMS = {
    "semicolons": lambda rows: delimited(rows, ";"),
    "tabs": lambda rows: delimited(rows, "\t"),
    "bom": lambda rows: delimited(rows, encoding="utf-8-sig"),
    "utf-16": lambda rows: delimited(rows, "\t", "utf-16"),
    "windows-1252": lambda rows: delimited(rows, ";", "cp1252"),
    "sep-line": lambda rows: delimited(rows, ";", before="sep=;\r\n"),
    "title": lambda rows: delimited(rows, ";", before="El grupo, a 3 de mayo\n\n"),
    "empty-rows": lambda rows: delimited([[], rows[0], ["", ""], rows[1], [], rows[2], [""] * 9]),
    "totals": lambda rows: delimited([*rows, ["Total", 9, 6, 5]]),
    "header-again": lambda rows: delimited([rows[0], rows[1], rows[0], rows[2]]),
    "decimals": lambda rows: delimited(
        each_cell(rows, lambda cell: f"{cell},0" if isinstance(cell, int) else cell), ";"
    ),
    "decomposed": lambda rows: delimited(
        each_cell(rows, lambda cell: unicodedata.normalize("NFD", str(cell)))
    ),
    "bare-headers": lambda rows: delimited(with_headers(rows, lambda h: f" {fold(h).upper()}. ")),
    "by-column": lambda rows: delimited(turned(rows), ";"),
    "empty-corner": lambda rows: delimited(turned(changed(rows, 0, "Nombre", ""))),
    "xlsx": xlsx,
    "xlsx-by-column": lambda rows: xlsx([["El grupo"], [], *turned(rows)]),
    "ods": lambda rows: ods(rows, gap=3),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", [TACTICS, OLDSCHOOL], ids=["tactics", "oldschool"])
def test_every_form_reads_as_the_clean_one(rows, form):
    assert sheets(FORMS[form](rows)) == sheets(delimited(rows))


def test_a_tactics_row_fills_the_sheet():
    first, second = sheets(delimited(changed(TACTICS, 1, "MOV", "5 m")))
    assert (first.name, first.movement, first.aim, first.vitality) == ("Íñigo d'Ávila", 5, 2, 6)
    assert [(each.name, each.range) for each in first.weapons] == [
        ("Espada", 0),
        ("Arco corto", 12),
    ]
    assert [(each.name, each.count) for each in first.items] == [("Vela", 3)]
    assert first.notes == "Jugador: Ana"
    assert second.weapons[0].dice == "strength+1"
    assert (second.spells[0].dice, second.spells[0].range) == (2, 6)


def test_an_old_school_row_fills_the_sheet():
    first, second = sheets(delimited(OLDSCHOOL))
    assert (first.class_, first.race, first.level, first.hit_points) == ("fighter", "dwarf", 3, 21)
    assert (first.scores.strength, first.scores.charisma, first.coins.gold) == (16, 11, 1250)
    assert [(each.source, each.magic, each.count) for each in first.items] == [
        ("mace", 2, 1),
        ("dagger", 0, 2),
        ("chain", 0, 1),
    ]
    assert [each.source for each in second.spellbook] == ["sleep"]
    assert remarks(delimited(OLDSCHOOL)) == []


def test_english_headers_and_names_are_read():
    text = "Name,Class,STR,DEX,CON,INT,WIS,CHA,HP,Weapon 1,Weapon 2\n"
    text += "Al,Thief,9,9,9,9,9,9,4,Dagger,Sling"
    [sheet] = sheets(text.encode())
    assert (sheet.class_, [each.name for each in sheet.items]) == ("thief", ["Daga", "Honda"])


def test_an_armour_class_that_the_gear_does_not_give_is_remarked_and_kept():
    data = delimited(changed(OLDSCHOOL, 2, "CA", 17))
    assert sheets(data)[1].notes == "CA: 17"
    assert "tiene CA 11, no 17" in remarks(data)[0]


def test_what_is_dropped_or_misspelt_is_listed():
    rows = [["El grupo"], *changed(TACTICS, 0, "Jugador", "Fortna"), ["* heridos"]]
    assert remarks(delimited(rows)) == [
        "Se descarta la fila 1: «El grupo».",
        "Se descarta la fila 5: «* heridos».",
        "«Fortna» no es un dato de la ficha: se guarda en las notas. ¿Querías decir «Fortuna»?",
        "Íñigo d'Ávila: Vela no está en el catálogo. "
        "Se lleva solo de nombre, sin contar como arma ni armadura.",
    ]


def test_every_tab_of_sheets_is_read_and_the_others_are_listed():
    book = openpyxl.Workbook()
    book.active.title, book.active["A1"] = "Portada", "Campaña de otoño"
    for name, row in (("Uno", 1), ("Dos", 2)):
        tab = book.create_sheet(name)
        tab.append(TACTICS[0])
        tab.append(TACTICS[row])
    assert sheets(saved(book)) == sheets(delimited(TACTICS))
    assert "«Portada»" in remarks(saved(book))[0]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (delimited(changed(TACTICS, 2, "FUE", "mucha")), "fila 3, columna D (FUE): «mucha» no es"),
        (delimited(turned(changed(TACTICS, 2, "FUE", "4,5"))), "fila 4, columna C (FUE): «4,5»"),
        (ods(changed(TACTICS, 2, "Vida", 0), gap=2), "fila 5, columna J (Vida): 0 está fuera"),
        (delimited(changed(TACTICS, 1, "AGI", "")), "fila 2, columna G (AGI): Está vacía"),
        (delimited(changed(TACTICS, 1, "Armas", "Espda")), "(Armas): «Espda» no está en el"),
        (delimited(changed(TACTICS, 0, "Vida", "Edad")), "Falta el encabezado Vitalidad."),
        (delimited(changed(TACTICS, 0, "Maná", "Fuerza")), "K (Fuerza): Significa lo mismo que"),
        (delimited(TACTICS).replace(b'"', b""), "fila 2, columna P, «Ana»: Queda más allá"),
        (delimited(TACTICS) + b'"Teo,1\n', "En la fila 4 hay unas comillas"),
        (delimited(TACTICS[:1]), "ningún personaje"),
        (delimited(TACTICS[1:]), "No hay encabezados"),
        (delimited(changed(OLDSCHOOL, 1, "Clase", "Bardo")), "«Bardo» no vale aquí. Puede ser Ase"),
        (delimited(changed(OLDSCHOOL, 2, "SAB", 19)), "fila 3, columna I (SAB): 19 está fuera"),
        (delimited(changed(OLDSCHOOL, 2, "Conjuros", "Dromir")), "¿Querías decir «Dormir»?"),
        (xlsx(TACTICS, K3="=B3-1"), "fila 3, columna K («=B3-1») no tiene resultado"),
        (xlsx(TACTICS, K3="#REF!"), "fila 3, columna K («#REF!»)"),
        (xlsx(TACTICS)[:900], "No es una hoja de cálculo"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "No es una hoja de cálculo"),
        (b" \n", "vacío"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_error_names_its_cause(data, expected):
    assert expected in complaint(data)


def test_an_error_is_told_in_english_too():
    data = delimited(changed(TACTICS, 2, "FUE", "x"))
    assert complaint(data, "en") == "row 3, column D (FUE): “x” is not a whole number."


def padded_workbook():
    out = io.BytesIO(xlsx(TACTICS))
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/media/filler.bin", bytes(51 * 2**20))
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: xlsx(TACTICS, XFD1048576="x"), "5000 filas por 200 columnas"),
        (lambda: ods(TACTICS, gap=1_000_000), "5000 filas por 200 columnas"),
        (lambda: delimited(TACTICS, before="\n" * 5000), "5000 filas por 200 columnas"),
        (lambda: delimited([[*row, *"x" * 200] for row in TACTICS]), "200 columnas"),
        (lambda: delimited([TACTICS[0], *[TACTICS[1]] * 201]), "200 figuras"),
        (lambda: delimited(changed(TACTICS, 1, "Armas", "a" * 200_000)), "131072 caracteres"),
        (padded_workbook, "50 MB"),
    ],
)
def test_a_limit_is_refused_by_name(make, limit):
    assert limit in complaint(make())


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from([TACTICS, OLDSCHOOL]),
    st.integers(0, 2),
    st.integers(0, 14),
    st.text(' ,;"(){}[]:+-x×d019aé\n\x01', max_size=10),
)
def test_any_cell_is_read_or_refused_in_words(rows, row, column, value):
    data = delimited(changed(rows, row, rows[0][column], value))
    try:
        assert len(sheets(data)) == 2
    except pifia.BadInput as error:
        assert error.code not in pifia.explain(error)


def test_a_sheet_file_is_told_apart_by_its_content():
    [sheet] = sheets(b"nombre: Rata\ndg: 1/2\nca: 11\n")
    assert (sheet.name, sheet.hit_dice, sheet.armour_class) == ("Rata", 0, 11)


def test_a_stat_line_in_a_cell_does_not_make_the_table_a_list_of_monsters():
    data = delimited(changed(OLDSCHOOL, 1, "Nombre", "Teo\nDG 1; CA 6"))
    assert [each.name for each in sheets(data)] == ["Teo DG 1; CA 6", "Begoña"]


def test_the_command_prints_each_sheet_with_its_defaults(tmp_path):
    (file := tmp_path / "grupo.dat").write_bytes(xlsx(TACTICS))
    found = as_json(f"sheets {file} --lang es")
    assert [(each["name"], each["fortune"], each["size"]) for each in found["sheets"]] == [
        ("Íñigo d'Ávila", 0, "normal"),
        ("Begoña", 0, "normal"),
    ]
    assert "Armas: Espada, Arco corto" in run(f"sheets {file} --lang es").out
    refused = as_json(f"sheets {file} --game oldschool", status=2)["error"]
    assert refused["code"] == "other_games_sheets"
    assert refused["message"].startswith(str(file))


def test_a_reader_of_workbooks_that_does_not_load_is_named_as_the_cause(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(pifia.PifiaError) as refused:
        sheets(xlsx(TACTICS))
    assert "python_calamine" in pifia.explain(refused.value)
    assert len(sheets(delimited(TACTICS))) == 2


def test_the_manuals_examples_are_read():
    pages = {"papers.md": "csv", "pasting.md": "text"}
    found = [sheets(blocks(ROOT / "docs" / page, kind)[0].encode()) for page, kind in pages.items()]
    assert [[each.name for each in group] for group in found] == [
        ["Íñigo d'Ávila"],
        ["Bandido", "Cave toad", "Toll keeper (Ftr2)"],
    ]
