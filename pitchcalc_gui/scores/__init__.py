"""Written music: scales, MusicXML and ABC files, and engraving."""
