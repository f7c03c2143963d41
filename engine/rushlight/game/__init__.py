"""The core that every procedure shares: a world of records, a stack of scenes, the journal, undo, saves and links."""
