"""The front door: Play, the course, and a position to study."""
