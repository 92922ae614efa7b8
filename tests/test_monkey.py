import pytest

from tests.support.monkey import rampage


@pytest.mark.parametrize("seed", range(5))
def test_random_input_from_every_source_breaks_nothing(seed, tmp_path):
    assert len(rampage(seed, 4000, tmp_path)) >= 3
