"""Similar sentences by kernel mean embedding."""
