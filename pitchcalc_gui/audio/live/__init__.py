"""Following sound as it comes, with no knowledge of what is to come."""
