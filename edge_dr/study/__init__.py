"""Several recipes, trained on the same data and scored in one table."""
