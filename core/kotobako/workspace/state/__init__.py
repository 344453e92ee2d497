"""What a workspace holds, and how it keeps up with the disk and the editor."""
