import pytest
from msgspec.structs import replace
from tests.refereeing.dungeons import generated, recipe_for
from tests.refereeing.players import Players


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_generated_dungeon_is_played_to_its_end(seed):
    small = replace(recipe_for(seed), levels=1 + (seed % 3 == 0), rooms=5, risk="easy")
    with generated(small) as campaign:
        ending = Players(campaign).finish()
        assert ending.outcome == "lost" or (ending.outcome, len(ending.done)) == ("won", 2)
