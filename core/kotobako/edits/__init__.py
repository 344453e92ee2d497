"""The one gate for every change to a user's text."""
