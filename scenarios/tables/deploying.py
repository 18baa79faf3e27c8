"""Holding fighters to a deployment map."""

from scenarios.findings import Finding
from scenarios.layout import Layout


def deployment_findings(layout: Layout, tolerance: float) -> list[Finding]:
    return []


def table_advice(layout: Layout) -> list[str]:
    """Notes on a user's table that never change its verdict."""
    return []
