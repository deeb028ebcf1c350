"""The encoding of a spec or of a text table."""

# Single-byte encodings cannot be told apart reliably, so only the commonest is tried.
OTHER_ENCODINGS = ["utf_16", "utf_32", "cp1252"]


def find_encoding(content: bytes) -> str:
    """Raises `UnicodeError` if none fits. Valid UTF-8 is never left to a guess."""
    try:
        content.decode()
    except UnicodeError:
        from charset_normalizer import from_bytes

        match = from_bytes(content, cp_isolation=OTHER_ENCODINGS, threshold=0.5).best()
        if match is None:
            raise
        return match.encoding
    return "utf_8"
