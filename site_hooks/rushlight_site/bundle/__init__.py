"""Everything that a browser needs to run the engine, on any HTML page."""
