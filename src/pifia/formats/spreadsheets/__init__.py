"""Characters from a spreadsheet, and to one."""
