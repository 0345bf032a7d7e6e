"""The web table: commands come in by POST, and whole views go out by SSE."""
