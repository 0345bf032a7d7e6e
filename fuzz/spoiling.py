"""Good input with a little wrong in it, which gets further into a parser than noise does."""

from copy import deepcopy

from hypothesis import strategies as st

ODD_TEXTS = [
    *("", " ", "\0", "\n", "\r", "\t", "\ud800", "\ufeff", "\u2028", "\u202e", "\x85", "\u0301"),
    *("²", "٣", "½", "İ", "ß", "ﷺ", "😀", "{x}", "*", "%s", "../", "a.yaml", "x" * 300, "=1"),
    *("-", "+", "−1", "1e9", "nan", "inf", "0x10", "1_0", "4,0", "5 m", "1/0", "1/2", "9" * 5_000),
    *("d0", "0d6", "1d6-9", "1d6!", "d%", "999d999", "strength+99", "No", "sí", "~", "[", '"'),
]
ODD_NUMBERS = [0, 1, -1, 2, 99, -99, 100, 256, 9_999, 10**6, -(10**6), 2**63, 10**30]
ODD_FLOATS = [0.5, -0.0, 1e-9, 0.011, 1e308, float("inf"), float("nan")]

texts = st.sampled_from(ODD_TEXTS) | st.text(max_size=8)
scalars = st.one_of(
    st.sampled_from([None, True, False, *ODD_FLOATS]),
    st.sampled_from(ODD_NUMBERS),
    st.integers(-3, 20),
    texts,
)
nonsense = st.one_of(
    scalars,
    scalars,
    st.lists(scalars | st.just([]) | st.just({}), max_size=3),
    st.dictionaries(st.sampled_from(["from", "name", "dice", ""]), scalars, max_size=2),
)


def places(node):
    """Each container in a document, with each of its keys."""
    keys = list(node) if isinstance(node, dict) else range(len(node))
    for key in keys:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@st.composite
def spoiled(draw, documents):
    root = [deepcopy(draw(documents))]
    for _ in range(draw(st.integers(1, 3))):
        everywhere = list(places(root))[::-1]
        pick = st.integers(0, len(everywhere) - 1).map(everywhere.__getitem__)
        node, key = draw(pick)
        match draw(st.sampled_from(["replace", "replace", "borrow", "drop", "add", "edit"])):
            case "drop" if node is not root:
                del node[key]
            case "borrow":
                other, its = draw(pick)
                node[key] = deepcopy(other[its])
            case "add" if isinstance(node, dict):
                other, its = draw(pick)
                node[str(its)] = deepcopy(other[its])
            case "add" if node is not root:
                node.append(deepcopy(node[key]))
            case "edit" if isinstance(node[key], str):
                node[key] = draw(garbled(st.just(node[key]), texts))
            case _:
                node[key] = deepcopy(draw(nonsense))
    return root[0]


@st.composite
def garbled(draw, wholes, pieces):
    """Text or bytes, with some stretches cut out and some pieces put in."""
    whole = draw(wholes)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(whole)))
        end = start + draw(st.sampled_from([0, 0, 1, 1, 2, 4, 12, len(whole)]))
        whole = whole[:start] + draw(pieces) + whole[end:]
    return whole


def babble(*words, most=12):
    return st.lists(st.one_of(*[st.sampled_from(words)] * 2, texts), max_size=most).map("".join)
