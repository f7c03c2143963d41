"""Tools, and the small widgets for articles. Each is a procedure that needs no Start button."""
