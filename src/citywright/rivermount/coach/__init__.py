"""What the coach knows and says of Rivermount."""
