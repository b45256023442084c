"""From a file's bytes, or an array, to pixels and tags."""
