"""Making legal tables from a seed."""
