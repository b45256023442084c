"""What `edge-dr eval` reports: its figures, and their forms as a terminal's table, a page and a row a photograph."""
