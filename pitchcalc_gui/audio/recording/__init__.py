"""Measuring a whole recording with hindsight: its pitch line, notes, talk and drift."""
