"""The client keeps no style and no export that nothing uses."""

import re

from tests.i18n.sources import CLIENT, page_texts, scripts, server_texts

SHEETS = [*CLIENT.parent.glob("styles/*.css"), *CLIENT.glob("games/*/styles/*.css")]


def test_every_class_in_the_styles_is_drawn_somewhere():
    styles = "".join(each.read_text("utf-8") for each in SHEETS)
    selectors = " ".join(re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/", "", styles, flags=re.S)))
    # A name may also be a key of an object, or come from the server.
    code = "".join(scripts().values())
    written = " ".join((*page_texts(), *re.findall(r'(?<=")[\w -]+(?=")|\w+(?=:)', code)))
    names = set(re.findall(r"[\w-]+", written)) | server_texts()
    stems = tuple(re.findall(r"([\w-]+-)\{\}", written))
    endings = tuple(re.findall(r"\{\}(-[\w-]+)", written))
    classes = set(re.findall(r"\.([a-z][\w-]*)", selectors))
    assert len(classes) > 200
    unused = sorted(e for e in classes - names if not (e.startswith(stems) or e.endswith(endings)))
    assert not unused, " ".join(unused)


def test_every_export_is_imported_somewhere():
    unit_tests = (each.read_text("utf-8") for each in CLIENT.parent.glob("tests/*.ts"))
    imported = " ".join(re.findall(r"import [^;]+;", "".join([*scripts().values(), *unit_tests])))
    names = set(re.findall(r"\w+", imported))
    names |= set(re.findall(r"export \{ (\w+) \} from", scripts()[CLIENT / "app" / "games.ts"]))
    for module in re.findall(r"import \* as (\w+)", imported):
        names |= set(re.findall(rf"\b{module}\.(\w+)", "".join(scripts().values())))
    exports = [
        (path.name, name)
        for path, text in scripts().items()
        for name in re.findall(r"export (?:async )?(?:function|const|class) (\w+)", text)
    ]
    assert len(exports) > 200
    unused = [f"{file}:{name}" for file, name in exports if name not in names]
    assert not unused, " ".join(unused)


def test_no_screen_needs_the_styles_of_a_game_that_it_is_not_part_of():
    def styled(sheets):
        return set(
            re.findall(r"\.([a-z][\w-]*)[^{};]*\{", "".join(e.read_text("utf-8") for e in sheets))
        )

    shared = set(
        re.findall(
            r"\.([a-z][\w-]*)",
            "".join(e.read_text("utf-8") for e in CLIENT.parent.glob("styles/*.css")),
        )
    )
    for game in (CLIENT / "games").iterdir():
        own = styled(game.glob("styles/*.css")) - shared
        others = "".join(text for path, text in scripts().items() if game not in path.parents)
        assert len(own) > 20
        assert not own & set(" ".join(re.findall(r'class="([^"]*)"', others)).split())
