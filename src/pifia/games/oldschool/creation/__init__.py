"""Making characters, and warning of what their class or race would not do."""
