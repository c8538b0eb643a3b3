"""Lessons: steps, questions, their files and worksheets."""
