"""A game as a widget: messages from the page come in, and HTML and records to save go out."""
