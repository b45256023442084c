"""A programme week by week: from visits to samples, to weeks with their changes, to a page."""
