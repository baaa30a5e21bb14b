from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agronomist.schema import InputError
from agronomist.training.bake_off import entrants
from agronomist.training.mixing import mixed
from agronomist.training.recipe import load_recipe, parse_change, shipped_recipes


def test_every_shipped_recipe_loads_under_its_name():
    assert [load_recipe(name).name for name in shipped_recipes()] == shipped_recipes() != []
    first, second, _ = entrants(load_recipe("bake-off"))
    assert (first.mix, first.steps, first.batch) == (second.mix, second.steps, second.batch)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_extends_a_recipe_and_flags_change_both(encoding, tmp_path):
    (tmp_path / "weights").mkdir()
    text = '# Été\r\nextends = "agronomist-4b"\r\nbase = "weights"\r\nrank = 8\r\n'
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    recipe = load_recipe(tmp_path / "mine.toml", dict(map(parse_change, ["mix.advice=0", "vision = open"])))
    assert (recipe.name, recipe.rank, recipe.alpha, recipe.vision) == ("mine", 8, 64, "open")
    assert recipe.base == str(tmp_path / "weights") and recipe.mix["advice"] == 0 < recipe.mix["questions"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("rank = ", "cannot be read as TOML"),
        ('extends = "mine.toml"', "extends itself"),
        ('extends = "none"', "is no recipe"),
        ('extends = "laptop"\nrnak = 4', "rnak"),
        ('extends = "laptop"\nvision = "open"', "cache_features = false"),
        ('extends = "laptop"\ncache_features = false', "align = false"),
        ('extends = "laptop"\nlearning_rate = nan', "learning_rate"),
        ('extends = "laptop"\nmix = {advice = 0}', "no task"),
        ('extends = "laptop"\nformat = 2', "upgrade"),
        ('kind = "magic"', "use one of"),
    ],
)
def test_a_bad_recipe_names_its_cause(text, cause, tmp_path):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_recipe(tmp_path / "mine.toml")


@given(st.sampled_from(["rank", "mix", "mix.advice", "base", "kind", "targets", "a.b"]), st.text(max_size=12))
def test_any_change_gives_a_recipe_or_a_message(key, value):
    try:
        recipe = load_recipe("smoke", dict([parse_change(f"{key}={value}")]))
    except InputError as error:
        assert "smoke" in str(error)
    else:
        assert recipe.name == "smoke"


def test_tasks_are_mixed_by_weight_and_rows_by_theirs():
    order = mixed({"a": 3, "b": 1}, {"a": [1] * 30, "b": [1, 4]}, 4000, 0)
    assert all(Counter(task for task, _ in order[at : at + 40]) == {"a": 30, "b": 10} for at in (0, 1000))
    assert sorted(row for task, row in order[:40] if task == "a") == list(range(30))
    assert Counter(order)["b", 1] == pytest.approx(800, abs=40)
    assert order[:50] == mixed({"a": 3, "b": 1}, {"a": [1] * 30, "b": [1, 4]}, 50, 0)
    assert order[:50] != mixed({"a": 3, "b": 1}, {"a": [1] * 30, "b": [1, 4]}, 50, 1)
