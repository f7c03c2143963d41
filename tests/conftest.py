import pytest
from hypothesis import settings

from rushlight import catalogue
from rushlight.tables import library

settings.register_profile("seeded", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def shipped_content_only():
    yield
    library.use(None)
    catalogue.authors.clear()
