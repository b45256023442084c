"""Visits for people and for clinical systems."""
