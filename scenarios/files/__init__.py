"""Reading and writing files. Nothing past this package sees raw data."""
