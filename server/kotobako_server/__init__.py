"""The ways in: language server, command line and MCP."""
