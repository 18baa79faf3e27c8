"""A battle as a score sheet, with one round open to be filled in or corrected."""
