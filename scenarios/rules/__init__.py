"""Rules as phrases. Each gives a finding, a mask, a region and its own wording."""
