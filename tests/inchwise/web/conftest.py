import pytest
from starlette.testclient import TestClient

from inchwise.web.app import create_app


@pytest.fixture(scope="session")
def client():
    with TestClient(create_app(), "http://localhost") as client:
        yield client


@pytest.fixture
def post(client):
    def post(route, status=200, **body):
        response = client.post(f"/api/{route}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return post
