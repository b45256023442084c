import pytest

from edge_dr.clinic.store.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "clinic", create=True)
