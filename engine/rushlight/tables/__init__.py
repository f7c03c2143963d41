"""Random tables, and the library that holds them with the rest of the authored content."""
