"""Making legal setups from a seed."""
