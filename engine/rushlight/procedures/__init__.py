"""The games. Each is a first scene and its set-up; only the campaign imports another."""
