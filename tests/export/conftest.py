import pytest

from edge_dr.export.graphs import load_fp32
from edge_dr.export.samples import gather_samples
from tests import drawing


@pytest.fixture(scope="session")
def model(bundle):
    return load_fp32(bundle.graph(bundle.manifest.reference).model)


@pytest.fixture(scope="session")
def photographs(tmp_path_factory):
    """A label file over clearly healthy and clearly diseased eyes."""
    rows = [(grade, split) for split in ("train", "val") for grade in (0, 4) * 5]
    return drawing.labelled_folder(tmp_path_factory.mktemp("photographs"), rows, drawing.retina)


@pytest.fixture(scope="session")
def samples(photographs, bundle):
    return gather_samples([], [photographs], 10, bundle)
