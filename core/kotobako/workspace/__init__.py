"""The front door: documents and settings in, plain data out."""
