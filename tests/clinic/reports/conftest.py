import pytest

from tests.clinic.entries import TAGS, entry


@pytest.fixture
def day(store):
    """Urgent beside a clear eye; referred below grade 2; unread; one picture as both eyes; and no patient."""
    store.add([entry("José", "right", "clear", dicom=TAGS), entry("José", "left", "urgent", result={"p_oedema": 0.7})])
    store.add([entry("2", "right", "blurred"), entry("2", "left", "borderline"), entry("3", "left", "unread")])
    store.add([entry("4", eye, "clear", content="same") for eye in ("left", "right")] + [entry(None, "left", "refer")])
    return store
