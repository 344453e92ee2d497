"""Answers as the JSON that scripts and assistants get. Lines and columns count from 1.

The TypedDict is typing_extensions': MCP's schemas come from pydantic, which refuses Python 3.11's.
"""
