"""What the files of a workspace say: paragraph, passage, file and project.

Each level is worked out on demand, and is kept for as long as its text stays the same.
"""
