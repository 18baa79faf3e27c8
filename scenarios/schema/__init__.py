"""Reading and writing any kind of file, with the line of every fault. Knows no layout."""
