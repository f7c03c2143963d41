"""Dungeons made from a seed: their plans, their maps, and walking through them."""
