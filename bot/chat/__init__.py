"""Everything that imports discord. Each folder here is one feature; client.py lists them."""
