"""The rules of Gruble."""
